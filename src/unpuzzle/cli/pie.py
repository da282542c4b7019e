"""`unpuzzle pie`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.puzzles.pie import pie


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "groups", nargs="+", metavar="GROUP", help="the letters of one slice of the pie"
    )
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    results = pie(given_text(arguments.groups, arguments), **search_options(arguments))
    return output.show(results, arguments)
