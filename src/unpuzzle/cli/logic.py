"""`unpuzzle logic`."""

import os
import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.cli import output, terminal
from unpuzzle.cli.arguments import Actions, Parser, add_encoding_option, add_seed_option
from unpuzzle.core.atomic import write_for_user
from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, none_in_time
from unpuzzle.puzzles.logic.explain.deductions import DIFFICULTIES
from unpuzzle.puzzles.logic.formats.notation import written
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.sheet import DEFAULT_CATEGORIES, DEFAULT_KIND, DEFAULT_ROWS, KINDS
from unpuzzle.puzzles.logic.solve.solutions import (
    MAX_COUNT,
    TIME_LIMIT,
    Solution,
    logic_budget,
    solve,
)
from unpuzzle.sources.logic_file import open_puzzle
from unpuzzle.sources.logic_samples import samples


class Converted(NamedTuple):
    text: str
    format: str


def _add_time_limit(own: Parser) -> None:
    own.add_argument("--time-limit", type=float, metavar="SECONDS", help=f"default {TIME_LIMIT:g}")


def _add_puzzle(own: Parser) -> None:
    own.add_argument(
        "file", metavar="FILE", help="text or .pzl; a sample's name; or - for standard input"
    )
    own.add_argument(
        "--one-correct",
        action="store_true",
        help="just one item of each column is in its right row",
    )
    add_encoding_option(own)
    _add_time_limit(own)


def add_arguments(parser: Parser) -> None:
    action = Actions(parser, required=True).add
    own = action("solve", _solve, "solve a puzzle, or say why it has no solution or several")
    _add_puzzle(own)
    own.add_argument("--redundant", action="store_true", help="name the clues that can be spared")
    amount = own.add_mutually_exclusive_group()
    amount.add_argument(
        "--limit",
        type=int,
        default=DEFAULT_LIMIT,
        metavar="N",
        help=f"show N solutions (default {DEFAULT_LIMIT})",
    )
    amount.add_argument("--all", action="store_true", help=f"show up to {MAX_COUNT:,}")

    own = action("explain", _explain, "give the steps of the solution, or just the next one")
    _add_puzzle(own)
    own.add_argument("--next", action="store_true", help="give only the next step")
    own.add_argument(
        "--have", action="append", default=[], metavar="MARK",
        help='a mark that you have made, such as "Ann is not third"; repeatable; implies --next',
    )  # fmt: skip

    own = action("generate", _generate, "set a puzzle with one solution and no spare clue")
    own.add_argument("--kind", choices=KINDS, default=DEFAULT_KIND, help=f"default {DEFAULT_KIND}")
    for flag, usual in (("--rows", DEFAULT_ROWS), ("--categories", DEFAULT_CATEGORIES)):
        own.add_argument(flag, type=int, default=usual, metavar="N", help=f"default {usual}")
    own.add_argument("--difficulty", choices=DIFFICULTIES, help="by default, as it comes")
    add_seed_option(own)
    _add_time_limit(own)

    own = action("convert", _convert, "write a puzzle in another format")
    _add_puzzle(own)
    own.add_argument("out", metavar="OUT", help="ending in .pzl, .txt or .logic; - prints the last")
    action("samples", _samples, "list the sample puzzles")


def run(arguments: Namespace) -> int:
    try:
        status: int = arguments.act(arguments)
    except OutOfTime:
        return output.show(none_in_time(), arguments)
    return status


def _open(arguments: Namespace) -> tuple[Puzzle, Budget]:
    budget = logic_budget(arguments.time_limit, None)
    options = {"one_correct": arguments.one_correct, "encoding": arguments.encoding}
    return open_puzzle(arguments.file, budget=budget, **options), budget


def _readings(puzzle: Puzzle) -> Iterator[str]:
    for number, clue in enumerate(puzzle.clues, 1):
        reading = written(puzzle, clue.facts)
        if not sys.stdout.isatty():
            yield f"clue {number} was read as {reading}"
        elif reading == clue.text:
            yield f"{number:>3}. {reading}"
        else:
            yield f"{number:>3}. {clue.text}\n     {output.styled(reading, strong=False)}"


def _tell(lines: Iterator[str] | list[str]) -> None:
    """A terminal gets these among the results, and a pipe as notes."""
    for line in lines:
        if sys.stdout.isatty():
            print(line, flush=True)
        elif line:
            output.note(line)


def _solve(arguments: Namespace) -> int:
    puzzle, budget = _open(arguments)
    limit = None if arguments.all else arguments.limit
    results = solve(
        puzzle,
        redundant=arguments.redundant,
        limit=limit,
        time_limit=arguments.time_limit,
        budget=budget,
    )
    if arguments.json:
        return output.show(results, arguments)

    def as_table(solution: Solution) -> str:
        stayed = solution.stayed or ()
        rows = [
            [
                f"{cell} *" if stayed and stayed[column] == number else cell
                for column, cell in enumerate(row)
            ]
            for number, row in enumerate(solution.rows)
        ]
        return "\n".join(["", *terminal.table(results.columns, rows)])

    _tell(_readings(puzzle))
    status = (
        output.show(results, arguments, as_table) if results else output.status_of(results, False)
    )
    _tell(["", *results.summary(), *([] if results else results.notes)])
    if results and results[0].stayed:
        stayed = (results[0].rows[row][column] for column, row in enumerate(results[0].stayed))
        _tell(
            [f"In place all along{' (*)' * sys.stdout.isatty()}: {', '.join(stayed)}."]
            * (len(results) == 1)
        )
    return status


def _explain(arguments: Namespace) -> int:
    from unpuzzle.puzzles.logic.explain.steps import explain
    from unpuzzle.puzzles.logic.reader import read_marks

    puzzle, budget = _open(arguments)
    is_hint = arguments.next or arguments.have
    marks = read_marks(puzzle, arguments.have) if is_hint else None
    steps = explain(puzzle, marks=marks, time_limit=arguments.time_limit, budget=budget)
    if arguments.json:
        return output.show(steps, arguments)
    if not is_hint:
        _tell([*_readings(puzzle), ""])
    numbers = iter(range(1, len(steps) + 1))
    status = output.show(
        steps, arguments, None if is_hint else lambda step: f"{next(numbers):>3}. {step.text}"
    )
    _tell(["", f"The puzzle is {steps.difficulty}."] * bool(steps.difficulty))
    return status


def _generate(arguments: Namespace) -> int:
    from unpuzzle.puzzles.logic.generate.generator import generate

    names = ("kind", "rows", "categories", "difficulty", "seed", "time_limit")
    results = generate(**{name: getattr(arguments, name) for name in names})
    if results and not arguments.json:
        results.notes.append(
            f"this puzzle is {results[0].difficulty}, and its seed is {results[0].seed}"
        )
    return output.show(results, arguments)


def _convert(arguments: Namespace) -> int:
    from unpuzzle.puzzles.logic.writer import as_pzl, as_text

    ending = ".logic" if arguments.out == "-" else os.path.splitext(arguments.out)[1].lower()
    if ending not in (".pzl", ".txt", ".logic"):
        raise InputError(f"{quoted(arguments.out, 200)} must end in .pzl, .txt or .logic")
    puzzle, _ = _open(arguments)
    text = as_pzl(puzzle) if ending == ".pzl" else as_text(puzzle, exact=ending == ".logic")
    notes = list(puzzle.notes)
    if ending == ".pzl" and puzzle.story:
        notes.append("a .pzl file has no place for the story")
    if arguments.out != "-":
        write_for_user(arguments.out, text.encode(errors="replace"))
        text = f"wrote {arguments.out}"
    return output.show_all([Converted(text.rstrip("\n"), ending[1:])], arguments, notes)


def _samples(arguments: Namespace) -> int:
    rows = [(each.name, each.title, f"{each.rows} × {each.categories}") for each in samples()]
    lines = (
        terminal.table(("Name", "Title", "Size"), rows)
        if sys.stdout.isatty()
        else (row[0] for row in rows)
    )
    return output.show_all(samples(), arguments, lines=lines)
