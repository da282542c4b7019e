"""Logic puzzles from a text, a file or a sample's name."""

import os
from dataclasses import replace

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.core.results import DEFAULT_LIMIT
from unpuzzle.core.text import STANDARD_INPUT, Text, read_text
from unpuzzle.puzzles.logic.formats.layout import read_sheet
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.sheet import MAX_CHARACTERS
from unpuzzle.puzzles.logic.reader import read_puzzle, understand
from unpuzzle.puzzles.logic.solve.solutions import Solutions, logic_budget, solve
from unpuzzle.sources.logic_samples import samples

Source = str | os.PathLike[str]


def _text_of(source: Source, encoding: str | None) -> Text:
    if isinstance(source, str) and (
        "\n" in source or "\r" in source or ("{" in source and not os.path.exists(source))
    ):
        return Text(source)
    path = os.fspath(source)
    if path != STANDARD_INPUT and not os.path.exists(path):
        for sample in samples():
            if sample.name == source:
                return Text(sample.text)
    return read_text(path, max_bytes=4 * MAX_CHARACTERS, encoding=encoding)


def open_puzzle(
    source: Source,
    *,
    one_correct: bool = False,
    encoding: str | None = None,
    budget: Budget | None = None,
) -> Puzzle:
    return _puzzle_of(_text_of(source, encoding), one_correct, budget)


def _puzzle_of(text: Text, one_correct: bool, budget: Budget | None) -> Puzzle:
    puzzle = read_puzzle(text.content, one_correct=one_correct, budget=budget)
    return replace(puzzle, notes=(*text.notes, *puzzle.notes)) if text.notes else puzzle


def solve_logic(
    source: Source,
    *,
    one_correct: bool = False,
    redundant: bool = False,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Solutions:
    """The solutions of a logic puzzle: its text, if that has several lines, or else a file's path.

    The results also have the other fields of the command's JSON, such as `status` and `columns`.
    """
    budget, text = logic_budget(time_limit, budget), _text_of(source, encoding)
    try:
        puzzle = _puzzle_of(text, one_correct, budget)
    except OutOfTime:
        # Solving will stop at once too, and say so.
        bare = read_sheet(text.content)._replace(clues=(), story="")
        puzzle = understand(bare, one_correct=one_correct)
    return solve(puzzle, redundant=redundant, limit=limit, time_limit=time_limit, budget=budget)
