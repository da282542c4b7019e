"""An .xd file's grid, with its Design and Start sections."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import replace

from unpuzzle.puzzles.crossword.grid import runs
from unpuzzle.puzzles.crossword.model import Cell, require_playable_size
from unpuzzle.sources.assembly import flattened, numbered, require_few_letters, with_bars

_BETWEEN_RULES = re.compile(r"[,;]?\s++|[,;](?=\S=)")
_SEGMENT = re.compile(r"\(([^()]*+)\)|(.)")
_NOT_STYLE = re.compile(r"</?style>|url\([^()]*+\)", re.IGNORECASE)
_BARS = {"bar-top": "T", "bar-right": "R", "bar-bottom": "B", "bar-left": "L"}


def read_grid(
    grid: Sequence[str],
    design: Sequence[str],
    start: Sequence[str],
    about: Mapping[str, str],
    clued: Set[tuple[str, str]],
    notes: list[str],
) -> tuple[list[Cell], int]:
    """The cells and the width. `clued` has each clue's direction and number."""
    rows = ["".join(line.split()) for line in grid]
    marks, width = "".join(rows), len(rows[0])
    require_playable_size(width, len(rows))
    rebus = _rebus(about.get("rebus", ""))
    require_few_letters(rebus.get(mark, "") for mark in marks)
    is_shaded, has_capitals = about.get("special", "").lower() == "shaded", not marks.islower()

    def cell(mark: str) -> Cell:
        if mark in "#_":
            return Cell("block" if mark == "#" else "void")
        is_special = mark.islower() and ("special" in about or (has_capitals and mark not in rebus))
        return Cell(
            solution=rebus.get(mark, "" if mark in ".*" else mark).upper(),
            circled=is_special and not is_shaded,
            shaded=is_special and is_shaded,
        )

    cells = flattened([list(map(cell, row)) for row in rows], width, len(rows))
    cells = _designed(cells, width, design, notes)
    if len(givens := "".join(start)) == len(cells):
        cells = [
            replace(each, given=each.solution or mark.upper()) if mark.isalpha() else each
            for each, mark in zip(cells, givens, strict=True)
        ]
    readings = [cells]
    # A dot is an empty square to some programs, and a block to others.
    if "." in marks and marks.strip(".#_"):
        blocked = [Cell("block") if m == "." else c for c, m in zip(cells, marks, strict=True)]
        readings = [cells, blocked] if "#" in marks else [blocked, cells]

    def misfits(reading: list[Cell]) -> int:
        return len(clued ^ {(way, reading[run[0]].label) for way, run in runs(reading, width)})

    return min((numbered(reading, width) for reading in readings), key=misfits), width


def _rebus(field: str) -> dict[str, str]:
    """Of a square's alternatives, the first. Several keys may share one rule: `12=AT|UG`."""
    rebus: dict[str, str] = {}
    for rule in _BETWEEN_RULES.split(field.replace(" = ", "=")):
        keys, _, value = rule.partition("=")
        first = next(filter(None, value.split("|")), value)
        segments = map("".join, _SEGMENT.findall(first)) if len(keys) > 1 else [first]
        rebus.update(zip(keys, segments, strict=False))
    return rebus


def _designed(cells: list[Cell], width: int, lines: Sequence[str], notes: list[str]) -> list[Cell]:
    *rules, layout = _NOT_STYLE.sub("", "\n".join(lines)).split("}")
    if len(marks := "".join(layout.split())) != len(cells):
        notes += ["left out the Design section, which does not fit the grid"] * bool(lines)
        return cells
    styles: dict[str, set[str]] = defaultdict(set)
    for rule in rules:
        names, _, body = rule.partition("{")
        effects = set(map(_effect, "".join(body.lower().split()).split(";")))
        for name in names.split(","):
            styles[name.strip()] |= effects
    styled = [
        replace(
            cell,
            circled=cell.circled or "circled" in styles[mark],
            shaded=cell.shaded or "shaded" in styles[mark],
        )
        for cell, mark in zip(cells, marks, strict=True)
    ]
    return with_bars(styled, width, ["".join(styles[mark] & {*_BARS.values()}) for mark in marks])


def _effect(declaration: str) -> str:
    name, _, value = declaration.partition(":")
    if name in ("background", "background-color", "background-light"):
        return "circled" if value == "circle" else "shaded"
    return _BARS.get(name, "") if value == "true" else ""
