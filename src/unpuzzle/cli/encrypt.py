"""`unpuzzle encrypt`."""

import sys
from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_seed_option
from unpuzzle.core.errors import InputError
from unpuzzle.core.text import STANDARD_INPUT, Text, read_text
from unpuzzle.puzzles.cryptogram.encrypting import MAX_CHARACTERS, encrypt


def add_arguments(parser: Parser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="or standard input, with - or none")
    parser.add_argument("--file", metavar="F", help="read the text from a file")
    parser.add_argument("--keyword", metavar="WORD", help="start the cipher alphabet with this")
    parser.add_argument("--no-spaces", action="store_true", help="keep only the letters")
    parser.add_argument("--groups", action="store_true", help="the same, in groups of five")
    parser.add_argument("--show-key", action="store_true", help="give the key too, as a note")
    parser.add_argument(
        "--encoding", metavar="NAME", help="of the file, if it is not found unaided"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object, with the key")
    add_seed_option(parser)


def run(arguments: Namespace) -> int:
    text = _read(arguments)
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
    return output.show_all(results, arguments.json, notes)


def _read(arguments: Namespace) -> Text:
    if arguments.text and arguments.file:
        raise InputError("give either the text or --file, not both")
    if arguments.text not in ([], [STANDARD_INPUT]):
        return Text(" ".join(arguments.text))
    if not arguments.text and not arguments.file and sys.stdin.isatty():
        raise InputError("give the text, or --file, or pipe it in")
    path = arguments.file or STANDARD_INPUT
    return read_text(path, max_bytes=MAX_CHARACTERS, encoding=arguments.encoding)
