"""The .xd format (github.com/century-arcade/xd)."""

import html
import re
from collections import defaultdict
from collections.abc import Iterator

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.crossword.markup import Marked, Span, printable, read_markup
from unpuzzle.puzzles.crossword.model import Cell, Crossword, Direction
from unpuzzle.puzzles.crossword.placing import WrittenClue
from unpuzzle.sources.assembly import assembled, flattened, numbered

CLUE = re.compile(r"^[ \t]*([AD])(\d{1,5})\.(?: (.*))?$", re.MULTILINE)

_FIELD = re.compile(r"([^:#]{1,40}):(?:\s+(.*))?")
_ABOUT_A_CLUE = re.compile(r"[A-Z]\d+ \^")
_OTHER_CLUE = re.compile(r"[A-Z]?\d+\. ")
_STYLED = re.compile(r"\{([/*_-])([^{}]*)\1\}")
_TAGS = {"/": "i", "*": "b", "_": "u", "-": "span"}


def read_xd(text: str) -> Crossword:
    parts = _parts(text)
    fields = (_FIELD.fullmatch(line) for line in parts["metadata"])
    about = {found[1].strip().lower(): found[2] or "" for found in fields if found}
    rebus = dict(pair.partition("=")[::2] for pair in about.get("rebus", "").split())
    is_shaded = about.get("special", "").lower() == "shaded"

    def cell(mark: str) -> Cell:
        if mark in "#_":
            return Cell("block" if mark == "#" else "void")
        is_special = mark.islower() and ("special" in about or (has_capitals and mark not in rebus))
        return Cell(
            solution="" if mark == "." else rebus.get(mark, mark).upper(),
            circled=is_special and not is_shaded,
            shaded=is_special and is_shaded,
        )

    if not (grid := ["".join(line.split()) for line in parts["grid"]]):
        raise InputError("this .xd file has no grid")
    has_capitals = not "".join(grid).islower()
    width = len(grid[0])
    cells = numbered(flattened([list(map(cell, row)) for row in grid], width, len(grid)), width)
    notes: list[str] = []
    remarks = "\n".join(filter(None, [about.get("notes"), *parts["notes"]]))
    return assembled(
        cells,
        width,
        list(_clues(parts["clues"], notes)),
        instructions=(Span(remarks),) if remarks else (),
        notes=notes,
        **{
            name: " ".join(about.get(name, "").split())
            for name in ("title", "author", "date", "copyright")
        },
    )


def _parts(text: str) -> dict[str, list[str]]:
    """Without headings, each is known by its lines, since editors lose the blank ones between."""
    parts: dict[str, list[str]] = defaultdict(list)
    part, is_headed = "metadata", False
    for line in filter(None, (printable(line).strip() for line in text.split("\n"))):
        if re.fullmatch(r"## +\w[\w ]*", line):
            part, is_headed = line[2:].strip().lower(), True
            continue
        if not is_headed and part != "notes":
            if _OTHER_CLUE.match(f"{line} ") or _ABOUT_A_CLUE.match(line):
                part = "clues"
            elif part == "clues":
                part = "notes"
            elif not _FIELD.fullmatch(line) and " " not in line:
                part = "grid"
        parts[part].append(line)
    return parts


def _clues(lines: list[str], notes: list[str]) -> Iterator[WrittenClue]:
    for line in lines:
        if found := CLUE.fullmatch(line):
            words, mark, answer = f" {found[3] or ''} ".rpartition(" ~ ")
            direction: Direction = "across" if found[1] == "A" else "down"
            yield WrittenClue(direction, found[2], _marked(words if mark else answer))
        elif not _ABOUT_A_CLUE.match(line):
            notes.append(f"left out {quoted(line.partition(' ~ ')[0])}, as no across or down clue")


def _marked(clue: str) -> Marked:
    def tagged(found: re.Match[str]) -> str:
        return f"<{_TAGS[found[1]]}>{found[2]}</{_TAGS[found[1]]}>"

    escaped = html.escape(clue, quote=False).replace("\\", "<br>")
    return read_markup(_STYLED.sub(tagged, escaped))
