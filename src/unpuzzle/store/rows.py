"""Reads rows, and notices the damage that SQLite lets through."""

import sqlite3
from collections.abc import Iterator, Sequence
from types import UnionType
from typing import Any

Types = Sequence[type | UnionType]


class GarbledRow(sqlite3.DatabaseError):
    """SQLite checks how its pages are laid out, but not the values that they hold."""


def rows(
    connection: sqlite3.Connection, types: Types, query: str, *values: object
) -> Iterator[tuple[Any, ...]]:
    for row in connection.execute(query, values):
        if not all(map(isinstance, row, types)):
            raise GarbledRow("a row is garbled")
        yield row
