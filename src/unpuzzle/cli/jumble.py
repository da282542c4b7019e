"""`unpuzzle jumble`, which keeps its answers back unless it is asked."""

from argparse import SUPPRESS, Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.cli.inputs import run
from unpuzzle.core.errors import InputError, quoted
from unpuzzle.operations.jumble import JUMBLE


def add_arguments(parser: Parser) -> None:
    parser.offer(JUMBLE, _act)
    parser.add_argument("scrambles", nargs="*", help=SUPPRESS)
    parser.add_argument("--reveal", action="store_true", help="print the answers too, as JSON does")


def _act(arguments: Namespace) -> int:
    if arguments.scrambles:
        given = quoted(" ".join(arguments.scrambles))
        raise InputError(f"jumble sets a puzzle; to solve one, use: unpuzzle unjumble {given}")
    results = run(arguments)
    revealed = (f"{each.text}: {' '.join(each.answers)}" for each in results)
    return output.show_lines(results, arguments, revealed if arguments.reveal else None)
