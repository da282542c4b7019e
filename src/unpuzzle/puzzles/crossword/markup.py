"""Text with a little HTML in it, as clues have.

It is read into runs of styled text, and no HTML is kept, so there is nothing to sanitise later.
"""

import html
import re
from typing import NamedTuple

_STYLES = {"i": "i", "em": "i", "b": "b", "strong": "b", "sub": "sub", "sup": "sup"}
_WRAPPERS = ("span", "font", "a", "u", "small", "big")
_LINE_BREAKS = ("br", "p", "div")
# Anything else in angle brackets is part of the text, as in "<sigh>".
_TAG = re.compile(
    rf"<(/?)({'|'.join([*_STYLES, *_WRAPPERS, *_LINE_BREAKS])})(?:\s[^<>]*=[^<>]*|\s*/?)>", re.I
)
_ENTITY = re.compile(r"&(#\d{1,7}|#x[0-9a-f]{1,6}|\w{2,31});", re.I)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Span(NamedTuple):
    text: str
    styles: tuple[str, ...] = ()  # of i, b, sub and sup


Marked = tuple[Span, ...]


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def read_markup(source: str) -> Marked:
    spans = []
    open_styles: set[str] = set()
    pieces = _TAG.split(source.strip())
    for at in range(0, len(pieces), 3):
        if text := printable(_ENTITY.sub(lambda entity: html.unescape(entity[0]), pieces[at])):
            spans.append(Span(text, tuple(sorted(open_styles))))
        if at + 1 < len(pieces):
            closing, name = pieces[at + 1], pieces[at + 2].lower()
            if name in _STYLES:
                (open_styles.discard if closing else open_styles.add)(_STYLES[name])
            elif name in _LINE_BREAKS and spans:
                spans.append(Span("\n"))
    return tuple(spans)


def plain(marked: Marked) -> str:
    """The text alone, on one line."""
    return " ".join("".join(span.text for span in marked).split())
