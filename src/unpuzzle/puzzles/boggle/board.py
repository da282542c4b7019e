"""Reads a board."""

import re
from collections.abc import Iterable
from math import isqrt
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.folding import Folding, composed

MAX_SIDE = 50
MAX_TILE_LETTERS = 3

_LONGEST_TEXT = 20_000
_SMALLEST_SQUARE = 3
_HOLES = ".#-"
_BETWEEN_ROWS = re.compile(r"[\n/;|]")
_AROUND_A_COMMA = re.compile(r"(?:(?<!\s)\s++)?,\s*+")


class Board(NamedTuple):
    width: int
    tiles: list[str]  # folded, row by row; empty for a hole


def read_board(given: str | Iterable[str], folding: Folding) -> tuple[Board, list[str]]:
    """The board, and a note if a reading had to be chosen."""
    texts = [given] if isinstance(given, str) else [_as_text(row) for row in given]
    if sum(map(len, texts)) > _LONGEST_TEXT:
        raise InputError(f"the board is too large; it can be {MAX_SIDE} by {MAX_SIDE} at most")
    notes: list[str] = []
    if len(texts) == 1:
        texts, notes = _rows_in(texts[0].strip())
    rows = [row for text in texts if (row := _tiles_in(text, folding))]
    if not rows:
        raise InputError("the board has no letters")
    if len(rows) == 1 or max(map(len, rows)) == 1:
        rows = _squared(rows, notes)
    if len(set(map(len, rows))) > 1:
        joined = [_with_qu_joined(row) for row in rows]
        if len(set(map(len, joined))) > 1:
            odd = next(at for at, row in enumerate(rows) if len(row) != len(rows[0]))
            raise InputError(
                f"row {odd + 1} has {plural(len(rows[odd]), 'tile')}, but row 1 has "
                f"{len(rows[0])}; put commas between tiles if one has two letters: Qu,I,T,E"
            )
        rows = joined
        notes.append("took Qu as one tile, since that makes the rows equal")
    if max(len(rows), len(rows[0])) > MAX_SIDE:
        raise InputError(
            f"the board is {len(rows[0])} by {len(rows)}; the limit is {MAX_SIDE} by {MAX_SIDE}"
        )
    return Board(len(rows[0]), [tile for row in rows for tile in row]), notes


def _rows_in(text: str) -> tuple[list[str], list[str]]:
    if _BETWEEN_ROWS.search(text):
        return _BETWEEN_ROWS.split(text), []
    # Commas usually divide tiles, but no board is one row of long tiles.
    pieces = [piece.strip() for piece in text.rstrip(",").split(",")]
    sizes = {len(piece.lower().replace("qu", "q").replace(" ", "")) for piece in pieces}
    if len(pieces) > 1 and min(sizes) > 1:
        return pieces, ["took each comma as the end of a row"]
    return _AROUND_A_COMMA.sub(",", text).split(), []


def _squared(rows: list[list[str]], notes: list[str]) -> list[list[str]]:
    """A board that was typed in one line."""
    given = [tile for row in rows for tile in row]
    for tiles in (given, _with_qu_joined(given)):
        side = isqrt(len(tiles))
        if side >= _SMALLEST_SQUARE and side * side == len(tiles):
            qu = "" if tiles is given else ", with Qu as one tile"
            notes.append(f"took the {len(tiles)} tiles as {side} rows of {side}{qu}")
            return [tiles[start : start + side] for start in range(0, len(tiles), side)]
    if len(given) > _SMALLEST_SQUARE**2:
        notes.append(f"the {len(given)} tiles make no square, so they were taken as one line")
    return rows


def _as_text(row: str | Iterable[str]) -> str:
    return row if isinstance(row, str) else ",".join(row) + ","


def _tiles_in(row: str, folding: Folding) -> list[str]:
    if row.isascii() and row.isalpha():
        return list(row.lower())
    pieces = composed(row).replace(",", " ").split()
    is_divided = len(pieces) > 1 or ("," in row and len("".join(pieces)) <= MAX_TILE_LETTERS)
    tiles = []
    for piece in pieces if is_divided else "".join(pieces):
        tile = "" if piece in _HOLES else folding.fold(piece)
        if piece not in _HOLES and not (piece.isalpha() and 0 < len(tile) <= MAX_TILE_LETTERS):
            raise InputError(
                f"{quoted(piece)} is no tile: give 1 to {MAX_TILE_LETTERS} letters, or . for none"
            )
        tiles.append(tile)
    return tiles


def _with_qu_joined(row: list[str]) -> list[str]:
    joined: list[str] = []
    for tile in row:
        if tile == "u" and joined[-1:] == ["q"]:
            joined[-1] = "qu"
        else:
            joined.append(tile)
    return joined
