"""Where the Cryptoquote game's quotations are: fortune files, and the feed as last fetched."""

import json
import os
import re
from collections.abc import Sequence
from contextlib import suppress
from datetime import datetime
from itertools import chain, count
from typing import NamedTuple

from unpuzzle.core.atomic import write_atomically, write_beside
from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.core.folders import data_folder
from unpuzzle.core.text import decode_text
from unpuzzle.puzzles.games.cryptoquote import FEWEST_LETTERS, MOST_LETTERS, makes_a_puzzle
from unpuzzle.sources import feeds, fortunes
from unpuzzle.sources.network import SourceError
from unpuzzle.store.database import StoreError

_MOST_FROM_FEED = 12
_WANTED = f"prose of {FEWEST_LETTERS} to {MOST_LETTERS} letters, from A to Z"


class Fetched(NamedTuple):
    address: str
    when: str
    quotations: list[str]


class Quotations:
    """The feed and the places of fortune files are settings, which no request can change."""

    def __init__(self, feed: str | None = None, places: Sequence[str] = ()) -> None:
        self.feed = feeds.feed_address(feed)
        named = filter(None, os.environ.get("UNPUZZLE_FORTUNES", "").split(os.pathsep))
        self._places = [*places] or [*named] or [*filter(os.path.isdir, fortunes.USUAL_FOLDERS)]
        self._kept = fortunes_folder()
        self._fetched = os.path.join(data_folder(), "feed.json")
        # A misspelt path is best named as the server starts.
        fortunes.fortune_files(self._places)

    def kept_files(self) -> dict[str, str]:
        return fortunes.fortune_files(filter(os.path.isdir, [self._kept]))

    def files(self) -> dict[str, str]:
        return fortunes.fortune_files(filter(os.path.exists, [self._kept, *self._places]))

    def fortunes_in(self, name: str) -> list[str]:
        return fortunes.read_fortunes(_path_of(name, self.files()))

    def keep_file(self, filename: str, data: bytes) -> tuple[str, list[str]]:
        """Returns the name under which it is kept, and notes on what it holds."""
        if filename.endswith(".dat"):
            raise InputError(fortunes.INDEX_GIVEN)
        text = decode_text(data, quoted(filename))
        found = fortunes.parse_fortunes(text.content)
        if not (usable := sum(map(makes_a_puzzle, found))):
            raise InputError(
                f"nothing in {quoted(filename)} makes a puzzle: it needs {_WANTED}, "
                "with a line of one % between fortunes"
            )
        name, _ = _keep(filename, text.content.encode(errors="replace"), replace=False)
        return name, [
            f"{name} is kept: {usable:,} of its {plural(len(found), 'fortune')} can be played",
            *text.notes,
        ]

    def remove_file(self, name: str) -> None:
        with suppress(FileNotFoundError):
            os.unlink(_path_of(name, self.kept_files()))

    def fetch(self) -> None:
        """The one thing here that uses the network."""
        usable = list(filter(makes_a_puzzle, feeds.fetch_feed(self.feed)))[:_MOST_FROM_FEED]
        if not usable:
            raise SourceError(f"nothing in the feed makes a puzzle: it needs {_WANTED}")
        now = datetime.now()
        fetched = Fetched(self.feed, f"{now.day} {now:%B %Y at %H:%M}", usable)
        _write(self._fetched, json.dumps(fetched._asdict()).encode())

    def fetched(self) -> Fetched | None:
        with suppress(OSError, ValueError, TypeError), open(self._fetched, "rb") as file:
            fetched = Fetched(**json.load(file))
            return fetched if fetched.address == self.feed else None
        return None


def fortunes_folder() -> str:
    return os.path.join(data_folder(), "fortunes")


def restore_fortunes(filename: str, content: bytes, replace: bool) -> str:
    """Says what it did, if anything."""
    name, is_new = _keep(filename, content, replace)
    return f"restored the fortune file {name}" if is_new else ""


def _keep(filename: str, content: bytes, replace: bool) -> tuple[str, bool]:
    """Its name, and whether it is new. One that differs from its namesake gets another name."""
    words = re.findall(r"[^\W_]+", re.sub(r"(?i)\.(txt|u8)$", "", filename))
    name = "_".join(words)[:40] or "fortunes"
    others = (f"{name[:30]}_{number}" for number in count(2))
    paths = (os.path.join(fortunes_folder(), each) for each in chain([name], others))
    try:
        path, is_new = write_beside(paths, content, replace=replace)
    except OSError as error:
        raise StoreError(f"cannot write to {fortunes_folder()}: {error.strerror}") from None
    return os.path.basename(path), is_new


def _path_of(name: str, files: dict[str, str]) -> str:
    if name not in files:
        raise InputError(f"there is no fortune file called {quoted(name)}")
    return files[name]


def _write(path: str, data: bytes) -> None:
    try:
        write_atomically(path, data)
    except OSError as error:
        raise StoreError(f"cannot write {path}: {error.strerror}") from None
