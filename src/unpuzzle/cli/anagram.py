"""`unpuzzle anagram`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_search_options, given_text, search_options
from unpuzzle.puzzles.anagram.query import DEFAULT_MAX_WORDS
from unpuzzle.puzzles.anagram.solver import AllAnagrams, Anagram, anagrams


def add_shape_options(parser: Parser) -> None:
    parser.add_argument("--lengths", metavar="8,7", help="the enumeration, as a setter types it")
    parser.add_argument(
        "--pattern", metavar="P", help="the answer's known letters, with ? _ or . for each other"
    )


def add_arguments(parser: Parser) -> None:
    parser.add_argument(
        "letters",
        nargs="+",
        metavar="LETTERS",
        help="the fodder, with _ or ? for an unknown letter; - reads standard input",
    )
    parser.add_argument(
        "--drop", default="", metavar="LETTERS", help="take these out of the fodder"
    )
    add_shape_options(parser)
    parser.add_argument("--clue", metavar="TEXT", help="favour answers related in meaning to this")
    for flag, meaning in (
        ("--max-words", f"the most words (default {DEFAULT_MAX_WORDS}, or as the lengths say)"),
        ("--min-length", "the fewest letters in a word"),
        ("--max-length", "the most letters in a word"),
    ):
        parser.add_argument(flag, type=int, metavar="N", help=meaning)
    for flag, meaning in (
        ("--include", "a word that every result has, taken out of the fodder; may be repeated"),
        ("--exclude", "a word that no result has; may be repeated"),
    ):
        parser.add_argument(flag, action="append", default=[], metavar="WORD", help=meaning)
    parser.add_argument("--count", action="store_true", help="count the anagrams, and list none")
    add_search_options(parser)


def run(arguments: Namespace) -> int:
    results = anagrams(
        given_text(arguments.letters, arguments),
        drop=arguments.drop,
        lengths=arguments.lengths,
        clue=arguments.clue,
        max_words=arguments.max_words,
        min_length=arguments.min_length,
        max_length=arguments.max_length,
        pattern=arguments.pattern,
        include=arguments.include,
        exclude=arguments.exclude,
        count=arguments.count,
        **search_options(arguments),
    )
    if arguments.count:
        return output.show_count(results, arguments)
    if isinstance(results, AllAnagrams):
        pieces = (_as_json(*block) if arguments.json else block.lines for block in results.blocks)
        return output.show_pieces(results, pieces, arguments)
    return output.show(results, arguments, _for_terminal)


def _for_terminal(anagram: Anagram) -> str:
    return output.styled(anagram.text, strong=True) if anagram.listed else anagram.text


def _as_json(lines: bytes, listed: bool) -> bytes:
    """A block at once, since a call to `json` for each line would take longer than the search."""
    # Entries have no control characters, so these are all the escapes that they need.
    texts = lines[:-1].replace(b"\\", b"\\\\").replace(b'"', b'\\"')
    opening, closing = b'{"text": "', b'", "listed": %b}' % output.to_json(listed)
    return opening + texts.replace(b"\n", closing + b", " + opening) + closing
