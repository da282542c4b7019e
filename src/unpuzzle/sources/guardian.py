"""Fetches crosswords from the Guardian's site."""

import html
import json
import os
import re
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
# These number their puzzles in ranges that no other series has reached.
_KNOWN_BY_NUMBER = ("cryptic", "prize", "quick")
_NUMBER = r"(?:no\.? ?|#)?(?P<number>[0-9][0-9,]{0,7})"
_ADDRESS = re.compile(
    r"(?:(?:https?://)?(?:[a-z]+\.)?(?:theguardian\.com|guardian\.co\.uk))?"
    r"/?(?:crosswords/)?(?:series/|accessible/)?"
    r"(?P<series>[a-z]+(?:-[a-z]+)?)(?: crossword)?"
    rf"(?:[/ ]+{_NUMBER}(?:/print)?)?/?(?:[?#].*)?"
)
# The Guardian's older pages used the second name.
_DATA = re.compile(r"""\b(?:props|data-crossword-data)\s*+=\s*+(?:"([^"]*+)"|'([^']*+)')""")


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


def find_paths(text: str) -> list[GuardianPath]:
    """Where to look for a path, an address or a bare number, in order."""
    if found := re.fullmatch(_NUMBER, text.strip().lower()):
        number = int(found["number"].replace(",", ""))
        return [GuardianPath(series, number) for series in _KNOWN_BY_NUMBER]
    path = find_path(text)
    return [path] if path else []


def require_paths(text: str) -> list[GuardianPath]:
    if not (paths := find_paths(text)):
        raise InputError(
            f"{quoted(text)} is not a Guardian crossword: give its number, its address, a path "
            f"such as cryptic/29963, or one of {', '.join(_CURRENT)}"
        )
    return paths


def _page(path: str, budget: Budget) -> str:
    base = os.environ.get("UNPUZZLE_GUARDIAN_URL") or "https://www.theguardian.com"
    return fetch_page(f"{base.rstrip('/')}/crosswords/{path}", _NAME, budget)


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
    link = rf"""href=["']?[^"'\s<>=]*/crosswords/{series}/([0-9]{{1,7}})[/?#"'\s>]"""
    numbers = list(map(int, re.findall(link, page)))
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
    for value in map("".join, _DATA.findall(page)):
        try:
            props = as_object(json.loads(html.unescape(value))) if "entries" in value else {}
        except (ValueError, RecursionError):
            continue
        data = as_object(props.get("data")) or props
        if "entries" in data and "dimensions" in data:
            return json.dumps(data).encode()
    return None
