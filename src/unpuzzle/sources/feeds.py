"""Reads quotations from an RSS or Atom feed."""

import io
import os
import re
from html.parser import HTMLParser
from typing import Any

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.sources.network import SourceError, fetch_budget, fetch_bytes

QUOTATIONS_PAGE = "https://feeds.feedburner.com/quotationspage/qotd"

_BLOCKS = ("p", "br", "div", "blockquote", "li", "cite", "footer")
_MOST_MARKUP = 20_000  # far more than any puzzle needs; Python's parser is slow on more
_LONGEST_NAME = 6
_HEADING = re.compile(r"\d|@|:|\b(?:quotes?|quotations?|of the day|daily|today)\b", re.I)
_QUOTED = re.compile(r'["“]([^"“”]+)["”]')
# Only after a sentence has ended does a dash bring in an author.
_ATTRIBUTED = re.compile(r"(.+[.!?…\"”'’]) ?(?:--?|[—―–~]) ?([A-Z].{0,80})")


def feed_address(given: str | None = None) -> str:
    address = given or os.environ.get("UNPUZZLE_FEED_URL") or QUOTATIONS_PAGE
    if not re.match(r"https?://[^\s/]", address, re.I):
        raise InputError(f"the feed's address must start with https://, unlike {quoted(address)}")
    return address


def fetch_feed(address: str) -> list[str]:
    return parse_feed(fetch_bytes(address, "the feed's site", fetch_budget()))


def parse_feed(data: bytes) -> list[str]:
    """Each quotation on one line, with any author on a second."""
    import feedparser

    try:
        # Given anything but a stream, feedparser may take it as a path or an address.
        feed = feedparser.parse(io.BytesIO(data), resolve_relative_uris=False)
    except (ValueError, OverflowError, AssertionError):
        raise SourceError("the feed is too badly formed to be read") from None
    if not feed.get("version") and not feed.entries:
        raise SourceError("the feed's address gave something that is neither RSS nor Atom")
    return list(dict.fromkeys(filter(None, map(_quotation, feed.entries))))


def _quotation(entry: Any) -> str:
    """Most such feeds put the author in the title, and some put the quotation there."""
    title = _text_of(entry.get("title_detail"))
    bodies = map(_text_of, [entry.get("summary_detail"), *entry.get("content", ())])
    body = next(filter(None, bodies), "")
    if not body or (_is_name(body) and not _is_name(title) and not _HEADING.search(title)):
        title, body = body, title
    names = [title if title.rstrip(". …") not in body else "", entry.get("author", "")]
    if (found := _ATTRIBUTED.fullmatch(body)) and _is_name(found[2]):
        body, names = found[1], [found[2]]
    if found := _QUOTED.fullmatch(body):
        body = found[1].strip()
    author = next(filter(_is_name, names), "")
    return f"{body}\n— {author}" if body and author else body


def _is_name(text: str) -> bool:
    words = text.split()
    if not 0 < len(words) <= _LONGEST_NAME or _HEADING.search(text):
        return False
    return words[0][0].isupper() and words[-1][0].isupper()


def _text_of(detail: Any) -> str:
    text = detail.get("value", "")[:_MOST_MARKUP] if detail else ""
    if text and "html" in detail.get("type", ""):
        text = "".join(_Prose(text).pieces)
    return " ".join(text.split())


class _Prose(HTMLParser):
    def __init__(self, markup: str) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self._in_footer = False
        self.feed(markup)
        self.close()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        # FeedBurner adds a row of links to the end of each item.
        self._in_footer |= ("class", "feedflare") in attrs
        self.handle_endtag(tag)

    def handle_endtag(self, tag: str) -> None:
        self.pieces += " " if tag in _BLOCKS else ""

    def handle_data(self, data: str) -> None:
        self.pieces += [] if self._in_footer else [data]
