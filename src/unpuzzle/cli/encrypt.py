"""`unpuzzle encrypt`."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import (
    Parser,
    add_encoding_option,
    add_json_option,
    add_long_text,
    add_seed_option,
    long_text,
)
from unpuzzle.puzzles.cryptogram.encrypt import encrypt


def add_arguments(parser: Parser) -> None:
    add_long_text(parser)
    parser.add_argument("--keyword", metavar="WORD", help="start the cipher alphabet with this")
    parser.add_argument("--no-spaces", action="store_true", help="keep only the letters")
    parser.add_argument("--groups", action="store_true", help="the same, in groups of five")
    parser.add_argument("--show-key", action="store_true", help="give the key too, as a note")
    add_encoding_option(parser)
    add_json_option(parser, "with the key")
    add_seed_option(parser)


def run(arguments: Namespace) -> int:
    text = long_text(arguments)
    results = encrypt(
        text.content.rstrip("\n"),
        keyword=arguments.keyword,
        no_spaces=arguments.no_spaces,
        groups=arguments.groups,
        seed=arguments.seed,
    )
    notes = [*text.notes, *results.notes]
    if arguments.show_key:
        key = results[0].key
        notes.append(f"the key, as CODED=PLAIN, is {''.join(key)}={''.join(key.values())}")
    return output.show_all(results, arguments, notes)
