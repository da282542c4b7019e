"""Text with a little HTML in it, as clues have.

It is read into runs of styled text, and no HTML is kept, so there is nothing to sanitise later.
"""

import html
import re
from html.parser import HTMLParser
from typing import NamedTuple

_STYLES = {"i": "i", "em": "i", "b": "b", "strong": "b", "sub": "sub", "sup": "sup"}
_WRAPPERS = ("span", "font", "a", "u", "small", "big")
_LINE_BREAKS = ("br", "p", "div")
# Any other < or & is part of the text, as in "<sigh>" and "cut&copy", though HTML would take it.
_LITERAL = re.compile(
    rf"<(?!/?({'|'.join([*_STYLES, *_WRAPPERS, *_LINE_BREAKS])})(\s[^<>]*=[^<>]*|\s*/?)>)"
    r"|&(?!(#\d{1,7}|#x[0-9a-f]{1,6}|\w{2,31});)",
    re.IGNORECASE,
)
_UNPRINTABLE = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Span(NamedTuple):
    text: str
    styles: tuple[str, ...] = ()  # of i, b, sub and sup


Marked = tuple[Span, ...]


def printable(text: str) -> str:
    return _UNPRINTABLE.sub("", text)


class _Reader(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.spans: list[Span] = []
        self._styles: set[str] = set()

    def handle_data(self, data: str) -> None:
        if text := printable(data):
            self.spans.append(Span(text, tuple(sorted(self._styles))))

    def handle_starttag(self, tag: str, attrs: object) -> None:
        self.handle_endtag(tag)
        if tag in _STYLES:
            self._styles.add(_STYLES[tag])

    # <br/> is one break, not two.
    handle_startendtag = handle_starttag

    def handle_endtag(self, tag: str) -> None:
        self._styles.discard(_STYLES.get(tag, ""))
        if tag in _LINE_BREAKS and self.spans:
            self.spans.append(Span("\n"))


def read_markup(source: str) -> Marked:
    reader = _Reader()
    reader.feed(_LITERAL.sub(lambda found: html.escape(found[0]), source.strip()))
    reader.close()
    return tuple(reader.spans)


def plain(marked: Marked) -> str:
    """The text alone, on one line."""
    return " ".join("".join(span.text for span in marked).split())
