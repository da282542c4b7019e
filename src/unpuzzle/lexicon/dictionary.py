"""A dictionary: one or more word lists, indexed and ready to search."""

import os
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.quick_typing import Self
from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.lexicon.entry import (
    ABBREVIATION,
    FOREIGN,
    HIDDEN,
    MAX_LETTERS,
    OFFENSIVE,
    PROPER,
    Entry,
)
from unpuzzle.lexicon.folding import Folding, words_of
from unpuzzle.lexicon.index._index import Index
from unpuzzle.lexicon.index.loader import (
    Source,
    derived,
    open_base,
    open_overlay,
    place_of,
    state_of_mine,
)
from unpuzzle.lexicon.names import FULL, GAME, MINE, path_of

_BARRED_FLAGS = {
    "proper": PROPER,
    "abbreviations": ABBREVIATION,
    "foreign": FOREIGN,
    "offensive": OFFENSIVE,
}
_HUGE = float("inf")
KINDS = (*_BARRED_FLAGS, "phrases")

# What is searched when no dictionary is named.
FOR_FINDING = (FULL, MINE)
FOR_TILES = (GAME, MINE)

Kinds = str | Iterable[str]


class Dictionary:
    """Word lists, searched as one, and as they were when this was made.

    Each source is a dictionary's name or a file's path; with none, they are `full` and `mine`.
    `leave_out` names any of `proper`, `abbreviations`, `foreign`, `offensive` and `phrases`.
    `min_score` leaves out the entries that score less. What `mine` hides is hidden in every list.
    Iterating gives the entries, in no particular order.
    """

    def __init__(
        self,
        *sources: Source,
        encoding: str | None = None,
        leave_out: Kinds = (),
        min_score: float | None = None,
    ) -> None:
        kinds = _read_kinds(leave_out)
        places = tuple(dict.fromkeys(map(place_of, sources))) or FOR_FINDING
        base = open_base(places, encoding)
        try:
            overlay = open_overlay(places, encoding, base)
        except InputError as error:
            if MINE in places:
                raise
            notes = [*str(base["notes"], "utf-8").splitlines(), f"nothing is hidden, since {error}"]
            base, overlay = {**base, "notes": "\n".join(notes).encode(errors="replace")}, None
        self._adopt(base, overlay, kinds, min_score)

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
        dictionary._adopt(index_lists([reading.words], reading.notes))
        return dictionary

    def _adopt(
        self,
        base: Sections,
        overlay: Sections | None = None,
        kinds: frozenset[str] = frozenset(),
        min_score: float | None = None,
    ) -> None:
        if min_score is not None and not (isinstance(min_score, int | float) and min_score < _HUGE):
            raise InputError(f"the least score must be a number, not {min_score!r}")
        self._base, self._overlay, self._kinds, self._min_score = base, overlay, kinds, min_score
        barred = sum(_BARRED_FLAGS.get(kind, 0) for kind in kinds)
        phrases = "phrases" not in kinds
        self.index = Index(base, overlay, barred=barred, phrases=phrases, min_score=min_score)
        self.alphabet = Alphabet(self.index.letters)
        self.folding = _folding(str((overlay or base)["distinct"], "utf-8"))
        # Whether every list rates its entries, and whether those are all the user's own scores.
        self.rated = bool(base["rated"][0])
        self.built_in = str(base.get("built_in", b""), "utf-8").split()
        self.scored = self.rated and not self.built_in
        self._has_close_scores = self.scored and bool(base["close_scores"][0])
        self._derived: dict[str, list[Sections]] = {}
        parts = filter(None, (base, overlay))
        self.notes = tuple(n for part in parts for n in str(part["notes"], "utf-8").splitlines())
        if min_score is not None and not self.rated:
            self.notes += ("a list with no scores was searched whole, whatever the least score",)

    def without(self, leave_out: Kinds, min_score: float | None = None) -> Self:
        kinds = self._kinds | _read_kinds(leave_out) if leave_out else self._kinds
        if min_score is None or (self._min_score is not None and self._min_score > min_score):
            min_score = self._min_score
        if kinds == self._kinds and min_score == self._min_score:
            return self
        narrower = self.__new__(type(self))
        narrower._adopt(self._base, self._overlay, kinds, min_score)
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
            version += "" if self._min_score is None else f" from {self._min_score}"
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
    *,
    min_score: float | None = None,
) -> Dictionary:
    """What a solver's `dictionary=` argument means."""
    if isinstance(choice, Dictionary):
        return choice.without(leave_out, min_score)
    if not choice:
        return _default(default).without(leave_out, min_score)
    sources = choice if isinstance(choice, Sequence) and not isinstance(choice, str) else [choice]
    return Dictionary(*sources, encoding=encoding, leave_out=leave_out, min_score=min_score)


def unedited(source: Source, encoding: str | None = None) -> Dictionary:
    """A list with nothing added or hidden, as a game's link needs it."""
    dictionary = Dictionary.__new__(Dictionary)
    dictionary._adopt(open_base((place_of(source),), encoding))
    return dictionary


def hidden_by_mine() -> tuple[set[tuple[str, ...]], list[str]]:
    """For results that come from no dictionary: each hidden entry's folded words, and any note."""
    if not os.path.exists(path_of(MINE)):
        return set(), []
    from unpuzzle.lexicon.formats.mine_file import read_mine

    try:
        rows = read_mine().words.rows()
    except InputError as error:
        return set(), [f"nothing is hidden, since {error}"]
    return {words_of(text) for text, _, flags in rows if flags & HIDDEN}, []


def has_close_scores(dictionary: Dictionary) -> bool:
    """Whether its entries' commonness is too coarse to keep their scores' order."""
    return dictionary._has_close_scores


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
