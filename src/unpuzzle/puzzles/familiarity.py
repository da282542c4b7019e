"""The order in which finders show entries: the one that a person knows best comes first."""

from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby, islice
from operator import itemgetter
from typing import NamedTuple, TypeVar

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.lexicon.dictionary import Dictionary, has_close_scores
from unpuzzle.lexicon.entry import ABBREVIATION, CRYPTIC, INFLECTED, OFFENSIVE, PROPER, Entry
from unpuzzle.puzzles._distinct import Distinct

# In points of commonness. A list made for setters vouches for an entry, so others lose a little.
_PENALTIES = {ABBREVIATION: 15, OFFENSIVE: 15, PROPER: 5, INFLECTED: 2}
_BY_FLAGS = bytes(
    sum(points for flag, points in _PENALTIES.items() if flags & flag) + 5 * (not flags & CRYPTIC)
    for flags in range(256)
)
_NO_PENALTIES = bytes(256)
_FAMILIAR = 38  # about a tenth of `full`
_LARGEST_BATCH = 2048

_Item = TypeVar("_Item")


class Word(NamedTuple):
    text: str


class Band(NamedTuple):
    """The entries whose commonness, less a penalty by their flags, is in a range."""

    low: int = -256
    high: int = 256
    by_flags: bytes = _NO_PENALTIES


EVERY_ENTRY = Band()


def _penalties(dictionary: Dictionary) -> bytes:
    return _NO_PENALTIES if dictionary.scored else _BY_FLAGS


def bands_of(dictionary: Dictionary) -> list[Band]:
    """In the order of `best_first`."""
    if not dictionary.rated:
        return [EVERY_ENTRY]
    by_flags = _penalties(dictionary)
    return [Band(low=_FAMILIAR, by_flags=by_flags), Band(high=_FAMILIAR, by_flags=by_flags)]


def familiarity(entry: Entry) -> float:
    rating: float = entry.commonness
    if not rating:
        from unpuzzle.language.ngrams import english_commonness

        rating = english_commonness(entry.text)
    return rating - _BY_FLAGS[entry.flags]


def best_first(dictionary: Dictionary, numbers: memoryview, budget: Budget) -> Iterable[int]:
    if dictionary.rated:
        ranked = dictionary.index.best_first(numbers, _penalties(dictionary))
        return ties_by_score(ranked, dictionary, lambda number: (0, number))

    def rank(number: int) -> float:
        budget.check()
        return -familiarity(dictionary.entry(number))

    return sorted(numbers, key=rank)


def ties_by_score(
    ranked: Iterable[_Item], dictionary: Dictionary, merit_of: Callable[[_Item], tuple[int, int]]
) -> Iterable[_Item]:
    """Kernels rank by some merit and then by commonness, which close scores may share.

    `merit_of` gives an item's merit, and the number of its entry.
    """
    if not has_close_scores(dictionary):
        return ranked

    def keyed(item: _Item) -> tuple[tuple[int, int], float, _Item]:
        merit, number = merit_of(item)
        commonness, score = dictionary.index.standing(number)
        return (merit, commonness), -score, item

    ties = (tie for _, tie in groupby(map(keyed, ranked), itemgetter(0)))
    return (item for tie in ties for _, _, item in sorted(tie, key=itemgetter(1)))


def distinct_words(
    dictionary: Dictionary, numbers: Iterable[int], budget: Budget
) -> Iterator[Word]:
    """Spellings that differ only in capitals and hyphens are shown once."""
    return chain.from_iterable(_in_batches(Distinct(dictionary.index), iter(numbers), budget))


def _in_batches(distinct: Distinct, numbers: Iterator[int], budget: Budget) -> Iterator[list[Word]]:
    """They start small, since each number may be slow to find, and few may be wanted."""
    given = 0
    while True:
        budget.check()
        batch: list[int] = []
        try:
            batch.extend(islice(numbers, min(1 + given // 8, _LARGEST_BATCH)))
        except OutOfTime:
            yield distinct.words(batch, Word)
            raise
        if not batch:
            return
        given += len(batch)
        yield distinct.words(batch, Word)
