"""A dictionary: one or more word lists, indexed and ready to search."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.quick_typing import Self
from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.entry import ABBREVIATION, FOREIGN, MAX_LETTERS, OFFENSIVE, PROPER, Entry
from unpuzzle.lexicon.folding import Folding
from unpuzzle.lexicon.index._index import Index
from unpuzzle.lexicon.index.loader import Source, derived, open_lists, place_of, state_of_mine
from unpuzzle.lexicon.names import COMMON, FULL, GAME, MINE

_BARRED_FLAGS = {
    "proper": PROPER,
    "abbreviations": ABBREVIATION,
    "foreign": FOREIGN,
    "offensive": OFFENSIVE,
}
KINDS = (*_BARRED_FLAGS, "phrases")

# What is searched when no dictionary is named.
FOR_FINDING = (FULL, MINE)
FOR_TILES = (GAME, MINE)
FOR_SETTING = (COMMON,)

Kinds = str | Iterable[str]


class Dictionary:
    """Word lists, searched as one, and as they were when this was made.

    Each source is a dictionary's name or a file's path; with none, they are `full` and `mine`.
    `leave_out` names any of `proper`, `abbreviations`, `foreign`, `offensive` and `phrases`.
    Iterating gives the entries, in no particular order.
    """

    def __init__(
        self, *sources: Source, encoding: str | None = None, leave_out: Kinds = ()
    ) -> None:
        kinds = _read_kinds(leave_out)
        places = tuple(dict.fromkeys(map(place_of, sources))) or FOR_FINDING
        self._adopt(*open_lists(places, encoding), kinds)

    @classmethod
    def from_words(cls, entries: Iterable[str], *, distinct: str = "") -> Self:
        """These words and phrases, held in memory. The `distinct` letters keep their marks."""
        from unpuzzle.lexicon.formats.collector import Collector
        from unpuzzle.lexicon.index.builder import index_lists

        collector = Collector("the word list", distinct)
        for number, text in enumerate(
            entries.splitlines() if isinstance(entries, str) else entries
        ):
            collector.add(number + 1, text)
        reading = collector.finish()
        dictionary = cls.__new__(cls)
        dictionary._adopt(index_lists([reading.words], reading.notes), None, frozenset())
        return dictionary

    def _adopt(self, base: Sections, overlay: Sections | None, kinds: frozenset[str]) -> None:
        self._base, self._overlay, self._kinds = base, overlay, kinds
        barred = sum(_BARRED_FLAGS.get(kind, 0) for kind in kinds)
        self.index = Index(base, overlay, barred=barred, phrases="phrases" not in kinds)
        self.alphabet = Alphabet(self.index.letters)
        self.folding = _folding(str((overlay or base)["distinct"], "utf-8"))
        # Whether every list rates its entries, and whether those are all the user's own scores.
        self.rated = bool(base["rated"][0])
        self.built_in = str(base.get("built_in", b""), "utf-8").split()
        self.scored = self.rated and not self.built_in
        self._derived: dict[str, list[Sections]] = {}
        parts = filter(None, (base, overlay))
        self.notes = tuple(n for part in parts for n in str(part["notes"], "utf-8").splitlines())

    def without(self, leave_out: Kinds) -> Self:
        kinds = self._kinds | _read_kinds(leave_out) if leave_out else self._kinds
        if kinds == self._kinds:
            return self
        narrower = self.__new__(type(self))
        narrower._adopt(self._base, self._overlay, kinds)
        return narrower

    def derived(self, kind: str, build: Callable[[Index], Sections]) -> list[Sections]:
        """For each part of the index, a further one that is built from it once, and cached."""
        if kind not in self._derived:
            self._derived[kind] = [
                derived(part, kind, partial(lambda part: build(Index(part)), part))
                for part in filter(None, (self._base, self._overlay))
            ]
        return self._derived[kind]

    def derived_whole(
        self, kind: str, version: str, build: Callable[[Index], Sections]
    ) -> Sections:
        """The same for all the parts as one, less what is left out."""
        kind = "-".join((kind, *sorted(self._kinds)))
        if kind not in self._derived:
            top = self._overlay or self._base
            self._derived[kind] = [derived(top, kind, partial(build, self.index), version)]
        return self._derived[kind][0]

    def entry(self, number: int) -> Entry:
        return Entry(*self.index.fields(number))

    def find(self, letters: str, *, phrase: bool = False) -> int | None:
        """The number of a word, or of a phrase, with these folded letters in this order."""
        if self.alphabet.missing(letters):
            return None
        return self.index.find(self.alphabet.encode(letters), phrase=phrase)

    def with_letters(self, letters: str, *, phrases: bool = False) -> list[int]:
        """The numbers of the words, or phrases, with these folded letters in any order."""
        if len(letters) > MAX_LETTERS or self.alphabet.missing(letters):
            return []
        return self.index.fitting(self.alphabet.encode(letters), len(letters), phrases=phrases)

    def spellings(self, text: str) -> list[Entry]:
        """The entries that are this word or phrase, whatever its case, accents and punctuation."""
        words = self.folding.words_of(text)
        entries = map(self.entry, self.with_letters("".join(words), phrases=len(words) > 1))
        return [entry for entry in entries if self.folding.words_of(entry.text) == words]

    def __contains__(self, text: str) -> bool:
        return bool(self.spellings(text))

    def __len__(self) -> int:
        return sum(len(self.index.numbers(phrases=phrases)) for phrases in (False, True))

    def __iter__(self) -> Iterator[Entry]:
        for phrases in (False, True):
            yield from map(self.entry, self.index.numbers(phrases=phrases))


DictionaryChoice = Dictionary | Source | Sequence[Source] | None

_DEFAULTS: dict[tuple[str, ...], tuple[str, Dictionary]] = {}
_folding = lru_cache(maxsize=8)(Folding)


def chosen_dictionary(
    choice: DictionaryChoice,
    encoding: str | None = None,
    leave_out: Kinds = (),
    default: tuple[str, ...] = FOR_FINDING,
) -> Dictionary:
    """What a solver's `dictionary=` argument means."""
    if isinstance(choice, Dictionary):
        return choice.without(leave_out)
    if not choice:
        return _default(default).without(leave_out)
    sources = choice if isinstance(choice, Sequence) and not isinstance(choice, str) else [choice]
    return Dictionary(*sources, encoding=encoding, leave_out=leave_out)


def _default(names: tuple[str, ...]) -> Dictionary:
    """Only the latest is kept, since each holds on to the indexes that were derived from it."""
    mine, held = state_of_mine(), _DEFAULTS.get(names)
    if held is None or held[0] != mine:
        held = _DEFAULTS[names] = mine, Dictionary(*names)
    return held[1]


def _read_kinds(given: Kinds) -> frozenset[str]:
    words = (given if isinstance(given, str) else " ".join(given)).lower().replace(",", " ").split()
    by_stem = {kind.removesuffix("s"): kind for kind in KINDS}
    for word in words:
        if word.removesuffix("s") not in by_stem:
            raise InputError(f"{quoted(word)} cannot be left out; these can: {', '.join(KINDS)}")
    return frozenset(by_stem[word.removesuffix("s")] for word in words)
