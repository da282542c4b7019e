"""From word lists to the sections of an index."""

from collections.abc import Sequence

from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.folding import Folding
from unpuzzle.lexicon.index import _indexer
from unpuzzle.lexicon.wordlist import EntryTable, WordList

# Other threads get a turn between chunks.
_CHUNK = 1 << 18


def index_lists(lists: Sequence[WordList], notes: Sequence[str] = ()) -> Sections:
    """One index of all the lists. It keeps `notes`, to be repeated each time that it is used."""
    distinct = "".join(sorted(set().union(*(each.distinct for each in lists))))
    return {
        **index_entries([each.table() for each in lists], distinct),
        "notes": "\n".join(notes).encode(),
        "rated": bytes([all(each.scores for each in lists)]),
    }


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
    )
    return {"letters": alphabet.letters.encode(), "distinct": distinct.encode(), **sections}
