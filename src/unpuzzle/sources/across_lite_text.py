"""Across Lite's text format, in which setters write a puzzle by hand."""

import re

from unpuzzle.core.errors import InputError, plural
from unpuzzle.puzzles.crossword.grid import runs
from unpuzzle.puzzles.crossword.markup import read_markup
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Cell, Crossword
from unpuzzle.puzzles.crossword.placing import WrittenClue
from unpuzzle.sources.assembly import assembled, flattened, numbered, read_side, unplayable
from unpuzzle.sources.loose_json import as_line, as_text

START = re.compile(r"^[ \t]*<ACROSS PUZZLE(?: V\d)?>", re.IGNORECASE | re.MULTILINE)

_TAG = re.compile(
    r"^[ \t]*<(TITLE|AUTHOR|COPYRIGHT|SIZE|GRID|REBUS|ACROSS|DOWN|NOTEPAD)>[ \t]*$",
    re.IGNORECASE | re.MULTILINE,
)


def read_across_lite_text(text: str) -> Crossword:
    _, *pieces = _TAG.split(text)
    parts = dict(zip(map(str.lower, pieces[::2]), pieces[1::2], strict=True))

    def lines(tag: str) -> list[str]:
        return list(filter(None, map(as_text, parts.get(tag, "").split("\n"))))

    across, _, down = "".join(lines("size")).lower().replace("×", "x").partition("x")
    width, height = read_side("width", across), read_side("height", down)
    if ":" in parts.get("grid", ""):
        raise unplayable("a diagramless")
    rebus = {line[0]: line.split(":")[1] for line in lines("rebus") if line[1:2] == ":"}
    circles = any("MARK" in line.upper() for line in lines("rebus") if ":" not in line)

    def cell(mark: str) -> Cell:
        is_circled = circles and mark.islower() and mark not in rebus
        letters = rebus.get(mark, mark).upper()
        return Cell("block") if mark == "." else Cell(solution=letters, circled=is_circled)

    rows = [[cell(mark) for mark in line if not mark.isspace()] for line in lines("grid")]
    cells = numbered(flattened(rows, width, height), width)
    clues = []
    for direction in DIRECTIONS:
        numbers = [cells[run[0]].label for way, run in runs(cells, width) if way == direction]
        # Clues have no numbers, so one that is missing would put the rest in the wrong lights.
        if len(texts := lines(direction)) != len(numbers):
            raise InputError(
                f"the file has {plural(len(texts), f'{direction} clue')}, but the grid has "
                f"{plural(len(numbers), 'light')} for them"
            )
        clues += [
            WrittenClue(direction, number, read_markup(each))
            for number, each in zip(numbers, texts, strict=True)
        ]
    is_blank = {each.solution for each in cells} <= {"", "X", "-"}
    return assembled(
        cells,
        width,
        clues,
        "the file has no solution" * is_blank,
        title=as_line(parts.get("title")),
        author=as_line(parts.get("author")).removeprefix("By ").removeprefix("by "),
        copyright=as_line(parts.get("copyright")),
        instructions=read_markup(parts.get("notepad", "")),
    )
