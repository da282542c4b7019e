"""Fetches crosswords from the Guardian's site."""

import json
import os
import re
from html.parser import HTMLParser
from typing import NamedTuple

from unpuzzle.core.budget import Budget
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
_DEPARTED = ("everyman", "speedy", "azed")
_CURRENT = [series for series in SERIES if series not in (*_DEPARTED, "genius")]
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
            f"cryptic/29963, or one of {', '.join(_CURRENT)}"
        )
    return path


def _page(path: str, budget: Budget) -> str:
    base = os.environ.get("UNPUZZLE_GUARDIAN_URL") or "https://www.theguardian.com"
    return fetch_page(f"{base.rstrip('/')}/crosswords/{path}", _NAME, budget)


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


def _require_online(path: GuardianPath) -> None:
    if path.series == "genius":
        raise InputError(f"{_NAME} has no online grid for the Genius, so it cannot be opened here")
    if path.series in _DEPARTED and path.number is None:
        raise InputError(
            f"{_departure(path)}, so it has no newest there; an earlier one opens by its number"
        )


def _departure(path: GuardianPath) -> str:
    return f"{path.series.capitalize()} left {_NAME} in April 2025"


def newest(series: str, budget: Budget) -> GuardianPath:
    _require_online(GuardianPath(series))
    try:
        page = _page(f"series/{_SERIES_PAGES.get(series, series)}", budget)
    except NotFound:
        page = _page(series, budget)
    link = re.compile(rf"/crosswords/{series}/([0-9]{{1,7}})(?:[/?#]|$)")
    numbers = [int(found[1]) for href in _Page(page).links if (found := link.search(href))]
    if not numbers:
        raise SourceError(f"{_NAME}'s {series} page links to no puzzle; it may have changed")
    return GuardianPath(series, max(numbers))


def fetch_crossword(path: GuardianPath, budget: Budget) -> bytes:
    """The puzzle's data, as JSON."""
    _require_online(path)
    try:
        page = _page(str(path), budget)
    except NotFound:
        why = f"; {_departure(path)}" if path.series in _DEPARTED else ""
        raise NotFound(f"{_NAME} has no crossword at {path}{why}") from None
    if not (puzzle := puzzle_in(page)):
        raise SourceError(f"there is no puzzle in {_NAME}'s page for {path}; it may have changed")
    return puzzle


def puzzle_in(page: str) -> bytes | None:
    try:
        props = as_object(json.loads(_Page(page).puzzle or ""))
    except (ValueError, RecursionError, AssertionError):
        return None
    data = as_object(props.get("data")) or props
    return json.dumps(data).encode() if "entries" in data else None
