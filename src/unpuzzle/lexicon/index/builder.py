"""From word lists to the sections of an index."""

import math
from array import array
from collections.abc import Sequence
from itertools import filterfalse

from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.entry import UNRATED
from unpuzzle.lexicon.folding import Folding
from unpuzzle.lexicon.index import _indexer
from unpuzzle.lexicon.wordlist import NO_SCORE, EntryTable, WordList

# Other threads get a turn between chunks.
_CHUNK = 1 << 18


def index_lists(
    lists: Sequence[WordList], notes: Sequence[str] = (), *, with_scores: bool = True
) -> Sections:
    """One index of all the lists. It keeps `notes`, to be repeated each time that it is used.

    A built-in entry's commonness is its score, so it needs no other.
    """
    distinct = "".join(sorted(set().union(*(each.distinct for each in lists))))
    tables = [each.table() for each in lists]
    if not with_scores:
        tables = [table._replace(scores=None) for table in tables]
    return {
        **index_entries(tables, distinct),
        "notes": "\n".join(notes).encode(),
        "rated": bytes([all(each.scores for each in lists)]),
        "close_scores": bytes([any(map(_has_close_scores, tables))]),
    }


def _has_close_scores(table: EntryTable) -> bool:
    """Whether some that differ have the same commonness."""
    scores = set(filterfalse(math.isnan, table.scores or ()))
    return len(scores) > len(set(table.commonness) - {UNRATED})


def _scores_of(tables: Sequence[EntryTable]) -> bytes:
    if not any(table.scores for table in tables):
        return b""
    return b"".join(table.scores or array("d", [NO_SCORE]) * len(table.flags) for table in tables)


def index_entries(tables: Sequence[EntryTable], distinct: str, letters: str = "") -> Sections:
    """The texts must be composed already. The alphabet starts with `letters`."""
    texts = "".join(table.texts for table in tables)
    chunks = range(0, len(texts), _CHUNK)
    folding = Folding(distinct)
    chars: set[str] = set()
    for start in chunks:
        chars.update(texts[start : start + _CHUNK])
    folded = {char: folding[ord(char)] for char in chars}
    alphabet = Alphabet(
        letters + "".join(sorted(set("".join(folded.values())) - {*" -", *letters}))
    )
    marks = {letter: chr(code) for code, letter in enumerate(alphabet.letters)}
    marks |= {" ": chr(_indexer.SPACE), "-": chr(_indexer.HYPHEN)}
    marking = {ord(char): "".join(map(marks.__getitem__, to)) for char, to in folded.items()}
    marking[ord("\n")] = chr(_indexer.END)
    sections = _indexer.build_index(
        texts.encode(),
        b"".join(texts[start : start + _CHUNK].translate(marking).encode() for start in chunks),
        b"".join(table.commonness for table in tables),
        b"".join(table.flags for table in tables),
        _scores_of(tables),
    )
    return {"letters": alphabet.letters.encode(), "distinct": distinct.encode(), **sections}
