"""The entries that an answer may be, each with how likely it is before the clue is read."""

from array import array
from functools import lru_cache
from typing import NamedTuple

from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import (
    ABBREVIATION,
    CRYPTIC,
    HEADWORD,
    INFLECTED,
    OFFENSIVE,
    PROPER,
    UNRATED,
)
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.cryptic.answers._shelf import Shelf, shelve_entries, shelve_texts
from unpuzzle.puzzles.cryptic.grammar.reading import Usage
from unpuzzle.puzzles.cryptic.model.fitted import PER_NAT, Model, shipped_model
from unpuzzle.puzzles.enumeration import Enumeration
from unpuzzle.puzzles.familiarity import familiarity

_FLAGS = {
    "is_proper": PROPER,
    "is_abbreviation": ABBREVIATION,
    "is_offensive": OFFENSIVE,
    "is_inflected": INFLECTED,
    "is_vouched_for": CRYPTIC,
    "is_headword": HEADWORD,
}
PRIOR_WEIGHTS = (
    *("obscurity", "familiarity", "uses", "is_used", "is_no_term", *_FLAGS),
    *("is_unlisted", "unlisted_cost", "word_break"),
)
_SHELVES_KEPT = 32
_USUAL_COMMONNESS = 40
_NO_TERM = 255


def _by_commonness(commonness: int) -> Usage:
    points = (commonness if commonness != UNRATED else _USUAL_COMMONNESS) - _USUAL_COMMONNESS
    return ("obscurity", max(-points, 0) / 10), ("familiarity", min(max(points, 0), 20) / 10)


def _by_flags(flags: int) -> Usage:
    return tuple((name, 1) for name, flag in _FLAGS.items() if flags & flag)


def _by_uses(uses: int) -> Usage:
    if uses == _NO_TERM:
        return (("is_no_term", 1),)
    return ("uses", uses / PER_NAT), ("is_used", uses > 0)


class Candidate(NamedTuple):
    text: str
    words: str  # folded, between spaces
    letters: str
    shelf: Shelf
    place: int
    prior: float
    usage: Usage
    number: int  # in the dictionary, or -1

    @property
    def listed(self) -> bool:
        return self.number >= 0


class Candidates:
    def __init__(self, model: Model, dictionary: Dictionary) -> None:
        self.model, self.dictionary = model, dictionary
        self._tables = [
            array("f", [self._prior(usage(value)) for value in range(256)])
            for usage in (_by_commonness, _by_flags, _by_uses)
        ]
        self._shaped = lru_cache(maxsize=_SHELVES_KEPT)(self._shelve_shape)

    def _prior(self, usage: Usage) -> float:
        return -sum([self.model.weights[name] * amount for name, amount in usage])

    def shaped(self, enumeration: Enumeration) -> Shelf:
        return self._shaped(enumeration.letters, enumeration.words, enumeration.lengths)

    def _shelve_shape(self, size: int, words: int, lengths: tuple[int, ...]) -> Shelf:
        kinds = (words > 1,) if words else (False, True)
        index = self.dictionary.index
        found = (index.numbers(phrases=kind, shortest=size, longest=size) for kind in kinds)
        return self.shelve(memoryview(array("I", b"".join(found))), lengths, words)

    def shelve(self, numbers: memoryview, lengths: tuple[int, ...] = (), words: int = 0) -> Shelf:
        per_break = 0 if words else -self.model.weights["word_break"]
        by_commonness, by_flags, by_uses = self._tables
        return shelve_entries(
            *(self.model.lore, self.dictionary.index, numbers, lengths, words),
            *(by_commonness, by_flags, by_uses, per_break),
        )

    def at(self, shelf: Shelf, place: int) -> Candidate:
        letters, term, entry, prior = shelf.fields(place)
        text, commonness, flags = self.dictionary.index.fields(entry)
        words = self.dictionary.folding.words_of(text)
        usage = _by_commonness(commonness) + _by_flags(flags) + self._by_term(term)
        if abs(prior - self._prior(usage)) > 1e-3:
            usage += (("word_break", len(words) - 1),)
        return Candidate(text, " ".join(words), letters, shelf, place, prior, usage, entry)

    def usual_spelling(self, candidate: Candidate) -> int:
        """The number of the most familiar entry that has a listed candidate's words."""
        dictionary, words = self.dictionary, tuple(candidate.words.split())
        numbers = dictionary.with_letters(candidate.letters, phrases=len(words) > 1)
        entries = {number: dictionary.entry(number) for number in numbers}
        alike = [
            n for n, each in entries.items() if dictionary.folding.words_of(each.text) == words
        ]
        return max(alike, key=lambda n: familiarity(entries[n]), default=candidate.number)

    def unlisted(self, text: str, words: str, cost: float = 0) -> Candidate:
        """`cost` is how unnatural a phrase it is."""
        shelf = shelve_texts(self.model.lore, [(words, 0)])
        letters, term, _, _ = shelf.fields(0)
        usage = (("is_unlisted", 1), ("unlisted_cost", cost), *self._by_term(term))
        return Candidate(text, words, letters, shelf, 0, self._prior(usage), usage, -1)

    def given(self, text: str) -> Candidate:
        """The likeliest entry that is spelled so, or else the text itself."""
        dictionary = self.dictionary
        words = dictionary.folding.words_of(text)
        numbers = [
            number
            for phrases in (False, True)
            for number in dictionary.with_letters("".join(words), phrases=phrases)
            if dictionary.folding.letters_of(dictionary.entry(number).text) == "".join(words)
        ]
        alike = [
            n for n in numbers if dictionary.folding.words_of(dictionary.entry(n).text) == words
        ]
        shelf = self.shelve(memoryview(array("I", alike or numbers)), (), len(words) * bool(alike))
        return self.at(shelf, 0) if shelf.size else self.unlisted(text, " ".join(words_of(text)))

    def _by_term(self, term: int) -> Usage:
        return _by_uses(self.model.counts["uses"][term] if term >= 0 else _NO_TERM)


@lru_cache(maxsize=2)
def candidates_in(dictionary: Dictionary) -> Candidates:
    return Candidates(shipped_model(), dictionary)
