"""`unpuzzle anagram`, which can also count, and write millions of lines."""

from argparse import Namespace

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.cli.inputs import run
from unpuzzle.operations.anagram import ANAGRAM
from unpuzzle.puzzles.anagram.records import NextWord
from unpuzzle.puzzles.anagram.solver import AllAnagrams


def add_arguments(parser: Parser) -> None:
    parser.offer(ANAGRAM, _act)


def _act(arguments: Namespace) -> int:
    results = run(arguments)
    if arguments.count:
        return output.show_count(results, arguments)
    if arguments.next:
        return output.show(results, arguments, _with_what_is_left)
    if isinstance(results, AllAnagrams):
        pieces = (_as_json(*block) if arguments.json else block.lines for block in results.blocks)
        return output.show_pieces(results, pieces, arguments)
    return output.show(results, arguments)


def _with_what_is_left(word: NextWord) -> str:
    rest = f"leaves {word.left.upper()}, as in {word.completion}" if word.left else "uses them all"
    return output.with_remark(word.text, rest)


def _as_json(lines: bytes, listed: bool) -> bytes:
    """A block at once, since a call to `json` for each line would take longer than the search."""
    # Entries have no control characters, so these are all the escapes that they need.
    texts = lines[:-1].replace(b"\\", b"\\\\").replace(b'"', b'\\"')
    opening, closing = b'{"text": "', b'", "listed": %b}' % output.to_json(listed)
    return opening + texts.replace(b"\n", closing + b", " + opening) + closing
