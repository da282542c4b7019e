"""`unpuzzle boggle`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, piped_text, search_options
from unpuzzle.puzzles.boggle.solver import DEFAULT_MIN_LENGTH, boggle


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "rows",
        nargs="+",
        metavar="ROW",
        help="letters (TEAM), or tiles between commas (Qu,I,T,E); - reads standard input",
    )
    parser.add_argument(
        "--min-length",
        type=int,
        default=DEFAULT_MIN_LENGTH,
        metavar="N",
        help=f"the fewest letters in a word (default {DEFAULT_MIN_LENGTH})",
    )
    add_search_options(parser, "game")


def run(arguments: Namespace) -> int:
    rows = piped_text(arguments) if arguments.rows == ["-"] else arguments.rows
    results = boggle(rows, min_length=arguments.min_length, **search_options(arguments))
    return output.show(results, arguments, lambda word: output.with_remark(word.text, word.score))
