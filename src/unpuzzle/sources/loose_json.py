"""Reading JSON that was written by many hands, in which any field may be missing or mistyped."""

from typing import Any

from unpuzzle.core.text import without_colours
from unpuzzle.puzzles.crossword.markup import plain, printable, read_markup

JsonObject = dict[str, Any]


def as_object(value: object) -> JsonObject:
    return value if isinstance(value, dict) else {}


def as_list(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def as_text(value: object) -> str:
    if isinstance(value, float) and value.is_integer():
        value = int(value)  # some tools save 12 as 12.0
    is_text = isinstance(value, str | int) and not isinstance(value, bool)
    return printable(without_colours(str(value))).strip() if is_text else ""


def as_line(value: object) -> str:
    """Text that may have HTML in it, as one plain line."""
    return plain(read_markup(as_text(value)))


def as_number(value: object, default: int = -1) -> int:
    text = as_text(value)
    return int(text) if text.isdecimal() and len(text) < 20 else default
