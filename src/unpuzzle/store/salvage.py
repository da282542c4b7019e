"""Copies all that can still be read from a damaged database, of any version, into a new one."""

import re
from collections.abc import Iterator
from contextlib import suppress
from sqlite3 import Connection, DatabaseError
from typing import Any

from unpuzzle.core.errors import plural, quoted
from unpuzzle.store.clock import CLOCK_ROW
from unpuzzle.store.rows import Types, rows
from unpuzzle.store.squares import Square, Squares

CROSSWORD_NAME = re.compile("[a-z0-9-]{1,60}")

_UNREADABLE = (DatabaseError, UnicodeDecodeError)
# Rows are numbered as they are added. If the last is not known, this many more are tried.
_SPARE_ROW_NUMBERS = 10_000
_MOST_NAMED = 10
_LETTER = (str, int, str, int)
_CHANGE = (str, int, float, float)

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
    for table, types in (("removals", (str, float)), ("clock", CLOCK_ROW)):
        found = _readable(damaged, types, f"SELECT * FROM {table}")
        new.executemany(
            f"INSERT OR IGNORE INTO {table} VALUES ({', '.join('?' * len(types))})", found
        )
    new.executemany(
        "INSERT INTO notices VALUES (?)", _readable(damaged, (str,), "SELECT text FROM notices")
    )
    news = f"{plural(saved, 'crossword')} could be saved from it" if saved else "all were lost"
    news += f", but {len(lost):,} could not ({_titles(lost)})." if lost and saved else "."
    news += f" Letters may be missing from {_titles(harmed)}." if harmed else ""
    news += " A backup can bring them back." if lost or harmed or not saved else ""
    return f"the file of kept crosswords was damaged, and {news}"


def _readable(damaged: Connection, types: Types, query: str, *values: object) -> list[Any]:
    """The rows that come before any damage."""
    found = []
    with suppress(*_UNREADABLE):
        for row in rows(damaged, types, query, *values):
            found.append(row)
    return found


def _from_both_ends(
    damaged: Connection, types: Types, query: str, key: str, *values: object
) -> Iterator[Any]:
    for order in ("ASC", "DESC"):
        yield from _readable(damaged, types, f"{query} ORDER BY {key} {order}", *values)


def _crosswords(damaged: Connection) -> Iterator[Row]:
    """Each is asked for by its number, a column at a time, so that one bad page stops no other."""
    known = _from_both_ends(damaged, (int,), "SELECT rowid FROM crosswords", "id")
    numbers = {number for (number,) in known}
    ends = [(len(numbers) + _SPARE_ROW_NUMBERS,)]
    ends += _readable(damaged, (int,), "SELECT max(rowid) + 1 FROM crosswords NOT INDEXED")
    for number in sorted({*numbers, *range(min(ends)[0])}):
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
    name, is_whole = crossword["id"], True
    letters_query = "SELECT * FROM letters WHERE crossword = ?"
    changes_query = "SELECT * FROM changes WHERE crossword = ?"
    letters = _from_both_ends(damaged, _LETTER, letters_query, "cell", name)
    changes = _from_both_ends(damaged, _CHANGE, changes_query, "cell", name)
    # Each table may name squares that lie between two bad pages of the other.
    cells = {row[1] for row in (*letters, *changes)}
    for cell in cells:
        try:
            found = [*rows(damaged, _LETTER, f"{letters_query} AND cell = ?", name, cell)]
        except _UNREADABLE:
            is_whole = False
            continue
        letter, pencil = found[0][2:] if found else ("", False)
        dated = _readable(damaged, _CHANGE, f"{changes_query} AND cell = ?", name, cell)
        # A letter whose date is lost was typed no later than the puzzle was last touched.
        dates = dated[0][2:] if dated else (crossword["touched"],)
        # Before there were stamps, one time served as both.
        squares.put(Square(cell, letter, bool(pencil), dates[0], dates[-1]))
    counting = "SELECT count(*) FROM letters WHERE crossword = ?"
    return is_whole and bool(_readable(damaged, (int,), counting, name))


def _titles(crosswords: list[Row]) -> str:
    named = [
        quoted(title)
        for row in crosswords
        if (title := row["title"] or row["id"] * row["id"].startswith("guardian-"))
    ][:_MOST_NAMED]
    if others := len(crosswords) - len(named):
        named.append(f"{others:,} more" if named else "their titles are lost too")
    return ", ".join(named)
