"""The database, and the migrations that bring any earlier one up to date."""

import os
import re
import sqlite3
import threading
import warnings
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from datetime import datetime
from functools import wraps
from pathlib import Path
from typing import ParamSpec, TypeVar

from unpuzzle.core.errors import InputError
from unpuzzle.core.folders import data_folder
from unpuzzle.store.rows import GarbledRow, rows
from unpuzzle.store.salvage import salvage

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
    (
        "ALTER TABLE changes ADD stamp REAL NOT NULL DEFAULT 0",
        "UPDATE changes SET stamp = time",
        "CREATE TABLE clock (site REAL, wall REAL, lead REAL, boot TEXT)",
        # The site's own time starts from the computer's, or from the latest that is stored.
        """INSERT INTO clock SELECT time, time, 0, ''
            FROM (SELECT time FROM changes UNION SELECT opened FROM crosswords)
            ORDER BY time DESC LIMIT 1""",
        """CREATE TABLE claims (
            crossword TEXT NOT NULL REFERENCES crosswords ON DELETE CASCADE,
            author TEXT NOT NULL,
            cell INTEGER NOT NULL,
            letter TEXT NOT NULL,
            pencil INTEGER NOT NULL,
            time REAL NOT NULL,
            UNIQUE (crossword, cell, author)
        )""",
        "CREATE TABLE removals (crossword TEXT PRIMARY KEY, time REAL NOT NULL) WITHOUT ROWID",
        "CREATE TABLE notices (text TEXT NOT NULL)",
    ),
]

_BUSY_SECONDS = 10
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)
_DAMAGE_BY_WORDS = re.compile("no such|duplicate column|table .* already exists|unsupported file")
_HEADER_BYTES = 100
_DELETED = "the file of kept crosswords was deleted or emptied. A backup can bring them back"

_Arguments = ParamSpec("_Arguments")
_Result = TypeVar("_Result")


class StoreError(InputError):
    """The database could not be read or written."""


class _Salvaged(StoreError):
    """The database was damaged. There is a new one, so the work can be tried again."""


def again_if_salvaged(work: Callable[_Arguments, _Result]) -> Callable[_Arguments, _Result]:
    @wraps(work)
    def attempt(*arguments: _Arguments.args, **named: _Arguments.kwargs) -> _Result:
        with suppress(_Salvaged):
            return work(*arguments, **named)
        return work(*arguments, **named)

    return attempt


class Database:
    """It is made, brought up to date or salvaged, whenever it is found to need that."""

    def __init__(self) -> None:
        self.path = os.path.join(data_folder(), "unpuzzle.sqlite3")
        self._has_been_seen = False
        # Threads queue here, which is quicker and fairer than SQLite's sleeping and retrying.
        self._turn = threading.Lock()

    @contextmanager
    def transaction(self, *, writing: bool = False) -> Iterator[sqlite3.Connection]:
        """All or nothing, and on the disk by the time that it ends. Any thread may open one."""
        with self._turn, self._guarded():
            os.makedirs(os.path.dirname(self.path), exist_ok=True)
            was_there = self._has_been_seen or os.path.exists(self.path)
            with _connection(self.path) as connection:
                if _version(connection) != len(MIGRATIONS):
                    self._bring_up_to_date(connection, was_there)
                if not self._has_been_seen:
                    _require_sound(connection)
                self._has_been_seen = True
                connection.execute("BEGIN IMMEDIATE" if writing else "BEGIN")
                yield connection
                connection.execute("COMMIT")

    @again_if_salvaged
    def examine(self) -> None:
        """Looks for damage in every page, as the first transaction does."""
        with self.transaction() as connection:
            _require_sound(connection)

    @again_if_salvaged
    def notices(self) -> list[str]:
        """Of what has been lost. They stay until they are dismissed."""
        with self.transaction() as connection:
            return [text for (text,) in rows(connection, (str,), "SELECT text FROM notices")]

    @again_if_salvaged
    def dismiss_notices(self) -> None:
        with self.transaction(writing=True) as connection:
            connection.execute("DELETE FROM notices")

    def _bring_up_to_date(self, connection: sqlite3.Connection, was_there: bool) -> None:
        connection.execute("BEGIN IMMEDIATE")
        version = _version(connection)
        if version > len(MIGRATIONS):
            raise StoreError(f"{self.path} was written by a later unpuzzle; upgrade to open it")
        _migrate(connection, version)
        if not version and was_there:
            _tell(connection, _DELETED)
        connection.execute("COMMIT")

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        try:
            try:
                yield
            except (sqlite3.Error, UnicodeDecodeError) as error:
                if not _is_damage(error):
                    raise
                self._salvage()
                raise _Salvaged(f"{self.path} is damaged") from None
        except (sqlite3.Error, OSError) as error:
            raise StoreError(f"cannot use {self.path}: {error}") from None

    def _salvage(self) -> None:
        """The damaged file stays in its place until its successor is whole."""
        aside = f"{self.path}.damaged-{datetime.now():%Y%m%d-%H%M%S-%f}"
        draft = f"{aside}.draft"
        try:
            Path(aside).write_bytes(data := Path(self.path).read_bytes())
            with _connection(":memory:") as damaged, _connection(draft) as new:
                new.execute("BEGIN")
                _migrate(new, 0)
                # It is read with a sound header, less the count of pages, in place of its own.
                header = new.serialize()[:_HEADER_BYTES]
                damaged.deserialize(header[:28] + bytes(4) + header[32:] + data[_HEADER_BYTES:])
                # With this, SQLite reads a file that has been cut short, or has a bad schema.
                damaged.execute("PRAGMA writable_schema = ON")
                _tell(new, f"{salvage(damaged, new)} The damaged file was set aside as {aside}")
                new.execute("COMMIT")
            # A journal that was left behind would be played into the new database.
            with suppress(FileNotFoundError):
                os.rename(f"{self.path}-journal", f"{aside}-journal")
            os.replace(draft, self.path)
        except BaseException:
            for path in (aside, draft):
                with suppress(OSError):
                    os.unlink(path)
            raise


@contextmanager
def _connection(path: str) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, _BUSY_SECONDS, isolation_level=None)) as connection:
        # Python's own decoding reports garbled text with no error code to know it by.
        connection.text_factory = bytes.decode
        connection.execute("PRAGMA foreign_keys = ON")
        connection.execute("PRAGMA cell_size_check = ON")
        yield connection


def _version(connection: sqlite3.Connection) -> int:
    return int(connection.execute("PRAGMA user_version").fetchone()[0])


def _migrate(connection: sqlite3.Connection, version: int) -> None:
    for number, statements in enumerate(MIGRATIONS[version:], version + 1):
        for statement in statements:
            connection.execute(statement)
        connection.execute(f"PRAGMA user_version = {number}")


def _require_sound(connection: sqlite3.Connection) -> None:
    """A damaged index raises no error. It just fails to find rows that are there."""
    if connection.execute("PRAGMA integrity_check(1)").fetchone() != ("ok",):
        raise GarbledRow("the database is not sound")


def _is_damage(error: Exception) -> bool:
    return (
        isinstance(error, GarbledRow | UnicodeDecodeError)
        or getattr(error, "sqlite_errorcode", 0) & 0xFF in _DAMAGE
        or bool(_DAMAGE_BY_WORDS.match(str(error)))
    )


def _tell(connection: sqlite3.Connection, notice: str) -> None:
    connection.execute("INSERT INTO notices VALUES (?)", (notice,))
    warnings.warn(notice, stacklevel=1)
