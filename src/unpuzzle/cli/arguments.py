"""The parser, and the arguments that it makes from an operation's options."""

import argparse
import os
import re
from collections.abc import Callable, Sequence
from functools import partial

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.quick_typing import Any, NoReturn
from unpuzzle.operations.declaration import (
    FILE,
    FLAG,
    LONG_TEXT,
    ONE_WORD,
    SMALL_FILE,
    WORDS,
    Operation,
    Option,
)
from unpuzzle.operations.shared_options import ENCODING

# Does what the arguments ask, and returns the exit status.
Act = Callable[[argparse.Namespace], int]

# One that starts with a dash, and is unlike a mistyped flag.
_DASHED_PATTERN = r"-[^-]|---|--[^-=]{1,2}(-.{0,2})?$|--[^=]*(--|-$|[?.*])"
_PIPING = {
    WORDS: "- reads standard input",
    LONG_TEXT: "or standard input, with - or none",
    FILE: "a file, a sample's name, or - for standard input",
    SMALL_FILE: "- reads standard input",
}


def flag_for(name: str) -> str:
    return "--dict" if name == "dictionary" else f"--{name.replace('_', '-')}"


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
        self._takes_a_pattern = False
        # Ctrl-C cancels this, where the output must still be finished.
        self.set_defaults(budget=Budget(), operation=None)

    def error(self, message: str) -> NoReturn:
        raise InputError(f"{' '.join(message.split())} (see {self.prog} --help)")

    def read(self, words: Sequence[str]) -> argparse.Namespace:
        """Options may stand between the other arguments, though allowing for that is slower."""
        if self._takes_a_pattern and any(
            word[:1] == "-" and word not in self._option_string_actions for word in words
        ):
            # argparse takes words that match this as arguments, as it does negative numbers.
            self._negative_number_matcher = re.compile(_DASHED_PATTERN)
        arguments, unread = self.parse_known_args(words)
        if unread and self._subparsers:
            self.error(f"unrecognized arguments: {' '.join(unread)}")
        return self.parse_intermixed_args(words) if unread else arguments

    def add_json(self, default: object = False) -> None:
        self.add_argument(
            "--json", action="store_true", default=default, help="print one JSON object"
        )

    def offer(self, operation: Operation, act: Act, json_default: object = False) -> None:
        self.set_defaults(operation=operation, act=act)
        ways = {option.given_as for option in operation.options}
        names = {option.name for option in operation.options}
        self._takes_a_pattern = "pattern" in names
        amount = self.add_mutually_exclusive_group() if "all" in names else self
        for option in operation.options:
            name = flag_for(option.name) if option.given_as == FLAG else option.name
            (amount if name in ("--limit", "--all") else self).add_argument(name, **_terms(option))
        if LONG_TEXT in ways:
            self.add_argument("--file", metavar="FILE", help="read the text from a file")
        if "encoding" not in names and not ways.isdisjoint(_PIPING):
            self.add_argument("--encoding", **_terms(ENCODING))
        self.add_json(json_default)

    def offer_actions(self, acts: Sequence[tuple[Operation, Act]], *, required: bool) -> None:
        """A command's own commands, such as `dict list`."""
        self.add_json()
        actions = self.add_subparsers(title="actions", metavar="ACTION", required=required)
        for operation, act in acts:
            name, summary = operation.name.split()[1], operation.summary
            own = actions.add_parser(name, help=summary, description=summary)
            # With a default, its --json would undo one that came before the action.
            own.offer(operation, act, argparse.SUPPRESS)


def _terms(option: Option) -> dict[str, Any]:
    """An argument that is not given is None, which leaves it to the function."""
    least, most = option.bounds or (None, None)
    is_flag = option.given_as == FLAG
    remarks = (
        option.help,
        f"from {least} to {most}" if most else "",
        f"default {option.default}" if option.default else "",
        "may be repeated" if is_flag and option.kind is list else _PIPING.get(option.given_as),
    )
    terms: dict[str, Any] = {"help": "; ".join(filter(None, remarks)), "metavar": option.metavar}
    if not is_flag:
        terms["metavar"] = option.metavar or (
            "FILE" if option.given_as == FILE else option.name.upper()
        )
        if option.given_as in (ONE_WORD, FILE, SMALL_FILE):
            return terms if option.required else terms | {"nargs": "?"}
        return terms | {"nargs": "+" if option.required and option.given_as == WORDS else "*"}
    terms["dest"] = option.name
    if option.kind is bool:
        return {"help": option.help, "action": "store_true"}
    if option.kind is list:
        return terms | {"action": "append"}
    if option.choices:
        return terms | {"type": str.lower, "choices": list(option.choices)}
    return terms | {
        "type": option.kind,
        "metavar": option.metavar or ("N" if option.kind is int else None),
    }
