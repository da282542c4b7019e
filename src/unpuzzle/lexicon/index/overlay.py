"""Lays the private list on a large index, without rebuilding that."""

from array import array

from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.entry import ABBREVIATION, HIDDEN, PROPER, Entry
from unpuzzle.lexicon.folding import Folding
from unpuzzle.lexicon.formats.collector import Reading
from unpuzzle.lexicon.index._index import Index
from unpuzzle.lexicon.index.builder import index_entries
from unpuzzle.lexicon.wordlist import EntryTable

# Someone took the trouble to add it, so an entry with no score ranks as a familiar word.
_ADDED_COMMONNESS = 50


def build_overlay(base: Sections, mine: Reading, *, plain_words_only: bool) -> Sections:
    """An index of `mine` and of every entry in `base` that shares a class with one of its own."""
    index = Index(base)
    alphabet = Alphabet(index.letters)
    distinct = str(base["distinct"], "utf-8")
    folding = Folding(distinct)
    shadowed: set[int] = set()
    hidden = set()
    added = []
    for (text, _, flags), rating in zip(
        mine.words.rows(), mine.words.table().commonness, strict=True
    ):
        words = folding.words_of(text)
        if flags & HIDDEN:
            hidden.add(words)
        elif not plain_words_only or (text.isalpha() and not flags & (PROPER | ABBREVIATION)):
            added.append(Entry(text, rating, flags))
        if not alphabet.missing(letters := "".join(words)):
            codes = alphabet.encode(letters)
            shadowed.update(index.fitting(codes, len(codes), phrases=len(words) > 1))

    beneath = (Entry(*index.fields(number)) for number in sorted(shadowed))
    entries = {each.text: each for each in beneath if folding.words_of(each.text) not in hidden}
    for text, rating, flags in added:
        known = entries.get(text, Entry(text))
        rating = rating or max(known.commonness, _ADDED_COMMONNESS)
        entries[text] = Entry(text, rating, flags | known.flags & ~(PROPER | ABBREVIATION))
    table = EntryTable(
        "".join(f"{text}\n" for text in entries),
        bytes(entry.commonness for entry in entries.values()),
        bytes(entry.flags for entry in entries.values()),
    )
    return {
        **index_entries([table], distinct, alphabet.letters),
        "shadowed": array("I", sorted(shadowed)).tobytes(),
        "notes": "\n".join(mine.notes).encode(),
    }
