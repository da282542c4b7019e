"""The errors that cross layers, and the wording of messages."""

from collections.abc import Callable


class InputError(ValueError):
    """The input cannot be used. The message is one line that names the cause."""


class OutOfTime(Exception):
    """A search's budget ran out. `Results` turns this into `stopped == "time"`."""


def plural(number: int, noun: str) -> str:
    """`1 letter`, `2 letters`, `3 entries`."""
    nouns = f"{noun[:-1]}ies" if noun.endswith("ry") else f"{noun}s"
    return f"{number:,} {noun if number == 1 else nouns}"


def quoted(text: str, width: int = 60) -> str:
    """A user's text, made short and printable enough for a one-line message."""
    shown = "".join(char if char.isprintable() else " " for char in text[:width])
    return f'"{shown}{"..." if len(text) > width else ""}"'


def worded(message: str, name_of: Callable[[str], str | None] = lambda _: None) -> str:
    """A message, with the options that it names called what one face calls them.

    A message names an option as the library does, in backticks, and after any quoted text. Advice
    after a semicolon is left out if the face has no such option.
    """
    if "`" not in message:
        return message
    import re

    def named(found: re.Match[str]) -> str:
        return name_of(found[1]) or found[1].replace("_", " ")

    before, mark, after = message.rpartition('"')
    option = re.compile("`([a-z_]+)`")
    cause, *advice = after.split("; ")
    usable = [each for each in advice if all(map(name_of, option.findall(each)))]
    return before + mark + option.sub(named, "; ".join([cause, *usable]))


def require_between(name: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {value!r}")


def require_positive(name: str, value: int | None) -> None:
    if value is not None and (not isinstance(value, int) or value < 1):
        raise InputError(f"{name} must be a whole number, 1 or more, not {value!r}")
