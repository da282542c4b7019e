"""`unpuzzle logic`, which shows how the clues were read, and draws tables."""

import sys
from argparse import Namespace
from collections.abc import Iterator
from typing import Any

from unpuzzle.cli import output, terminal
from unpuzzle.cli.arguments import Parser
from unpuzzle.cli.inputs import run
from unpuzzle.core.results import Results
from unpuzzle.operations.logic import CONVERT, EXPLAIN, GENERATE, SAMPLES, SOLVE
from unpuzzle.puzzles.logic.explain.steps import Explanation
from unpuzzle.puzzles.logic.solve.solutions import Solution, Solutions


def add_arguments(parser: Parser) -> None:
    acts = (SOLVE, _solve), (EXPLAIN, _explain), (GENERATE, _generate)
    convert = CONVERT, lambda arguments: output.show(run(arguments), arguments)
    parser.offer_actions([*acts, convert, (SAMPLES, _samples)], required=True)


def _readings(results: Results[Any]) -> Iterator[str]:
    for clue in results.top_level()["clues"]:
        number, text, reading = clue["number"], clue["text"], clue["reading"]
        reading += " (assumed)" * clue["assumed"]
        if not sys.stdout.isatty():
            yield f"clue {number} was read as {reading}"
        elif reading == text:
            yield f"{number:>3}. {reading}"
        else:
            yield f"{number:>3}. {text}\n     {output.styled(reading, strong=False)}"
    for name, items in results.top_level()["orders"].items():
        yield f"{name} runs from least to most: {'; '.join(items)}"


def _tell(lines: Iterator[str] | list[str]) -> None:
    """A terminal gets these among the results, and a pipe as notes."""
    for line in lines:
        if sys.stdout.isatty():
            output.write_line(line)
        elif line:
            output.note(line)


def _solve(arguments: Namespace) -> int:
    results = run(arguments)
    # The time may have run out while the clues were being read.
    if arguments.json or not isinstance(results, Solutions):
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

    _tell(_readings(results))
    status = (
        output.show(results, arguments, as_table) if results else output.status_of(results, False)
    )
    _tell(["", *results.summary(), *([] if results else output.notes_of(results))])
    if results and results[0].stayed:
        stayed = (results[0].rows[row][column] for column, row in enumerate(results[0].stayed))
        _tell(
            [f"In place all along{' (*)' * sys.stdout.isatty()}: {', '.join(stayed)}."]
            * (len(results) == 1)
        )
    return status


def _explain(arguments: Namespace) -> int:
    steps, is_hint = run(arguments), arguments.next or arguments.have
    if arguments.json or not isinstance(steps, Explanation):
        return output.show(steps, arguments)
    if not is_hint:
        _tell([*_readings(steps), ""])
    numbers = iter(range(1, len(steps) + 1))
    status = output.show(
        steps, arguments, None if is_hint else lambda step: f"{next(numbers):>3}. {step.text}"
    )
    _tell(["", f"The puzzle is {steps.difficulty}."] * bool(steps.difficulty))
    return status


def _generate(arguments: Namespace) -> int:
    results = run(arguments)
    if results and not arguments.json:
        results.notes.append(
            f"this puzzle is {results[0].difficulty}, and its seed is {results[0].seed}"
        )
    return output.show(results, arguments)


def _samples(arguments: Namespace) -> int:
    samples = run(arguments)
    rows = [(each.name, each.title, f"{each.rows} × {each.categories}") for each in samples]
    lines = (
        terminal.table(("Name", "Title", "Size"), rows)
        if sys.stdout.isatty()
        else (row[0] for row in rows)
    )
    return output.show_lines(samples, arguments, lines)
