"""The parser, and the options that commands share."""

import argparse
import os
import re
import sys
from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, NoReturn, TypedDict

from unpuzzle.core.budget import DEFAULT_TIME_LIMIT, Budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.results import DEFAULT_LIMIT

if TYPE_CHECKING:
    from unpuzzle.core.text import Text

_MAX_PIPED_BYTES = 100_000


def _terminal_width() -> int:
    try:
        return min(os.get_terminal_size().columns or 80, 100)
    except OSError:
        return 80


class Parser(argparse.ArgumentParser):
    """Reports a mistake as one line, like any other bad input."""

    def __init__(self, prog: str, description: str, **options: Any) -> None:
        super().__init__(
            prog,
            description=f"{description[0].upper()}{description[1:]}.",
            # An abbreviation that works today could clash with tomorrow's option.
            allow_abbrev=False,
            # Left to find the width itself, argparse imports a tenth of our start-up time.
            formatter_class=partial(argparse.HelpFormatter, width=_terminal_width() - 2),
            **options,
        )
        # Ctrl-C cancels this, where the output must still be finished.
        self.set_defaults(budget=Budget())

    def accept_leading_dash(self, pattern: str) -> None:
        """Take words that match as arguments, as argparse takes negative numbers."""
        self._negative_number_matcher = re.compile(pattern)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())} (see {self.prog} --help)")

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        """Options may stand between the other arguments, though allowing for that is slower."""
        arguments, unread = self.parse_known_args(words)
        if unread and self._subparsers:
            self.error(f"unrecognized arguments: {' '.join(unread)}")
        return self.parse_intermixed_args(words) if unread else arguments


class Actions:
    """A command's own commands, such as `dict list`. Its `run` is `arguments.act`."""

    def __init__(self, parser: Parser, *, required: bool) -> None:
        add_json_option(parser)
        self._all = parser.add_subparsers(
            title="actions", metavar="ACTION", required=required, parser_class=Parser
        )

    def add(self, name: str, act: Callable[[argparse.Namespace], int], summary: str) -> Parser:
        own = self._all.add_parser(name, help=summary, description=summary)
        own.set_defaults(act=act)
        # With a default, this would undo a --json that came before the action.
        add_json_option(own).default = argparse.SUPPRESS
        return own


def add_json_option(parser: argparse._ActionsContainer, remark: str = "") -> argparse.Action:
    meaning = ", ".join(filter(None, ("print one JSON object", remark)))
    return parser.add_argument("--json", action="store_true", help=meaning)


def add_encoding_option(parser: argparse._ActionsContainer) -> None:
    meaning = "of files and standard input, if it is not found unaided"
    parser.add_argument("--encoding", metavar="NAME", help=meaning)


def add_search_options(
    parser: Parser, default_list: str = "full", limit: int = DEFAULT_LIMIT
) -> None:
    add_dictionary_options(parser, f"{default_list} and mine")
    add_amount_options(parser, limit)


def add_dictionary_options(parser: Parser, default: str) -> None:
    group = parser.add_argument_group("dictionary")
    group.add_argument(
        "--dict",
        action="append",
        metavar="NAME_OR_FILE",
        help=f"search only this dictionary, not {default}; may be repeated",
    )
    group.add_argument(
        "--leave-out",
        action="append",
        default=[],
        metavar="KINDS",
        help="any of proper, abbreviations, foreign, offensive and phrases, between commas",
    )
    add_encoding_option(group)


def add_amount_options(parser: Parser, limit: int = DEFAULT_LIMIT) -> None:
    parser.set_defaults(usual_limit=limit)
    group = parser.add_argument_group("search and output")
    amount = group.add_mutually_exclusive_group()
    amount.add_argument("--limit", type=int, metavar="N", help=f"show N results (default {limit})")
    amount.add_argument("--all", action="store_true", help="stream every result, in any order")
    group.add_argument(
        "--time-limit",
        type=float,
        metavar="SECONDS",
        help=f"default {DEFAULT_TIME_LIMIT:g} for a ranked search, and otherwise none",
    )
    add_json_option(group)


class SearchOptions(TypedDict):
    dictionary: list[str] | None
    leave_out: list[str]
    encoding: str | None
    limit: int | None
    time_limit: float | None
    budget: Budget


def limit_of(arguments: argparse.Namespace) -> int | None:
    limit: int = arguments.usual_limit if arguments.limit is None else arguments.limit
    return None if arguments.all else limit


def add_seed_option(parser: Parser) -> None:
    parser.add_argument("--seed", type=int, metavar="N", help="repeat an earlier run's choices")


def search_options(arguments: argparse.Namespace) -> SearchOptions:
    return SearchOptions(
        dictionary=arguments.dict,
        leave_out=arguments.leave_out,
        encoding=arguments.encoding,
        limit=limit_of(arguments),
        time_limit=arguments.time_limit,
        budget=arguments.budget,
    )


def given_text(words: Sequence[str], arguments: argparse.Namespace) -> str:
    """The words as one text, or standard input for a lone `-`."""
    return " ".join(piped_text(arguments).split() if list(words) == ["-"] else words)


def piped_text(arguments: argparse.Namespace) -> str:
    from unpuzzle.cli.output import note

    text = _read("-", arguments, _MAX_PIPED_BYTES)
    for remark in text.notes:
        note(remark)
    return text.content


def add_long_text(parser: Parser) -> None:
    parser.add_argument("text", nargs="*", metavar="TEXT", help="or standard input, with - or none")
    parser.add_argument("--file", metavar="FILE", help="read the text from a file")


def long_text(arguments: argparse.Namespace) -> "Text":
    """With its line breaks, from wherever the options of `add_long_text` say."""
    from unpuzzle.core.text import Text
    from unpuzzle.puzzles.given import MAX_LONG_TEXT

    if arguments.text and arguments.file:
        raise InputError("give either the text or --file, not both")
    if arguments.text not in ([], ["-"]):
        return Text(" ".join(arguments.text))
    if not arguments.text and not arguments.file and sys.stdin.isatty():
        raise InputError("give the text, or --file, or pipe it in")
    # No encoding takes more than four bytes for a character.
    return _read(arguments.file or "-", arguments, 4 * MAX_LONG_TEXT)


def _read(path: str, arguments: argparse.Namespace, max_bytes: int) -> "Text":
    from unpuzzle.core.text import read_text

    if path == "-" and "-" in (getattr(arguments, "dict", None) or ()):
        raise InputError("standard input cannot be both the text and the dictionary")
    return read_text(path, max_bytes=max_bytes, encoding=arguments.encoding)
