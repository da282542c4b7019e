"""Reads the model-written lists in `written/`. Every phrase is given as the tables' key for it."""

from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from unpuzzle.puzzles.cryptic.grammar.clue import Clue

FOLDER = Path(__file__).with_name("written")


@cache
def key_of(text: str) -> str:
    clue = Clue(text)
    return clue.key(0, len(clue))


def _keys(line: str) -> list[str]:
    return list(filter(None, map(key_of, line.split(";"))))


def _lines(name: str) -> Iterator[tuple[str, str]]:
    """Each line, with the heading that it stands under."""
    heading = ""
    for line in (FOLDER / f"{name}.txt").read_text("utf-8").splitlines():
        if line.startswith("##"):
            heading = line[2:].strip()
        elif line.strip() and not line.startswith("#"):
            yield heading, line


def indicators() -> dict[str, list[str]]:
    """By role."""
    found: dict[str, list[str]] = defaultdict(list)
    for role, line in _lines("indicators"):
        found[role] += _keys(line)
    return found


def abbreviations() -> list[tuple[str, str]]:
    """A phrase, and the letters that it gives."""
    rows = (line.partition(":") for _, line in _lines("abbreviations"))
    return [(phrase, letters.strip()) for letters, _, line in rows for phrase in _keys(line)]


def kinds() -> list[tuple[str, str]]:
    """A name for a class, and a member of it."""
    return [
        (name, member)
        for heading, line in _lines("kinds")
        for name in _keys(heading)
        for member in _keys(line)
    ]


def synonyms() -> list[list[str]]:
    return [_keys(line) for _, line in _lines("synonyms")]
