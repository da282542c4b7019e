"""`unpuzzle wheel`, which groups its words by length on a terminal."""

import sys
from argparse import SUPPRESS, Namespace
from collections.abc import Iterator
from textwrap import wrap

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.cli.inputs import run
from unpuzzle.core.errors import plural
from unpuzzle.operations.wheel import WHEEL
from unpuzzle.puzzles.wheel import WheelResults


def add_arguments(parser: Parser) -> None:
    parser.offer(WHEEL, _act)
    parser.add_argument("--center", dest="centre", help=SUPPRESS)


def _act(arguments: Namespace) -> int:
    results = run(arguments)
    if isinstance(results, WheelResults) and sys.stdout.isatty() and not arguments.hint:
        return output.show_lines(results, arguments, _grouped(results))
    return output.show(results, arguments)


def _grouped(results: WheelResults) -> Iterator[str]:
    words = list(results)
    for length, count in results.lengths.items():
        own = [w.text + "*" * w.uses_all for w in words if w.length == int(length)]
        heading = f"{plural(int(length), 'letter')}: {plural(count, 'word')}"
        yield output.styled(heading, strong=bool(own))
        hidden = [f"and {count - len(own)} more"] * (0 < len(own) < count)
        yield from wrap(" ".join(own + hidden), 78, initial_indent="  ", subsequent_indent="  ")
    if any(word.uses_all for word in words):
        yield output.styled("* uses every letter", strong=False)
