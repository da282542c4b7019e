"""Copies all that can still be read from a damaged database, of any version, into a new one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection, DatabaseError
from typing import Any

from unpuzzle.core.errors import plural, quoted
from unpuzzle.puzzles.crossword.model import MAX_SIDE
from unpuzzle.store.rows import Types, rows
from unpuzzle.store.squares import Square, Squares

CROSSWORD_NAME = re.compile("[a-z0-9-]{1,60}")

_UNREADABLE = (DatabaseError, UnicodeDecodeError)
# Rows are numbered as they are added. This many numbers are tried beyond the last that is known.
_SPARE_ROW_NUMBERS = 10_000
_MOST_NAMED = 10

Row = dict[str, Any]
# Each column's type, and what stands for it if it cannot be read.
_CROSSWORD: dict[str, tuple[Any, object]] = {
    "id": (str, ""),
    "source": (bytes, b""),
    "unlock_key": (int | None, None),
    "guardian_path": (str | None, None),
    "title": (str, ""),
    "author": (str, ""),
    "cells": (int, 0),
    "touched": (float, 0.0),
    "opened": (float, 0.0),
}
_BLANK = {column: blank for column, (_, blank) in _CROSSWORD.items()}


def salvage(damaged: Connection, new: Connection) -> str:
    """Says what was saved and what was not. A puzzle that is lost keeps its letters."""
    crosswords = {row["id"]: row for row in _crosswords(damaged)}
    for table, column in (("crosswords", "id"), ("letters", "crossword"), ("changes", "crossword")):
        for (name,) in _from_both_ends(damaged, (str,), f"SELECT {column} FROM {table}", column):
            crosswords.setdefault(name, _BLANK | {"id": name})
    saved, lost, harmed = 0, [], []
    for name, row in crosswords.items():
        if CROSSWORD_NAME.fullmatch(name):
            new.execute(
                "INSERT INTO crosswords VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", [*row.values()]
            )
            is_whole = _copy_squares(damaged, Squares(new, name), row)
            saved += bool(row["source"])
            if not row["source"]:
                lost.append(row)
            elif not is_whole:
                harmed.append(row)
    for table, types in (("removals", (str, float)), ("clock", (float, float))):
        found = _readable(damaged, types, f"SELECT * FROM {table}")
        new.executemany(f"INSERT OR IGNORE INTO {table} VALUES (?, ?)", found)
    new.executemany(
        "INSERT INTO notices VALUES (?)", _readable(damaged, (str,), "SELECT text FROM notices")
    )
    if not saved and not lost:
        return "nothing in it could be read"
    parts = [f"{plural(saved, 'crossword')} could be read from it"]
    if lost:
        parts.append(f"{len(lost):,} could not ({_titles(lost)})")
    if harmed:
        parts.append(f"letters may be missing from {_titles(harmed)}")
    return "; ".join(parts)


def _readable(damaged: Connection, types: Types, query: str, *values: object) -> list[Any]:
    """The rows that come before any damage."""
    found = []
    with suppress(*_UNREADABLE):
        for row in rows(damaged, types, query, *values):
            found.append(row)
    return found


def _from_both_ends(damaged: Connection, types: Types, query: str, key: str) -> Iterator[Any]:
    for order in ("ASC", "DESC"):
        yield from _readable(damaged, types, f"{query} ORDER BY {key} {order}")


def _crosswords(damaged: Connection) -> Iterator[Row]:
    """Each is asked for by its number, a column at a time, so that one bad page stops no other."""
    known = _from_both_ends(damaged, (int,), "SELECT rowid FROM crosswords", "id")
    numbers = {number for (number,) in known}
    for number in sorted({*numbers, *range(len(numbers) + _SPARE_ROW_NUMBERS)}):
        row = dict(_BLANK)
        for column, (kind, _) in _CROSSWORD.items():
            query = f"SELECT {column} FROM crosswords WHERE rowid = ?"
            for (value,) in _readable(damaged, (kind,), query, number):
                row[column] = value
            if not row["id"]:
                break
        else:
            yield row


def _copy_squares(damaged: Connection, squares: Squares, crossword: Row) -> bool:
    """Whether all of its letters could be read."""
    name, touched = crossword["id"], crossword["touched"]
    letters, unread = _by_cell(damaged, "letters", (str, int, str, int), name)
    changes, _ = _by_cell(damaged, "changes", (str, int, float, float), name)
    for cell in {*letters, *changes} - unread:
        # A letter whose date is lost was typed no later than the puzzle was last touched.
        dates = changes.get(cell, (touched,))
        letter, pencil = letters.get(cell, ("", False))
        # Before there were stamps, one time served as both.
        squares.put(Square(cell, letter, bool(pencil), dates[0], dates[-1]))
    return not (unread & changes.keys() if changes else unread)


def _by_cell(
    damaged: Connection, table: str, types: Types, name: str
) -> tuple[dict[int, tuple[Any, ...]], set[int]]:
    """The rest of each of a crossword's rows, and the cells of which nothing can be told."""
    query = f"SELECT * FROM {table} WHERE crossword = ?"
    with suppress(*_UNREADABLE):
        return {row[1]: row[2:] for row in rows(damaged, types, query, name)}, set()
    found, unread = {}, set()
    for cell in range(MAX_SIDE * MAX_SIDE):
        try:
            for row in rows(damaged, types, f"{query} AND cell = ?", name, cell):
                found[cell] = row[2:]
        except _UNREADABLE:
            unread.add(cell)
    return found, unread


def _titles(crosswords: list[Row]) -> str:
    named = [
        quoted(title)
        for row in crosswords
        if (title := row["title"] or row["id"] * row["id"].startswith("guardian-"))
    ][:_MOST_NAMED]
    if others := len(crosswords) - len(named):
        named.append(f"{others:,} more" if named else "their titles are lost too")
    return ", ".join(named)
