"""Reads a codeword as people type it, or save it from a spreadsheet."""

import re
from collections.abc import Iterable, Iterator

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles.cipher_hints import Known, read_numbers_known, written_known
from unpuzzle.puzzles.codeword.grid import BLOCK, Grid
from unpuzzle.puzzles.given import require_short

MAX_SIDE = 30
MAX_CHARACTERS = 20_000

_BLOCKS = "#.*_-–—■█▪⬛"
_SEPARATORS = "\t,;|"
_SQUARE = re.compile(r"(\d{1,2})(?:\.0+)?(?:[=:]?([^\W\d_]))?")
_GIVEN = re.compile(
    r"""\D*+\d++\s*+(?:[=:]|(?:is|equals)\b)\s*+["']?[^\W\d_]\b"""
    r"|\s*+\d++\s*+=(?!=)|\s*+[^\W\d_]\s*+=\s*+\d"
)
_RULING = re.compile(r"[|+ :]*+(?:[-=_*~—─━═]{3,}+[|+ :]*+)++")
_WORD = re.compile(r"[^\W\d_]{3}")
# Fewer numbers than this may well be in order by chance, or make words both across and down.
_FEWEST_NUMBERED, _FEWEST_UNCROSSED = 5, 4
_KEY = list(range(1, 27))

_Rows = list[list[str]]


def read_grid(text: str, known: Known, folding: Folding) -> tuple[Grid, list[str]]:
    """The grid, and notes on how it was taken. A slash ends a row, as a line break does."""
    require_short("grid", text, MAX_CHARACTERS)
    rows, hints, notes = _sorted_lines(text)
    found = [_SQUARE.fullmatch(cell) for row in rows for cell in row]
    rows = _without_numbering(_without_key(rows, notes), notes)
    if len(rows) > MAX_SIDE:
        raise InputError(f"the grid has {len(rows):,} rows; the limit is {MAX_SIDE}")
    if is_a_list := _are_words(rows):
        notes.append("took each line as a word that crosses no other, since there are no blocks")
        width = max(len(_trimmed(row)) for row in rows)
        rows = [own + ["#"] * (width - len(own)) for own in map(_trimmed, rows) if own]
    numbers = tuple(tuple(map(_number_in, row)) for row in _rectangle(rows))
    hints += dict.fromkeys(f"{each[1]}={each[2]}" for each in found if each and each[2])
    grid = Grid(numbers, read_numbers_known([*hints, written_known(known)], folding), is_a_list)
    if not grid.runs():
        raise InputError(
            "there is no grid: give a row on each line, with spaces between its numbers"
        )
    return grid, notes


def _sorted_lines(text: str) -> tuple[_Rows, list[str], list[str]]:
    """The rows, the lines that give letters, and notes on the first few others."""
    lines = text.splitlines()
    if len(lines) == 1 or not any(map(str.strip, lines[1:])):
        lines = text.strip("\r\n").split("/")
    rows: _Rows = []
    hints, notes = [], []
    for line in lines:
        cells = _cells(line)
        filled = list(filter(None, cells))
        if not line.strip(" ") or _RULING.fullmatch(line) or not (filled or rows):
            continue
        is_a_title = not rows and _WORD.search(line)
        if not filled or (all(map(_is_cell, filled)) and not all(map(_is_a_hint, filled))):
            rows.append(cells)
        elif _GIVEN.match(line) and 2 * sum(map(_is_bare, cells)) <= len(cells) + 1:
            hints.append(line.replace('"', " "))
        elif 2 * sum(map(_is_cell, filled)) > len(filled) > 2 and not is_a_title:
            stray = next(cell for cell in cells if not _is_cell(cell))
            raise InputError(
                f"row {len(rows) + 1} has {quoted(stray)}, which is neither a number from 1 to 99 "
                "nor a block (#, . or 0)"
            )
        else:
            words = line.strip(f" {_SEPARATORS}-=_*~")
            notes.append(f"left out the line {quoted(words or line)}")
    return rows, hints, notes[:3]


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


def _trimmed(row: list[str]) -> list[str]:
    return row[: max((at + 1 for at, cell in enumerate(row) if cell), default=0)]


def _has_blocks(rows: _Rows) -> bool:
    return not all(_number_in(cell) for row in rows for cell in _trimmed(row))


def _count_up(cells: Iterable[str]) -> bool:
    numbers = [_number_in(cell) if cell[:1].isdigit() else -1 for cell in cells]
    orders = (list(range(first, first + len(numbers))) for first in (0, 1))
    return len(numbers) >= _FEWEST_NUMBERED and numbers in orders


def _without_key(rows: _Rows, notes: list[str]) -> _Rows:
    """Papers print a strip of the numbers 1 to 26 below the grid, to write the letters in."""
    placed = [(at, each) for at, row in enumerate(rows) for each in map(_number_in, row) if each]
    grid, strip = placed[: -len(_KEY)], placed[-len(_KEY) :]
    if grid and grid[-1][0] < strip[0][0] and [number for _, number in strip] == _KEY:
        notes.append("left out the key below the grid, which lists the numbers 1 to 26")
        rows = rows[: strip[0][0]]
    while rows and not any(rows[-1]):
        rows.pop()
    return rows


def _without_numbering(rows: _Rows, notes: list[str]) -> _Rows:
    """A first answer may be 1 2 3 4 5 too, so an order is a heading only in a line too many."""
    if not _has_blocks(rows[1:]):
        return rows
    width, top = max(len(_trimmed(row)) for row in rows), list(filter(None, rows[0]))
    has_both = _count_up(top) and len(top) == width - 1 and _count_up(row[0] for row in rows[1:])
    if has_both or (_count_up(top) and len(top) == width < len(rows)):
        notes.append("left out the first row, which numbers the columns")
        rows = rows[1:]
    if has_both or (_count_up(row[0] for row in rows) and len(rows) < width):
        notes.append("left out the first column, which numbers the rows")
        rows = [row[1:] for row in rows]
    return rows


def _are_words(rows: _Rows) -> bool:
    """Rows with no blocks are, unless they are a small grid, or a square with one slip in it."""
    sizes = [len(own) for own in map(_trimmed, rows) if own]
    if not sizes or _has_blocks(rows):
        return False
    if len(set(sizes)) == 1:
        return len(sizes) != sizes[0] and min(len(sizes), sizes[0]) >= _FEWEST_UNCROSSED
    return sizes.count(len(sizes)) != len(sizes) - 1


def _rectangle(rows: _Rows) -> Iterator[list[str]]:
    # Empty cells at the end of a row may be blocks, or only a stray comma.
    trimmed = list(map(_trimmed, rows))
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
