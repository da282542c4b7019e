"""Reads a board."""

import re
from collections.abc import Iterable
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.folding import Folding, composed

MAX_SIDE = 50
MAX_TILE_LETTERS = 3

_LONGEST_TEXT = 20_000
_HOLES = ".#-"
_BETWEEN_ROWS = re.compile(r"[\n/]")
_AROUND_A_COMMA = re.compile(r"\s*,\s*")


class Board(NamedTuple):
    width: int
    tiles: list[str]  # folded, row by row; empty for a hole


def read_board(given: str | Iterable[str], folding: Folding) -> tuple[Board, list[str]]:
    """The board, and a note if a reading had to be chosen."""
    texts = [given] if isinstance(given, str) else [_as_text(row) for row in given]
    if sum(map(len, texts)) > _LONGEST_TEXT:
        raise InputError(f"the board is too large; it can be {MAX_SIDE} by {MAX_SIDE} at most")
    if len(texts) == 1:
        text = texts[0].strip()
        has_marks = _BETWEEN_ROWS.search(text)
        texts = _BETWEEN_ROWS.split(text) if has_marks else _AROUND_A_COMMA.sub(",", text).split()
    rows = [row for text in texts if (row := _tiles_in(text, folding))]
    if not rows:
        raise InputError("the board has no letters")
    notes = []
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


def _as_text(row: str | Iterable[str]) -> str:
    return row if isinstance(row, str) else ",".join(row) + ","


def _tiles_in(row: str, folding: Folding) -> list[str]:
    if row.isascii() and row.isalpha():
        return list(row.lower())
    pieces = composed(row).replace(",", " ").split()
    is_divided = len(pieces) > 1 or "," in row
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
