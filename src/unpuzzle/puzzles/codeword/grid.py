"""A codeword's grid and its given letters, and the text that they are read from."""

import re
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles.cipher_hints import Known, read_numbers_known, written_known
from unpuzzle.puzzles.given import require_short

MAX_SIDE = 30
MAX_CHARACTERS = 20_000
BLOCK = 0

_BLOCKS = "#.*_-–—■█▪⬛"
_SEPARATORS = "\t,;|"
_SQUARE = re.compile(r"(\d{1,2})(?:\.0+)?(?:[=:]?([^\W\d_]))?")
_GIVEN = re.compile(r"\s*\D*\d+\s*(?:=|:\s*[^\W\d_]\b|(?:is|equals)\b)|\s*[^\W\d_]\s*=\s*\d")
_RULING = re.compile(r"[|+ :]*([-=]{3,}[|+ :]*)+")

Run = tuple[int, ...]


class Grid(NamedTuple):
    rows: tuple[tuple[int, ...], ...]
    known: Mapping[int, str] = {}

    def numbers(self) -> list[int]:
        return sorted({number for row in self.rows for number in row} - {BLOCK})

    def runs(self) -> list[Run]:
        """The answers' numbers, across and then down. One that repeats is given once."""
        lines = (*self.rows, *zip(*self.rows, strict=True))
        runs = (tuple(run) for line in lines for is_open, run in groupby(line, bool) if is_open)
        return list(dict.fromkeys(run for run in runs if len(run) > 1))

    def filled(self, key: Mapping[int, str]) -> list[str]:
        return ["".join(key[n] if n else "#" for n in row) for row in self.rows]

    def given(self) -> list[str]:
        return [f"{number}={letter.upper()}" for number, letter in sorted(self.known.items())]

    def written(self) -> str:
        lines = (" ".join(f"{number or '#':>2}" for number in row) for row in self.rows)
        return "\n".join([*lines, *[f"Given: {' '.join(self.given())}"] * bool(self.known)])

    def for_a_link(self) -> str:
        rows = (",".join(map(str, row)) for row in self.rows)
        return "/".join(filter(None, [*rows, ",".join(self.given())]))


def read_grid(text: str, known: Known, folding: Folding) -> tuple[Grid, list[str]]:
    """The grid, and notes on what was left out. A slash ends a row, as a line break does."""
    require_short("grid", text, MAX_CHARACTERS)
    lines = text.splitlines()
    if len(lines) == 1 or not any(map(str.strip, lines[1:])):
        lines = text.strip("\r\n").split("/")
    rows: list[list[str]] = []
    hints, notes = [], []
    for line in lines:
        cells = _cells(line)
        if not line.strip(" ") or _RULING.fullmatch(line):
            continue
        filled = list(filter(None, cells))
        if not filled or (all(map(_is_cell, filled)) and not all(map(_is_a_hint, filled))):
            rows.append(cells)
        elif _GIVEN.match(line) and 2 * sum(map(_is_bare, cells)) <= len(cells) + 1:
            hints.append(line.replace('"', " "))
        elif 2 * sum(map(_is_cell, filled)) > len(filled) > 2:
            stray = next(cell for cell in cells if not _is_cell(cell))
            raise InputError(
                f"row {len(rows) + 1} has {quoted(stray)}, which is neither a number from 1 to 99 "
                "nor a block (#, . or 0)"
            )
        else:
            notes.append(f"left out the line {quoted(line.strip(' ,;|' + chr(9)))}")
    numbers = tuple(tuple(map(_number_in, row)) for row in _rectangle(rows))
    found = (_SQUARE.fullmatch(cell) for row in rows for cell in row)
    hints += dict.fromkeys(f"{each[1]}={each[2]}" for each in found if each and each[2])
    grid = Grid(numbers, read_numbers_known([*hints, written_known(known)], folding))
    if not grid.runs():
        raise InputError(
            "there is no grid: give a row on each line, with spaces between its numbers"
        )
    return grid, notes[:3]


def _cells(line: str) -> list[str]:
    """Between commas or tabs a cell may be empty, as a spreadsheet saves a block."""
    line = line.strip(" ")
    if line.startswith("|"):
        line = line[1:].removesuffix("|")
    cells = [cell.strip().strip("\"'[]") for cell in re.split(f"[{_SEPARATORS}]", line)]
    return [word for cell in cells for word in cell.split() or [""]]


def _is_cell(cell: str) -> bool:
    return not cell.strip(_BLOCKS) or cell in ("X", "x") or bool(_SQUARE.fullmatch(cell))


def _is_a_hint(cell: str) -> bool:
    return cell[0].isdigit() and cell[-1].isalpha()


def _is_bare(cell: str) -> bool:
    return bool(cell) and _is_cell(cell) and not cell[-1].isalpha()


def _number_in(cell: str) -> int:
    return int(found[1]) if (found := _SQUARE.fullmatch(cell)) else BLOCK


def _rectangle(rows: list[list[str]]) -> Iterator[list[str]]:
    while rows and not any(rows[-1]):
        rows.pop()
    while rows and not any(rows[0]):
        rows.pop(0)
    if len(rows) > MAX_SIDE:
        raise InputError(f"the grid has {len(rows):,} rows; the limit is {MAX_SIDE}")
    # Empty cells at the end of a row may be blocks, or only a stray comma.
    trimmed = [row[: max((at + 1 for at, c in enumerate(row) if c), default=0)] for row in rows]
    sizes = [len(row) for row in trimmed]
    has_empty_blocks = any("" in row for row in trimmed)
    width = max(sizes, default=0) if has_empty_blocks else max(sizes, key=sizes.count, default=0)
    if width > MAX_SIDE:
        raise InputError(f"the grid has {width:,} columns; the limit is {MAX_SIDE}")
    for number, (row, own) in enumerate(zip(rows, trimmed, strict=True), 1):
        # Neighbouring blocks may be typed with no space between them.
        parted = [each for cell in own for each in (cell if cell.startswith("##") else [cell])]
        if len(own) <= width <= len(row):
            yield row[:width]
        elif len(parted) == width:
            yield parted
        else:
            raise InputError(
                f"row {number} has {plural(len(own), 'square')}, but other rows have {width}"
            )
