"""`unpuzzle evolve`, which prints each word as it is found."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.cli.inputs import run
from unpuzzle.operations.evolve import EVOLVE


def add_arguments(parser: Parser) -> None:
    parser.offer(EVOLVE, _act)


def _act(arguments: Namespace) -> int:
    arguments.all |= arguments.continuous and arguments.limit is None
    return output.show(run(arguments), arguments, live=True)
