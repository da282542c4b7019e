"""A dictionary: one or more word lists, indexed and ready to search."""

import os
import stat
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from typing import Self

from unpuzzle.core.cache import cached, file_state
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import shipped_stamp
from unpuzzle.lexicon._index import Index
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.entry import Entry
from unpuzzle.lexicon.folding import words_of

DEFAULT_DICTIONARY = "full"
BUILT_IN = ("full",)
# Raise this whenever folding, list reading or the index's layout changes.
_INDEX_VERSION = 1

Source = str | os.PathLike[str]


class Dictionary:
    """Word lists, searched as one.

    Each source is a built-in name (`full`, the default) or the path of a file with an entry on
    each line. Iterating gives the entries, in no particular order.
    """

    def __init__(self, *sources: Source, encoding: str | None = None) -> None:
        names = tuple(dict.fromkeys(map(_name_of, sources))) or (DEFAULT_DICTIONARY,)
        stamps = [_stamp(name) for name in names]
        if None in stamps:
            self._adopt(_build(names, encoding))
        else:
            self._adopt(_load(names, encoding, f"{_INDEX_VERSION} {encoding} {stamps}"))

    @classmethod
    def from_words(cls, entries: Iterable[str]) -> Self:
        """A dictionary of these words and phrases, held in memory."""
        from unpuzzle.lexicon.indexing import index_entries
        from unpuzzle.lexicon.wordlist import parse_word_list

        table, notes = parse_word_list("\n".join(entries), "the word list")
        dictionary = cls.__new__(cls)
        dictionary._adopt(index_entries([table], notes))
        return dictionary

    def _adopt(self, sections: Sections) -> None:
        self.index = Index(sections)
        self.alphabet = Alphabet(self.index.letters)
        self.notes = tuple(str(sections["notes"], "utf-8").splitlines())

    def entry(self, number: int) -> Entry:
        return Entry(*self.index.fields(number))

    def find(self, letters: str, *, phrase: bool = False) -> int | None:
        """The number of a word, or of a phrase, with these folded letters in this order."""
        if self.alphabet.missing(letters):
            return None
        return self.index.find(self.alphabet.encode(letters), phrase=phrase)

    def __contains__(self, text: str) -> bool:
        """Whether a word or phrase is listed, whatever its case, accents and punctuation."""
        words = words_of(text)
        return self.find("".join(words), phrase=len(words) > 1) is not None

    def __len__(self) -> int:
        return self.index.size

    def __iter__(self) -> Iterator[Entry]:
        return map(self.entry, range(len(self)))


DictionaryChoice = Dictionary | Source | Sequence[Source] | None


def chosen_dictionary(choice: DictionaryChoice, encoding: str | None = None) -> Dictionary:
    """What a solver's `dictionary=` argument means."""
    if isinstance(choice, Dictionary):
        return choice
    if isinstance(choice, str | os.PathLike):
        return Dictionary(choice, encoding=encoding)
    return Dictionary(*choice or (), encoding=encoding)


def _name_of(source: Source) -> str:
    """A built-in name, `-`, or an absolute path. A path object is never a built-in name."""
    if isinstance(source, str) and (source in BUILT_IN or source == "-"):
        return source
    return os.path.abspath(os.path.expanduser(source))


def _stamp(name: str) -> str | None:
    """What changes when the list does. A pipe has nothing of the kind, and is never cached."""
    if name in BUILT_IN:
        return shipped_stamp(name)
    if name == "-":
        return None
    try:
        status = os.stat(name)
    except (OSError, ValueError) as error:
        raise InputError(
            f"{quoted(name, width=200)} is neither a built-in dictionary ({', '.join(BUILT_IN)}) "
            f"nor a file that can be read: {getattr(error, 'strerror', error)}"
        ) from None
    return f"{name} {file_state(status)}" if stat.S_ISREG(status.st_mode) else None


@lru_cache(maxsize=8)
def _load(names: tuple[str, ...], encoding: str | None, stamp: str) -> Sections:
    if len(names) == 1 and names[0] in BUILT_IN:
        cache_name = names[0]
    else:
        from zlib import crc32

        cache_name = f"list-{crc32(ascii(names).encode()):08x}"
    return cached(cache_name, stamp, lambda: _build(names, encoding))


def _build(names: Sequence[str], encoding: str | None) -> Sections:
    from unpuzzle.lexicon.indexing import index_entries
    from unpuzzle.lexicon.wordlist import read_built_in, read_word_list

    tables = []
    notes = []
    for name in names:
        if name in BUILT_IN:
            tables.append(read_built_in(name))
        else:
            table, list_notes = read_word_list(name, encoding)
            tables.append(table)
            notes += list_notes
    return index_entries(tables, notes)
