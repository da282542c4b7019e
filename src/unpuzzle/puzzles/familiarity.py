"""The order in which finders show entries: the one that a person knows best comes first."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import ABBREVIATION, CRYPTIC, INFLECTED, OFFENSIVE, PROPER, Entry

# In points of commonness. A list made for setters vouches for an entry, so others lose a little.
_PENALTIES = {ABBREVIATION: 15, OFFENSIVE: 15, PROPER: 5, INFLECTED: 2}
_BY_FLAGS = bytes(
    sum(points for flag, points in _PENALTIES.items() if flags & flag) + 5 * (not flags & CRYPTIC)
    for flags in range(256)
)
_NO_PENALTIES = bytes(256)


class Word(NamedTuple):
    text: str


def familiarity(entry: Entry) -> float:
    rating: float = entry.commonness
    if not rating:
        from unpuzzle.language.ngrams import english_commonness

        rating = english_commonness(entry.text)
    return rating - _BY_FLAGS[entry.flags]


def best_first(dictionary: Dictionary, numbers: memoryview, budget: Budget) -> Iterable[int]:
    if dictionary.rated:
        return dictionary.index.best_first(
            numbers, _NO_PENALTIES if dictionary.scored else _BY_FLAGS
        )

    def rank(number: int) -> float:
        budget.check()
        return -familiarity(dictionary.entry(number))

    return sorted(numbers, key=rank)


def distinct_words(
    dictionary: Dictionary, numbers: Iterable[int], budget: Budget
) -> Iterator[Word]:
    """Spellings that differ only in capitals and hyphens are shown once."""
    seen = set()
    for number in numbers:
        budget.check()
        text = dictionary.index.fields(number)[0]
        if (likeness := text.lower().replace("-", " ")) not in seen:
            seen.add(likeness)
            yield Word(text)
