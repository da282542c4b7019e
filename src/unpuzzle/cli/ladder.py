"""`unpuzzle ladder`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, search_options
from unpuzzle.puzzles.ladder import DEFAULT_LADDERS, ladder


def add_arguments(parser: Parser) -> None:
    parser.add_argument("start", metavar="FROM", help="the first word")
    parser.add_argument("end", metavar="TO", help="the last word")
    parser.add_argument(
        "--avoid",
        action="append",
        default=[],
        metavar="WORD",
        help="use no such rung; may be repeated",
    )
    parser.add_argument("--add-drop", action="store_true", help="a step may add or drop a letter")
    add_search_options(parser, "game", DEFAULT_LADDERS)


def run(arguments: Namespace) -> int:
    results = ladder(
        arguments.start,
        arguments.end,
        avoid=arguments.avoid,
        add_drop=arguments.add_drop,
        **search_options(arguments),
    )
    return output.show(results, arguments)
