"""Fetches crosswords from the Guardian's site."""

import json
import os
import re
from html.parser import HTMLParser
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.sources.loose_json import as_object
from unpuzzle.sources.network import NotFound, SourceError, fetch_page

SERIES = (
    "cryptic",
    "prize",
    "quiptic",
    "everyman",
    "quick",
    "quick-cryptic",
    "speedy",
    "sunday-quick",
    "weekend",
    "mini",
    "special",
    "genius",
    "azed",
)

_NAME = "the Guardian"
_SERIES_PAGES = {"weekend": "weekend-crossword", "mini": "mini-crossword"}
# Saturday's prize puzzle takes its number from the cryptics' sequence.
_SHARED_NUMBERS = {"cryptic": "prize", "prize": "cryptic"}
_ADDRESS = re.compile(
    r"(?:(?:https?://)?(?:[a-z]+\.)?(?:theguardian\.com|guardian\.co\.uk))?"
    r"/?(?:crosswords/)?(?:series/|accessible/)?"
    r"(?P<series>[a-z]+(?:-[a-z]+)?)(?:[/ ]+(?P<number>[0-9][0-9,]{0,7})(?:/print)?)?/?(?:[?#].*)?"
)


class GuardianPath(NamedTuple):
    series: str
    number: int | None = None  # None for the newest

    def __str__(self) -> str:
        return self.series if self.number is None else f"{self.series}/{self.number}"

    def twin(self) -> "GuardianPath | None":
        """Where else a puzzle with this number may be."""
        series = _SHARED_NUMBERS.get(self.series)
        return self._replace(series=series) if series else None


def find_path(text: str) -> GuardianPath | None:
    """Reads `cryptic/29963`, `cryptic` or a pasted address, of which only the path is used."""
    found = _ADDRESS.fullmatch(text.strip().lower())
    if found is None or (series := found["series"].removesuffix("-crossword")) not in SERIES:
        return None
    return GuardianPath(series, int(found["number"].replace(",", "")) if found["number"] else None)


def require_path(text: str) -> GuardianPath:
    path = find_path(text)
    if path is None:
        raise InputError(
            f"{quoted(text)} is not a Guardian crossword: give its address, a path such as "
            f"cryptic/29963, or one of {', '.join(SERIES)}"
        )
    return path


def _page(path: str) -> str:
    base = os.environ.get("UNPUZZLE_GUARDIAN_URL") or "https://www.theguardian.com"
    return fetch_page(f"{base.rstrip('/')}/crosswords/{path}", _NAME)


class _Page(HTMLParser):
    def __init__(self, page: str) -> None:
        super().__init__()
        self.links: list[str] = []
        self.puzzle: str | None = None
        self.feed(page)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        attributes = dict(attrs)
        if tag == "a":
            self.links.append(attributes.get("href") or "")
        elif tag == "gu-island" and attributes.get("name") == "CrosswordComponent":
            self.puzzle = attributes.get("props")
        elif "data-crossword-data" in attributes:
            self.puzzle = attributes["data-crossword-data"]


def newest(series: str) -> GuardianPath:
    try:
        page = _page(f"series/{_SERIES_PAGES.get(series, series)}")
    except NotFound:
        page = _page(series)
    link = re.compile(rf"/crosswords/{series}/([0-9]{{1,7}})(?:[/?#]|$)")
    numbers = [int(found[1]) for href in _Page(page).links if (found := link.search(href))]
    if not numbers:
        raise SourceError(f"{_NAME}'s {series} page links to no puzzle; it may have changed")
    return GuardianPath(series, max(numbers))


def fetch_crossword(path: GuardianPath) -> bytes:
    """The puzzle's data, as JSON."""
    try:
        page = _page(str(path))
    except NotFound:
        raise NotFound(f"{_NAME} has no crossword at {path}") from None
    try:
        props = as_object(json.loads(_Page(page).puzzle or ""))
    except (ValueError, RecursionError, AssertionError):
        props = {}
    data = as_object(props.get("data")) or props
    if "entries" not in data:
        raise SourceError(f"there is no puzzle in {_NAME}'s page for {path}; it may have changed")
    return json.dumps(data).encode()
