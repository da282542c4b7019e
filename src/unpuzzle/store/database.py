"""The database, and the migrations that bring any earlier one up to date."""

import os
import sqlite3
import threading
from collections.abc import Iterator
from contextlib import closing, contextmanager

from unpuzzle.core.errors import InputError
from unpuzzle.core.folders import data_folder

# The database's `user_version` is how many of these it has had. Add to the end, and never edit one
# that has been released.
MIGRATIONS: list[tuple[str, ...]] = [
    (
        # A puzzle is kept as it came, so that a better reader improves those already kept.
        """CREATE TABLE crosswords (
            id TEXT PRIMARY KEY,
            source BLOB NOT NULL,
            unlock_key INTEGER,
            guardian_path TEXT,
            title TEXT NOT NULL,
            author TEXT NOT NULL,
            cells INTEGER NOT NULL,
            touched REAL NOT NULL
        )""",
        """CREATE TABLE letters (
            crossword TEXT NOT NULL REFERENCES crosswords ON DELETE CASCADE,
            cell INTEGER NOT NULL,
            letter TEXT NOT NULL,
            pencil INTEGER NOT NULL,
            PRIMARY KEY (crossword, cell)
        ) WITHOUT ROWID""",
    ),
]

_BUSY_SECONDS = 10


class StoreError(InputError):
    """The database could not be read or written."""


class Database:
    def __init__(self) -> None:
        self.path = os.path.join(data_folder(), "unpuzzle.sqlite3")
        # Threads queue here, which is quicker and fairer than SQLite's sleeping and retrying.
        self._turn = threading.Lock()
        with self.transaction(writing=True) as connection:
            version = connection.execute("PRAGMA user_version").fetchone()[0]
            if version > len(MIGRATIONS):
                raise StoreError(f"{self.path} was written by a later unpuzzle; upgrade to open it")
            for number, statements in enumerate(MIGRATIONS[version:], version + 1):
                for statement in statements:
                    connection.execute(statement)
                connection.execute(f"PRAGMA user_version = {number}")

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time that it ends. Any thread may open one."""
        try:
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            connection = sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None)
            with self._turn, closing(connection):
                connection.execute("PRAGMA foreign_keys = ON")
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
                connection.execute("COMMIT")
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"cannot use {self.path}: {error}") from None
