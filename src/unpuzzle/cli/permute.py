"""`unpuzzle permute`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import (
    Parser,
    add_amount_options,
    add_encoding_option,
    given_text,
    limit_of,
)
from unpuzzle.puzzles.permute import METHODS, permute


def add_arguments(parser: Parser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help="the letters to arrange")
    parser.add_argument(
        "--method",
        type=str.lower,
        choices=METHODS,
        default="recursive",
        help="sets the order of the results (default recursive)",
    )
    parser.add_argument("--subsets", action="store_true", help="arrange every selection of them")
    add_encoding_option(parser)
    add_amount_options(parser)


def run(arguments: Namespace) -> int:
    results = permute(
        given_text(arguments.letters, arguments),
        method=arguments.method,
        subsets=arguments.subsets,
        limit=limit_of(arguments),
        time_limit=arguments.time_limit,
        budget=arguments.budget,
    )
    return output.show(results, arguments)
