"""Finds a grid's likeliest keys, and weighs them."""

from collections import Counter
from math import log
from typing import NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.codeword._keys import Keys
from unpuzzle.puzzles.codeword.chances import WEIGHTS, answers_in, chance_of, unlisted_share
from unpuzzle.puzzles.codeword.grid import Grid, Run

# The beam is widened until the best key leaves no more than the usual share unlisted.
_WIDTHS = (2000, 40_000)
_MOST_PROGRESS = 2_000_000  # of a beam's states times their runs, which is its memory
_MOST_WEIGHED = 400
_ANY_MARGIN = 10_000


class Key(NamedTuple):
    cost: float
    letters: dict[int, str]
    unlisted: tuple[Run, ...]


class Search:
    def __init__(self, grid: Grid, dictionary: Dictionary, budget: Budget) -> None:
        self.runs, self._alphabet, self._budget = grid.runs(), dictionary.alphabet, budget
        numbers = grid.numbers()
        if missing := self._alphabet.missing("".join(grid.known.values())):
            raise InputError(f"no entry in the dictionary has the letter {missing[0].upper()}")
        if (count := len({*numbers, *grid.known})) > (most := len(self._alphabet.letters)):
            raise InputError(f"there are {count} different numbers, but only {most} letters")
        self._order = _order_of(numbers, self.runs, set(grid.known))
        self._coded = [bytes(map(self._order.index, run)) for run in self.runs]
        free = self._alphabet.mask(set(self._alphabet.letters).difference(grid.known.values()))
        allowed = [self._alphabet.mask(grid.known.get(n, "")) or free for n in self._order]
        self._answers = answers_in(dictionary)
        self._keys = Keys(self._answers, self._coded, allowed, budget)
        self._costs: dict[bytes, tuple[float, bool]] = {}
        self.is_cut = False  # whether some likely keys may have been missed

    def likeliest(self) -> list[Key]:
        """The best first. If the time runs out while the beam is widened, the narrow one stands."""
        weighed: list[Key] = []
        for width in _WIDTHS:
            try:
                found = self._found(width, WEIGHTS["beam_margin"] / 10, unlisted_share())
            except OutOfTime:
                if not weighed:
                    raise
                break
            weighed = sorted(map(self._weighed, found[:_MOST_WEIGHED]), key=lambda key: key.cost)
            if len(weighed[0].unlisted) <= WEIGHTS["usual_unlisted"] * len(self.runs):
                break
        return weighed

    def wholly_listed(self) -> list[Key]:
        """Every key that makes each answer an entry, unless `is_cut`."""
        found = self._found(_WIDTHS[-1], _ANY_MARGIN, 0)
        return list(map(self._weighed, found[:_MOST_WEIGHED]))

    def _found(self, width: int, margin: float, unlisted: float) -> list[bytes]:
        width = min(width, _MOST_PROGRESS // len(self.runs))
        found, is_narrow = self._keys.search(width, margin, unlisted)
        self.is_cut = len(found) > _MOST_WEIGHED or (is_narrow and not unlisted)
        return found

    def _weighed(self, key: bytes) -> Key:
        table, total, unlisted = key.ljust(256), 0.0, []
        for run, coded in zip(self.runs, self._coded, strict=True):
            if (codes := coded.translate(table)) not in self._costs:
                chances = self._answers.chances(codes)
                self._costs[codes] = -10 * log(chance_of(*chances)), not chances[0]
            cost, is_unlisted = self._costs[codes]
            total += cost
            if is_unlisted:
                unlisted.append(run)
        letters = map(self._alphabet.letters.__getitem__, key)
        return Key(total, dict(zip(self._order, letters, strict=True)), tuple(unlisted))


def _order_of(numbers: list[int], runs: list[Run], known: set[int]) -> list[int]:
    """Next comes the number of which the runs say most, given those before it."""
    order = [number for number in numbers if number in known]
    counted = [Counter(run) for run in runs]
    while len(order) < len(numbers):
        evidence = dict.fromkeys((n for n in numbers if n not in order), 0.0)
        for counts in counted:
            size = counts.total()
            fixed = sum(counts[number] for number in order)
            for number in counts.keys() & evidence.keys():
                evidence[number] += (fixed + counts[number]) ** 2 / size
        order.append(max(evidence, key=evidence.__getitem__))
    return order
