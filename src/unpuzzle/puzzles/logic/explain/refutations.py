"""Follows a supposition by the named rules, to show how it comes to grief."""

from dataclasses import replace
from typing import NamedTuple

from unpuzzle.puzzles.logic.explain.deductions import Agendas, needed
from unpuzzle.puzzles.logic.explain.grid import Deduction, Grid, Mark
from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle
from unpuzzle.puzzles.logic.model.truth import bits_of


class Trace(NamedTuple):
    ticks: list[Mark]  # that follow from the supposition, in order
    stranded: Item | None  # the item that has no option left; none if the one-correct rule fails
    category: int


def trace(puzzle: Puzzle, deduction: Deduction) -> Trace | None:
    """None if it takes cases within cases."""
    (((one, other, _), facts),) = deduction.marks.items()
    grid = Grid(replace(puzzle, clues=tuple(puzzle.clues[clue] for clue in deduction.clues)))
    for fact in (*facts, Mark(one, other, True)):
        grid.make(fact)
    agendas, made, changed = Agendas(grid), list[Deduction](), set(range(len(grid.possible)))
    while not (trouble := _trouble(grid, changed)):
        if not (step := agendas.easiest()):
            return None
        made.append(step)
        changed = agendas.make(step)
    stranded, category, why = trouble
    ticks = [new for each in needed(made, why) for new in each.marks if new.true]
    return Trace(ticks, stranded, category)


def _trouble(grid: Grid, items: set[Item]) -> tuple[Item | None, int, list[Mark]] | None:
    size = grid.size
    for item in sorted(items, reverse=True):
        for category in range(len(grid.puzzle.categories)):
            if grid.has_cell(item, category * size) and not grid.options(item, category):
                return item, category, grid.ruled_out(item, category)
    for category in (
        range(1, len(grid.puzzle.categories)) if grid.puzzle.kind == "one-correct" else ()
    ):
        homes = [(item % size, item) for item in bits_of(grid.mask_of(category * size))]
        staying = [Mark(row, item, True) for row, item in homes if grid.ticked[item] >> row & 1]
        if staying[1:]:
            return None, category, staying
        if not any(grid.possible[item] >> row & 1 for row, item in homes):
            return (
                None,
                category,
                [each for row, item in homes for each in grid.why_not(item, [row])],
            )
    return None
