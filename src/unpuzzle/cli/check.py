"""`unpuzzle check`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.spelling import check


def add_arguments(parser: Parser) -> None:
    parser.add_argument("word", nargs="+", metavar="WORD", help="a word or a phrase")
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    word = given_text(arguments.word, arguments)
    results = check(word, **search_options(arguments))
    if not arguments.json:
        verdict = "is listed" if results.listed else "is not listed"
        hint = "; the nearest follow" if results and not results.listed else ""
        results.notes.append(f"{quoted(word)} {verdict}{hint}")
    status = output.show(results, arguments)
    return output.NOTHING_FOUND if status == output.FOUND and not results.listed else status
