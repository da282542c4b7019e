"""Text with a little HTML in it, as clues have.

It is read into runs of styled text, and no HTML is kept, so there is nothing to sanitise later.
"""

import html
import re
from typing import NamedTuple

_STYLES = {"i": "i", "em": "i", "b": "b", "strong": "b", "sub": "sub", "sup": "sup"}
_WRAPPERS = ("span", "font", "a", "u", "small", "big")
_LINE_BREAKS = ("br", "p", "div")
# Any other < or & is part of the text, as in "<sigh>" and "cut&copy", though HTML would take it.
_TAG = re.compile(
    rf"<(/?)({'|'.join([*_STYLES, *_WRAPPERS, *_LINE_BREAKS])})"
    r"""(?:\s[^<>=]*+=(?>(?:"[^"<]*+"|[^<>])*)|\s*+/?)>""",
    re.IGNORECASE,
)
_ENTITY = re.compile(r"&(?:#\d{1,7}|#x[0-9a-f]{1,6}|\w{2,31});", re.IGNORECASE)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Span(NamedTuple):
    text: str
    styles: tuple[str, ...] = ()  # of i, b, sub and sup


Marked = tuple[Span, ...]


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


def read_markup(source: str) -> Marked:
    spans: list[Span] = []
    styles: set[str] = set()
    pieces = ["", "", *_TAG.split(source.strip())]
    for closes, tag, text in zip(pieces[::3], pieces[1::3], pieces[2::3], strict=True):
        if style := _STYLES.get(tag.lower()):
            styles = styles - {style} if closes else styles | {style}
        elif tag.lower() in _LINE_BREAKS and spans:
            spans.append(Span("\n"))
        if text := printable(_ENTITY.sub(lambda found: html.unescape(found[0]), text)):
            spans.append(Span(text, tuple(sorted(styles))))
    return tuple(spans)


def plain(marked: Marked) -> str:
    """The text alone, on one line."""
    return " ".join("".join(span.text for span in marked).split())
