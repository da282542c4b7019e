"""Across Lite's text format, in which setters write a puzzle by hand."""

import re

from unpuzzle.core.errors import InputError, plural
from unpuzzle.puzzles.crossword.grid import runs
from unpuzzle.puzzles.crossword.markup import read_markup
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Cell, Crossword
from unpuzzle.puzzles.crossword.placing import WrittenClue
from unpuzzle.sources.assembly import (
    assembled,
    flattened,
    numbered,
    read_side,
    require_few_letters,
    unplayable,
)
from unpuzzle.sources.loose_json import as_line, as_text
from unpuzzle.sources.spoilers import without_answer

START = re.compile(r"^[ \t]*<ACROSS PUZZLE(?: V\d)?>", re.IGNORECASE | re.MULTILINE)

_TAG = re.compile(
    r"^[ \t]*<(TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD)>[ \t]*$",
    re.IGNORECASE | re.MULTILINE,
)
# What follows a tag that is misspelt or unknown may be the solution.
_OTHER_TAG = re.compile(r"^[ \t]*</?[A-Z][A-Z ]{2,30}>", re.MULTILINE)


def read_across_lite_text(text: str) -> Crossword:
    _, *pieces = _TAG.split(text)
    parts = dict(zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True))

    def lines(tag: str) -> list[str]:
        return list(filter(None, map(as_text, parts.get(tag, "").split("\n"))))

    def prose(tag: str) -> str:
        return _OTHER_TAG.split(parts.get(tag, ""), maxsplit=1)[0]

    across, _, down = "".join(lines("size")[:1]).lower().replace("×", "x").partition("x")
    width, height = read_side("width", across), read_side("height", down)
    if ":" in parts.get("grid", ""):
        raise unplayable("a diagramless")
    rebus = {line[0]: line.split(":")[1] for line in lines("rebus") if line[1:2] == ":"}
    circles = any("MARK" in line.upper() for line in lines("rebus") if ":" not in line)

    def cell(mark: str) -> Cell:
        is_circled = circles and mark.islower() and mark not in rebus
        letters = rebus.get(mark, mark).upper()
        return Cell("block") if mark == "." else Cell(solution=letters, circled=is_circled)

    require_few_letters(rebus.get(mark, "") for mark in parts.get("grid", ""))
    rows = [[cell(mark) for mark in line if not mark.isspace()] for line in lines("grid")]
    cells = numbered(flattened(rows, width, height), width)
    clues = []
    for direction in DIRECTIONS:
        own = [run for way, run in runs(cells, width) if way == direction]
        # Clues have no numbers, so one that is missing would put the rest in the wrong lights.
        if len(texts := lines(direction)) != len(own):
            raise InputError(
                f"the file has {plural(len(texts), f'{direction} clue')}, but the grid has "
                f"{plural(len(own), 'light')} for them"
            )
        for run, each in zip(own, texts, strict=True):
            words = without_answer(each, {"".join(cells[at].solution for at in run)})
            clues.append(WrittenClue(direction, cells[run[0]].label, read_markup(words)))
    return assembled(
        cells,
        width,
        clues,
        title=as_line(prose("title")),
        author=as_line(prose("author")).removeprefix("By ").removeprefix("by "),
        copyright=as_line(prose("copyright")),
        instructions=read_markup(prose("notepad")),
    )
