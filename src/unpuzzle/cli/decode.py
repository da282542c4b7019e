"""`unpuzzle decode`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.puzzles.pattern.decode import decode


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "pattern",
        nargs="*",
        metavar="PATTERN",
        help="* is one unknown letter, equal digits are equal letters, and letters are known",
    )
    parser.add_argument(
        "--distinct", action="store_true", help="different symbols are different letters"
    )
    parser.add_argument(
        "--cipher", metavar="WORD", help="the coded word itself, in place of a pattern"
    )
    parser.add_argument(
        "--known", action="append", default=[], metavar="CODED=PLAIN", help="may be repeated"
    )
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    results = decode(
        given_text(arguments.pattern, arguments) if arguments.pattern else None,
        distinct=arguments.distinct,
        cipher=arguments.cipher,
        known=arguments.known,
        **search_options(arguments),
    )
    return output.show(results, arguments)
