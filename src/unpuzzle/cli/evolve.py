"""`unpuzzle evolve`, which prints each word as it is found."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.inputs import run


def act(arguments: Namespace) -> int:
    arguments.all |= arguments.continuous and arguments.limit is None
    return output.show(run(arguments), arguments, live=True)
