"""`unpuzzle rack`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.rack import rack


def add_arguments(parser: Parser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help="the tiles; ? is a blank")
    parser.add_argument(
        "--pattern", metavar="P", help="the whole word: letters on the board, and ? for each tile"
    )
    add_search_options(parser, "game")


def run(arguments: Namespace) -> int:
    budget = Budget()
    results = rack(
        given_text(arguments.letters, arguments),
        pattern=arguments.pattern,
        budget=budget,
        **search_options(arguments),
    )
    return output.show(
        results, budget, arguments.json, lambda play: output.with_remark(play.text, play.score)
    )
