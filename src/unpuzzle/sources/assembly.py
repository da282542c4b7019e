"""What the readers of crossword files share: from a grid and clues as written, to a crossword."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.puzzles.crossword.grid import Words, runs
from unpuzzle.puzzles.crossword.model import (
    MAX_CELL_LETTERS,
    MAX_SIDE,
    Cell,
    Crossword,
    require_playable_size,
)
from unpuzzle.puzzles.crossword.placing import WrittenClue, placed_lights

_MOST_LETTERS = MAX_SIDE * MAX_SIDE * MAX_CELL_LETTERS


def unplayable(kind: str) -> InputError:
    return InputError(f"this is {kind} puzzle, which cannot be played here")


def read_side(name: str, given: str) -> int:
    if not (given.strip().isdecimal() and len(given) < 20):
        # More words than one may be a row of the solution.
        first = quoted(given.strip(), min(20, len(given.strip().partition(" ")[0])))
        fault = f"is {first}, not a number" if given else "is not given"
        raise InputError(f"the grid's {name} {fault}")
    return int(given)


def require_few_letters(squares: Iterable[str]) -> None:
    """One mark in a grid can stand for a long text, which every square would then copy."""
    if sum(map(len, squares)) > _MOST_LETTERS:
        raise InputError(
            f"the grid's squares hold more than the limit of {_MOST_LETTERS:,} letters"
        )


def flattened(rows: Sequence[Sequence[Cell]], width: int, height: int) -> list[Cell]:
    require_playable_size(width, height)
    if len(rows) != height:
        raise InputError(f"the grid has {plural(len(rows), 'row')}, but its height is {height}")
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise InputError(
                f"row {number} of the grid has {plural(len(row), 'cell')}, and not {width}"
            )
    return [cell for row in rows for cell in row]


def numbered(cells: Sequence[Cell], width: int, skipped: Iterable[int] = ()) -> list[Cell]:
    """With a number in each cell that starts a light, in the usual order."""
    starts = sorted({run[0] for _, run in runs(cells, width)}.difference(skipped))
    labels = {start: str(number) for number, start in enumerate(starts, 1)}
    return [replace(cell, label=labels.get(at, "")) for at, cell in enumerate(cells)]


def why_unsolved(cells: Sequence[Cell]) -> str:
    """A solution is whole, or is not used. `?` stands where a setter gave no letter."""
    solutions = {cell.solution for cell in cells if cell.kind == "letter"}
    # Publishers hide a prize puzzle's solution by filling it with one mark.
    is_hidden = {cell.solution for cell in cells if cell.is_open} in ({"X"}, {"-"}, {"X", "-"})
    if is_hidden or not solutions.isdisjoint(("", "?")):
        return "the file has no solution"
    if max(map(len, solutions), default=0) > MAX_CELL_LETTERS:
        return f"its solution has a square of more than {MAX_CELL_LETTERS} letters"
    return ""


def assembled(
    cells: Sequence[Cell],
    width: int,
    clues: Iterable[WrittenClue],
    why_no_solution: str = "",
    words: Words = None,
    **about: Any,
) -> Crossword:
    notes: list[str] = about.pop("notes", [])
    lights = placed_lights(clues, cells, width, notes, words)
    why_no_solution = why_no_solution or why_unsolved(cells)
    kept = tuple(
        replace(
            cell,
            solution="" if why_no_solution else cell.solution,
            saved=cell.saved if len(cell.saved) <= MAX_CELL_LETTERS else "",
        )
        for cell in cells
    )
    height = len(cells) // width
    return Crossword(
        width, height, kept, lights, why_no_solution=why_no_solution, notes=notes, **about
    )


def with_bars(cells: Sequence[Cell], width: int, sides: Sequence[str]) -> list[Cell]:
    """`sides` has, for each cell, any of T, R, B and L. Two cells share each bar."""
    bars = [*sides, *[""] * width]
    return [
        replace(
            cell,
            bar_right="R" in bars[at] or ((at + 1) % width > 0 and "L" in bars[at + 1]),
            bar_below="B" in bars[at] or "T" in bars[at + width],
        )
        for at, cell in enumerate(cells)
    ]
