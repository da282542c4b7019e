"""The database, and the migrations that bring any earlier one up to date."""

import os
import sqlite3
import threading
import warnings
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime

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
    (
        # Times let the newer of two letters win, when a device has been out of touch.
        "ALTER TABLE crosswords ADD opened REAL NOT NULL DEFAULT 0",
        """CREATE TABLE changes (
            crossword TEXT NOT NULL REFERENCES crosswords ON DELETE CASCADE,
            cell INTEGER NOT NULL,
            time REAL NOT NULL,
            PRIMARY KEY (crossword, cell)
        ) WITHOUT ROWID""",
        "INSERT INTO changes SELECT crossword, cell, 0 FROM letters",
    ),
]

_BUSY_SECONDS = 10
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


class StoreError(InputError):
    """The database could not be read or written."""


class SetAside(StoreError):
    """The database was damaged. There is a new one, so the work can be tried again."""


class Database:
    """It is made, or brought up to date, whenever it is found to need that."""

    def __init__(self) -> None:
        self.path = os.path.join(data_folder(), "unpuzzle.sqlite3")
        self.notice = ""  # of a database that was lost
        self._has_been_seen = False
        # Threads queue here, which is quicker and fairer than SQLite's sleeping and retrying.
        self._turn = threading.Lock()

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time that it ends. Any thread may open one."""
        with self._turn:
            try:
                with self._guarded():
                    connection = self._connect()
            except SetAside:
                with self._guarded():
                    connection = self._connect()
            with self._guarded(), closing(connection):
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
                connection.execute("COMMIT")

    def _connect(self) -> sqlite3.Connection:
        os.makedirs(os.path.dirname(self.path), exist_ok=True)
        connection = sqlite3.connect(self.path, _BUSY_SECONDS, isolation_level=None)
        try:
            connection.execute("PRAGMA foreign_keys = ON")
            if _version(connection) != len(MIGRATIONS):
                self._migrate(connection)
        except BaseException:
            connection.close()
            raise
        self._has_been_seen = True
        return connection

    def _migrate(self, connection: sqlite3.Connection) -> None:
        connection.execute("BEGIN IMMEDIATE")
        version = _version(connection)
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path} was written by a later unpuzzle; upgrade to open it")
        for number, statements in enumerate(MIGRATIONS[version:], version + 1):
            for statement in statements:
                connection.execute(statement)
            connection.execute(f"PRAGMA user_version = {number}")
        connection.execute("COMMIT")
        if not version and self._has_been_seen:
            self._tell("was deleted")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError) as error:
            is_damaged = getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
            if (is_damaged or str(error).startswith("no such table")) and self._set_aside():
                raise SetAside(self.notice) from None
            raise StoreError(f"cannot use {self.path}: {error}") from None

    def _set_aside(self) -> bool:
        aside = f"{self.path}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}"
        try:
            os.rename(self.path, aside)
            # A journal that was left behind would be played into the new database.
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}-journal", f"{aside}-journal")
        except OSError:
            return False
        self._has_been_seen = False
        self._tell(f"was damaged, and has been set aside as {aside}")
        return True

    def _tell(self, fate: str) -> None:
        self.notice = (
            f"the file of kept crosswords {fate}; a new one was started, and a backup can bring "
            "the puzzles back"
        )
        warnings.warn(self.notice, stacklevel=1)


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])
