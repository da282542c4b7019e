"""Lays the private list on a large index, without rebuilding that."""

import math
from array import array

from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.entry import ABBREVIATION, HIDDEN, PROPER, Entry
from unpuzzle.lexicon.folding import Folding
from unpuzzle.lexicon.formats.collector import Reading
from unpuzzle.lexicon.index._index import Index
from unpuzzle.lexicon.index.builder import index_entries
from unpuzzle.lexicon.wordlist import NO_SCORE, EntryTable

# Someone took the trouble to add it, so an entry with no score ranks as a familiar word.
_ADDED_COMMONNESS = 50


def build_overlay(base: Sections, mine: Reading, *, adds: bool, plain_only: bool) -> Sections:
    """An index of `mine` and of every entry in `base` that shares a class with one of its own.

    What `mine` hides is left out, whether or not it `adds` its entries.
    """
    index = Index(base)
    alphabet = Alphabet(index.letters)
    distinct = str(base["distinct"], "utf-8")
    folding = Folding(distinct)
    shadowed: set[int] = set()
    hidden = set()
    added = []
    ratings = mine.words.table().commonness
    for (text, score, flags), rating in zip(mine.words.rows(), ratings, strict=True):
        words = folding.words_of(text)
        is_plain = text.isalpha() and not flags & (PROPER | ABBREVIATION)
        if flags & HIDDEN:
            hidden.add(words)
        elif adds and (is_plain or not plain_only):
            added.append((Entry(text.lower() if plain_only else text, rating, flags), score))
        else:
            continue
        if not alphabet.missing(letters := "".join(words)):
            codes = alphabet.encode(letters)
            shadowed.update(index.fitting(codes, len(codes), phrases=len(words) > 1))

    entries: dict[str, tuple[Entry, float]] = {}
    for number in sorted(shadowed):
        entry, score = Entry(*index.fields(number)), index.standing(number)[1]
        if folding.words_of(entry.text) not in hidden:
            entries[entry.text] = entry, score if math.isfinite(score) else NO_SCORE
    for (text, rating, flags), score in added:
        known = entries[text][0] if text in entries else Entry(text)
        rating = rating or max(known.commonness, _ADDED_COMMONNESS)
        entries[text] = Entry(text, rating, flags | known.flags & ~(PROPER | ABBREVIATION)), score
    table = EntryTable(
        "".join(f"{text}\n" for text in entries),
        bytes(entry.commonness for entry, _ in entries.values()),
        bytes(entry.flags for entry, _ in entries.values()),
        array("d", (score for _, score in entries.values())),
    )
    return {
        **index_entries([table], distinct, alphabet.letters),
        "shadowed": array("I", sorted(shadowed)).tobytes(),
        "notes": "\n".join(mine.notes if adds else ()).encode(),
    }
