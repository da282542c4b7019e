"""The errors that cross layers."""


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


def require_between(name: str, value: int, least: int, most: int) -> None:
    if not isinstance(value, int) or not least <= value <= most:
        raise InputError(f"{name} must be from {least} to {most}, not {value!r}")


def require_positive(name: str, value: int | None) -> None:
    if value is not None and (not isinstance(value, int) or value < 1):
        raise InputError(f"{name} must be a whole number, 1 or more, not {value!r}")
