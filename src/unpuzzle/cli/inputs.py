"""Runs an operation on the command's arguments, first reading any that are piped or in a file."""

import sys
from argparse import Namespace

from unpuzzle.core.errors import InputError
from unpuzzle.core.quick_typing import TYPE_CHECKING, Any
from unpuzzle.core.results import Results
from unpuzzle.operations.declaration import FILE, LONG_TEXT, SMALL_FILE, WORDS, Operation

if TYPE_CHECKING:
    from unpuzzle.core.text import Text

_MAX_PIPED_BYTES = 100_000


def run(arguments: Namespace, max_piped: int = _MAX_PIPED_BYTES) -> Results[Any]:
    """Afterwards, the arguments hold the texts that were read."""
    operation: Operation = arguments.operation
    given, notes = vars(arguments), list[str]()
    for option in operation.options:
        value = given[option.name]
        if option.given_as == FILE:
            from unpuzzle.sources.logic_file import text_of

            value, notes[:] = text_of(value, arguments.encoding)
        elif option.given_as == SMALL_FILE:
            from unpuzzle.sources.codeword_file import read_codeword_file

            _require_one_piped(value, arguments)
            value, notes[:] = read_codeword_file(value, arguments.encoding)
        elif option.given_as == LONG_TEXT:
            value, notes[:] = _long_text(value, arguments)
        elif option.given_as == WORDS:
            if value == ["-"]:
                text, notes[:] = _read("-", arguments, max_piped)
                value = text.split("\n" if option.kind is list else None) or [""]
            if option.kind is not list:
                value = " ".join(value) if value else None
        given[option.name] = value
    results = operation.run(given, arguments.budget)
    results.notes[:0] = notes
    return results


def _long_text(words: list[str], arguments: Namespace) -> "Text":
    from unpuzzle.core.text import Text
    from unpuzzle.puzzles.given import MAX_LONG_TEXT

    if words and arguments.file:
        raise InputError("give either the text or --file, not both")
    if words not in ([], ["-"]):
        return Text(" ".join(words))
    if not words and not arguments.file and (sys.stdin is None or sys.stdin.isatty()):
        raise InputError("give the text, or --file, or pipe it in")
    # No encoding takes more than four bytes for a character.
    return _read(arguments.file or "-", arguments, 4 * MAX_LONG_TEXT)


def _read(path: str, arguments: Namespace, max_bytes: int) -> "Text":
    from unpuzzle.core.text import read_text

    _require_one_piped(path, arguments)
    return read_text(path, max_bytes=max_bytes, encoding=arguments.encoding)


def _require_one_piped(path: str, arguments: Namespace) -> None:
    if path == "-" and "-" in (getattr(arguments, "dictionary", None) or ()):
        raise InputError("standard input cannot be both the text and the dictionary")
