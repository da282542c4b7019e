"""`unpuzzle rack`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.puzzles.rack import rack


def add_arguments(parser: Parser) -> None:
    parser.add_argument("letters", nargs="+", metavar="LETTERS", help="the tiles; ? is a blank")
    parser.add_argument(
        "--pattern", metavar="P", help="the whole word: letters on the board, and ? for each tile"
    )
    add_search_options(parser, "game")


def run(arguments: Namespace) -> int:
    results = rack(
        given_text(arguments.letters, arguments),
        pattern=arguments.pattern,
        **search_options(arguments),
    )
    return output.show(results, arguments, lambda play: output.with_remark(play.text, play.score))
