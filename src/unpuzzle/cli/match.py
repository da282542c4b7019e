"""`unpuzzle match`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.puzzles.pattern.match import match


def add_arguments(parser: Parser) -> None:
    parser.accept_leading_dash(r"-\d+:")
    parser.add_argument(
        "pattern",
        nargs="+",
        metavar="PATTERN",
        help="letters, with ? _ or . for one unknown and * for any run; also "
        "[aeiou] [!abc] @ # digits, 7-9: for lengths, /anagram, "
        "` for a misprint, and & | ! ( )",
    )
    parser.add_argument(
        "--without", default="", metavar="LETTERS", help="bar these from the unknown places"
    )
    parser.add_argument("--regex", action="store_true", help="the pattern is a regular expression")
    parser.add_argument(
        "--or-anagram", action="store_true", help="if nothing fits, try the letters in any order"
    )
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    results = match(
        given_text(arguments.pattern, arguments),
        without=arguments.without,
        regex=arguments.regex,
        or_anagram=arguments.or_anagram,
        **search_options(arguments),
    )
    if results.anagram:
        results.notes.append(
            f"the same letters fit as an anagram: use --or-anagram, or match {results.anagram}"
        )
    return output.show(results, arguments)
