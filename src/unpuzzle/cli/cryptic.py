"""`unpuzzle cryptic`, which shows a terminal how likely each answer is, and why."""

import sys
from argparse import Namespace
from collections.abc import Iterable, Iterator
from os import get_terminal_size

from unpuzzle.cli import output
from unpuzzle.cli.inputs import run
from unpuzzle.puzzles.cryptic.explain.colouring import Stretch, stretches
from unpuzzle.puzzles.cryptic.solver import Solution, likelihood_of

# After the first, an answer that is less likely than this is not worth its explanation.
_WORTH_EXPLAINING = 0.1
_COLOURS = {"definition": 36, "indicator": 33, "fodder": 35, "substitution": 32, "link": 2}


def act(arguments: Namespace) -> int:
    results = run(arguments)
    lines: Iterable[str] | None = None
    if arguments.hint is None and sys.stdout.isatty():
        lines = _for_terminal(arguments.clue, results)
    elif arguments.hint is None and arguments.answer:
        lines = (f"{each.text}: {each.explanation}" for each in results)
    return output.show_lines(results, arguments, lines)


def _for_terminal(clue: str, solutions: Iterable[Solution]) -> Iterator[str]:
    for place, each in enumerate(solutions):
        yield output.with_remark(each.text, likelihood_of(each), each.confidence == "high")
        if not place or each.probability >= _WORTH_EXPLAINING:
            yield f"  {each.explanation}"
        if not place:
            yield from ("", *_labelled(stretches(clue, each.pieces)), "")


def _labelled(parts: Iterable[Stretch]) -> Iterator[str]:
    """A row of the clue's words above a row of their labels, as often as it takes."""
    width, used = get_terminal_size().columns or 80, 0
    rows = ["", ""]
    for text, role, label in parts:
        size = 2 + max(len(text), len(label))
        if used and used + size > width:
            yield from rows
            rows, used = ["", ""], 0
        cells = (
            output.in_style(f"  {each}".ljust(size), _COLOURS.get(role, 0))
            for each in (text, label)
        )
        rows, used = [row + cell for row, cell in zip(rows, cells, strict=True)], used + size
    yield from rows
