"""`logic`, and `solve_logic`."""

import os
from collections.abc import Sequence
from typing import Any, NamedTuple

from unpuzzle.core.atomic import write_for_user
from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, uncut
from unpuzzle.operations.declaration import FILE, ONE_WORD, Operation, Option, argument
from unpuzzle.operations.shared_options import ALL, LIMIT, SEED, TIME_LIMIT
from unpuzzle.puzzles.logic import writer
from unpuzzle.puzzles.logic.explain.deductions import DIFFICULTIES
from unpuzzle.puzzles.logic.explain.steps import Explanation, Step, explain
from unpuzzle.puzzles.logic.formats.layout import read_sheet
from unpuzzle.puzzles.logic.generate.generator import Generated, generate_logic
from unpuzzle.puzzles.logic.model import sheet
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.reader import read_marks, read_puzzle, understand
from unpuzzle.puzzles.logic.solve import solutions
from unpuzzle.puzzles.logic.solve.solutions import Solution, Solutions, logic_budget, solve
from unpuzzle.sources.logic_file import Source, text_of
from unpuzzle.sources.logic_samples import samples

# It stands for a puzzle whose categories there was no time to work out.
_UNREAD = Puzzle("grid", ())

_KIND_NAMES = {
    "grid": "Grid",
    "houses": "Houses in a row",
    "one-correct": "One-correct list",
    "list": "Ordered list",
}


class Converted(NamedTuple):
    text: str
    format: str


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
    budget, text = logic_budget(time_limit, budget), text_of(source, encoding)
    try:
        puzzle = read_puzzle(text.content, one_correct=one_correct, budget=budget)
    except OutOfTime:
        # Solving will stop at once too, and say so.
        bare = read_sheet(text.content)._replace(clues=(), story="")
        puzzle = understand(bare, one_correct=one_correct) if bare.categories else _UNREAD
    results = solve(puzzle, redundant=redundant, limit=limit, time_limit=time_limit, budget=budget)
    results.notes[:0] = text.notes
    return results


def _solve(
    text: str,
    one_correct: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
    **options: Any,
) -> Solutions:
    budget = logic_budget(time_limit, budget)
    puzzle = read_puzzle(text, one_correct=one_correct, budget=budget)
    return solve(puzzle, time_limit=time_limit, budget=budget, **options)


def _explain(
    text: str,
    one_correct: bool = False,
    next: bool = False,  # noqa: A002
    have: Sequence[str] = (),
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Explanation:
    budget = logic_budget(time_limit, budget)
    puzzle = read_puzzle(text, one_correct=one_correct, budget=budget)
    marks = read_marks(puzzle, have) if next or have else None
    return explain(puzzle, marks=marks, time_limit=time_limit, budget=budget)


def _convert(
    text: str,
    out: str,
    one_correct: bool = False,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Converted]:
    ending = ".logic" if out == "-" else os.path.splitext(out)[1].lower()
    if ending not in (".pzl", ".txt", ".logic"):
        raise InputError(f"{quoted(out, 200)} must end in .pzl, .txt or .logic")
    puzzle = read_puzzle(text, one_correct=one_correct, budget=logic_budget(time_limit, budget))
    is_pzl, notes = ending == ".pzl", list(puzzle.notes)
    text = writer.as_pzl(puzzle) if is_pzl else writer.as_text(puzzle, exact=ending == ".logic")
    if is_pzl and puzzle.story:
        notes.append(writer.NO_STORY)
    if out != "-":
        write_for_user(out, text.encode(errors="replace"))
        text = f"wrote {out}"
    return uncut([Converted(text.rstrip("\n"), ending[1:])], notes)


_TIME_LIMIT = TIME_LIMIT._replace(help=f"default {solutions.TIME_LIMIT:g}")
_PUZZLE = (
    argument("text", "the puzzle, as it is printed or in .logic or .pzl form", FILE),
    Option("one_correct", "just one item of each column is in its right row", bool),
    _TIME_LIMIT,
)
_SOLVING = (
    Option("redundant", "name the clues that can be spared", bool),
    LIMIT,
    ALL._replace(help=f"show up to {solutions.MAX_COUNT:,}"),
)
_HINTING = (
    Option("next", "give only the next step", bool, command_only=True),
    Option("have", 'a mark that you have made, such as "Ann is not third"; implies --next', list,
           metavar="MARK", command_only=True),
)  # fmt: skip
_SETTING = (
    Option("kind", "the kind of puzzle", default=sheet.DEFAULT_KIND,
           choices=_KIND_NAMES, label="Kind"),
    Option("rows", "how many rows", int, sheet.DEFAULT_ROWS,
           bounds=(2, sheet.MAX_ROWS), label="Rows", size="count"),
    Option("categories", "how many categories", int, sheet.DEFAULT_CATEGORIES,
           bounds=(1, sheet.MAX_CATEGORIES), label="Categories", size="count"),
    Option("difficulty", "by default, as it comes",
           choices={name: name.capitalize() for name in DIFFICULTIES},
           label="Difficulty", example="Any"),
    SEED._replace(bounds=(0, None), label="Seed, if any"),
    _TIME_LIMIT,
)  # fmt: skip
_OUT = argument("out", "ending in .pzl, .txt or .logic; - prints the last", ONE_WORD)

OPERATIONS = SOLVE, EXPLAIN, GENERATE, CONVERT, SAMPLES = (
    Operation("logic solve", _solve, (*_PUZZLE, *_SOLVING), (Solution,),
              summary="solve a puzzle, or say why it has no solution or several"),
    Operation("logic explain", _explain, (*_PUZZLE, *_HINTING), (Step,),
              summary="give the steps of the solution, or just the next one"),
    Operation("logic generate", generate_logic, _SETTING, (Generated,),
              summary="set a puzzle with one solution and no spare clue"),
    Operation("logic convert", _convert, (*_PUZZLE, _OUT),
              summary="write a puzzle in another format"),
    Operation("logic samples", lambda: uncut(samples()), (), summary="list the sample puzzles"),
)  # fmt: skip
