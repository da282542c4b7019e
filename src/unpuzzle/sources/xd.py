"""The .xd format (github.com/century-arcade/xd), with Puzzmo's additions."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.crossword.markup import Span, plain, printable
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.sources import xd_clues
from unpuzzle.sources.assembly import assembled
from unpuzzle.sources.spoilers import Line, answer_start, answers_in, left_out
from unpuzzle.sources.xd_grid import read_grid

START = re.compile(r"^[ \t]*+[AD]\d{1,5}(?:\.(?: |$)|\b.*~)", re.MULTILINE)

_HEADING = re.compile(r"## ++(\w[\w ]*+):?")
_FIELD = re.compile(r"([^:#]{1,40}):(?:\s++(.*))?")
_SHOWN = ("title", "author", "date", "copyright")


def read_xd(text: str) -> Crossword:
    parts = _parts(text)
    fields = (_FIELD.fullmatch(line.text) for line in parts["metadata"])
    about = {found[1].strip().lower(): found[2] or "" for found in fields if found}
    entries, unplaced = xd_clues.entries_in(parts["clues"])
    grid, design, start = ([line.text for line in parts[n]] for n in ("grid", "design", "start"))
    if not grid:
        raise InputError("this .xd file has no grid")
    notes: list[str] = []
    clued = {(entry.direction, entry.number) for entry in entries if entry.direction}
    cells, width = read_grid(grid, design, start, about, clued, notes)

    answers = answers_in(cells, width)
    noted = [line for line in parts["metadata"] if re.match(r"notes *:", line.text, re.IGNORECASE)]
    remarks = [Line(line.number, about.get("notes", "")) for line in noted[-1:]] + parts["notes"]
    unplaced |= {line.number for line in remarks if _may_spoil(line.text, answers, width)}
    clues = xd_clues.written(entries, cells, width, unplaced)
    shown = "\n".join(line.text for line in remarks if line.text and line.number not in unplaced)
    headers: dict[str, Any] = {
        name: plain(xd_clues.marked(about.get(name, ""), breaks=False)) for name in _SHOWN
    }
    return assembled(
        cells,
        width,
        clues,
        instructions=(Span(shown),) if shown else (),
        notes=notes + left_out(unplaced),
        **headers,
    )


def _may_spoil(remark: str, answers: set[str], width: int) -> bool:
    squares = "".join(remark.split())
    if len(squares) == width and (squares.isupper() or "#" in squares):
        return True  # It is a row of the solution.
    is_alone = "".join(filter(str.isalnum, remark)).upper() in answers
    return is_alone or xd_clues.has_answer(remark) or answer_start(remark, answers) is not None


def _lines(text: str) -> Iterator[Line]:
    """All but blank lines and comments."""
    lines = [printable(line).strip() for line in text.split("\n")]
    last_close = max((at for at, line in enumerate(lines) if line.endswith("-->")), default=-1)
    is_comment = False
    for at, line in enumerate(lines):
        if is_comment or (line.startswith("<!--") and at <= last_close):
            is_comment = not line.endswith("-->")
        elif line:
            yield Line(at + 1, line)


def _parts(text: str) -> dict[str, list[Line]]:
    """Without headings, each is known by its lines, since editors lose the blank ones between."""
    parts: dict[str, list[Line]] = defaultdict(list)
    part, is_headed = "metadata", False
    for line in _lines(text):
        if found := _HEADING.fullmatch(line.text):
            part, is_headed = found[1].strip().lower(), True
            part = "clues" if part in ("across", "down") else part
            continue
        if not is_headed and part != "clues":
            if xd_clues.starts_the_clues(line.text, parts["grid"]):
                part = "clues"
            elif not _FIELD.fullmatch(line.text) and " " not in line.text:
                part = "grid"
        parts[part].append(line)
    if not is_headed:
        end = xd_clues.end_of(parts["clues"], has_gaps="\n\n" in text)
        parts["clues"], parts["notes"] = parts["clues"][:end], parts["clues"][end:]
    return parts
