"""`unpuzzle permute`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_amount_options, given_text, limit_of
from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.permute import METHODS, permute


def add_arguments(parser: Parser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS")
    parser.add_argument("--method", type=str.lower, choices=METHODS, default="recursive")
    parser.add_argument("--subsets", action="store_true", help="arrange every selection of them")
    parser.add_argument("--encoding", metavar="NAME", help="of standard input")
    add_amount_options(parser)


def run(arguments: Namespace) -> int:
    budget = Budget()
    results = permute(
        given_text(arguments.letters, arguments),
        method=arguments.method,
        subsets=arguments.subsets,
        limit=limit_of(arguments),
        time_limit=arguments.time_limit,
        budget=budget,
    )
    return output.show(results, budget, arguments.json)
