"""A solver's grid of ticks and crosses, which remembers why each mark was made."""

from collections.abc import Iterable
from typing import NamedTuple

from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle
from unpuzzle.puzzles.logic.model.truth import bits_of


class Mark(NamedTuple):
    """The lower item comes first."""

    one: Item
    other: Item
    true: bool


def mark(one: Item, other: Item, true: bool) -> Mark:
    return Mark(min(one, other), max(one, other), true)


class Deduction(NamedTuple):
    rule: str
    clues: tuple[int, ...]  # from 0
    marks: dict[Mark, list[Mark]]  # each new mark, and the earlier ones that it rests on
    about: tuple[Item, ...] = ()


class Grid:
    """A list's grid has cells only between places and items. Others have one for every pair."""

    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle, self.size = puzzle, puzzle.size
        self.block = (1 << self.size) - 1
        items = range(len(puzzle.names))
        everything = (1 << len(items)) - 1
        self.is_list = puzzle.kind in ("list", "one-correct")
        # By item, a bit for each other item: with which it has a cell; may go; and is known to go.
        self.cells = [
            self.block if self.is_list and item >= self.size else everything & ~self.mask_of(item)
            for item in items
        ]
        self.possible = [self.cells[item] | 1 << item for item in items]
        self.ticked = [1 << item for item in items]

    def mask_of(self, item: Item) -> int:
        """Of its category."""
        return self.block << item - item % self.size

    def has_cell(self, one: Item, other: Item) -> bool:
        return bool(self.cells[one] >> other & 1)

    def is_open(self, one: Item, other: Item) -> bool:
        return bool((self.possible[one] & ~self.ticked[one]) >> other & 1)

    def options(self, item: Item, category: int) -> int:
        """A bit for each position in a category that an item may go with."""
        return self.possible[item] >> category * self.size & self.block

    @property
    def is_solved(self) -> bool:
        return all(ticked & self.block for ticked in self.ticked)

    def make(self, new: Mark) -> set[Item]:
        """A tick crosses out the rest of its row and column. Returns the items affected."""
        one, other, true = new
        if not true:
            self.possible[one] &= ~(1 << other)
            self.possible[other] &= ~(1 << one)
            return {one, other}
        changed = {one, other}
        for item, partner in ((one, other), (other, one)):
            self.ticked[item] |= 1 << partner
            for rival in bits_of(self.possible[item] & self.mask_of(partner) & ~(1 << partner)):
                changed |= self.make(mark(item, rival, False))
        return changed

    def why_not(self, item: Item, others: Iterable[Item]) -> list[Mark]:
        """The marks that keep an item from each of some others: a tick, if one does it."""
        marks: dict[Mark, None] = {}
        for other in others:
            if self.has_cell(item, other):
                found = mark(item, other, False)
                for one, rival in ((other, item), (item, other)):
                    if tick := self.ticked[one] & self.mask_of(rival):
                        found = mark(one, tick.bit_length() - 1, True)
                marks[found] = None
        return list(marks)

    def ruled_out(self, item: Item, category: int, positions: int = -1) -> list[Mark]:
        """Why an item cannot go with those of some positions that it cannot."""
        crossed = positions & self.block & ~self.options(item, category)
        return self.why_not(item, bits_of(crossed << category * self.size))
