"""Kept crosswords, and the letters that have been typed into them."""

import hashlib
import math
import re
import time
from collections.abc import Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.crossword.model import MAX_CELL_LETTERS, Cell, Crossword
from unpuzzle.sources.crossword_file import parse_crossword, without_page
from unpuzzle.store.database import Database, SetAside


class NotKept(InputError):
    def __init__(self, name: str) -> None:
        super().__init__(f"no crossword is kept as {quoted(name)}")


class Letter(NamedTuple):
    cell: int
    letter: str  # empty to clear the cell
    pencil: bool = False


class Kept(NamedTuple):
    id: str
    crossword: Crossword
    guardian_path: str | None
    # Of the letters in another copy of it, just opened:
    taken: int = 0
    refused: int = 0


class Summary(NamedTuple):
    id: str
    title: str
    author: str
    filled: int  # in pen or pencil
    cells: int


class Written(NamedTuple):
    cell: int
    letter: str
    pencil: bool = False
    time: float = math.inf  # which stands for now


class Record(NamedTuple):
    """All that is kept of one crossword."""

    id: str
    source: bytes
    unlock_key: int | None
    guardian_path: str | None
    touched: float
    letters: list[Written]


def _parsed(source: bytes, key: int | None) -> Crossword:
    # A withheld solution falls due while the site runs.
    return _parsed_within(source, key, time.time() // 60)


@lru_cache(maxsize=16)
def _parsed_within(source: bytes, key: int | None, minute: float) -> Crossword:
    return parse_crossword(source, key=key)


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    @property
    def notice(self) -> str:
        """That the database was lost, until a puzzle is next kept."""
        return self._database.notice

    def keep(
        self,
        source: bytes,
        *,
        name: str | None = None,
        called: str = "the file",
        key: int | None = None,
        guardian_path: str | None = None,
    ) -> Kept:
        """Keep a puzzle, or renew one. The same grid and clues again keep their progress."""
        source = without_page(source, called)
        crossword = parse_crossword(source, called, key=key)
        with self._database.transaction(writing=True) as connection:
            if name is None:
                # A better reader may give a file another fingerprint than it was kept under.
                same = connection.execute("SELECT id FROM crosswords WHERE source = ?", (source,))
                name = next((row[0] for row in same), None) or _fingerprint(crossword)
            earlier = _shelve(
                connection, Record(name, source, key, guardian_path, 0, []), crossword
            )
            taken, refused = _take_saved(connection, name, crossword, earlier)
        self._database.notice = ""
        return self.get(name)._replace(taken=taken if earlier else 0, refused=refused)

    def get(self, name: str) -> Kept:
        with self._database.transaction() as connection:
            row = connection.execute(
                "SELECT source, unlock_key, guardian_path FROM crosswords WHERE id = ?", (name,)
            ).fetchone()
        if row is None:
            raise NotKept(name)
        return Kept(name, _parsed(row[0], row[1]), row[2])

    def remove(self, name: str) -> None:
        with self._database.transaction(writing=True) as connection:
            connection.execute("DELETE FROM crosswords WHERE id = ?", (name,))

    def summaries(self) -> list[Summary]:
        """The one touched last comes first."""
        query = """SELECT id, title, author,
            (SELECT count(*) FROM letters WHERE crossword = id), cells
            FROM crosswords ORDER BY touched DESC"""
        with suppress(SetAside), self._database.transaction() as connection:
            return [Summary(*row) for row in connection.execute(query)]
        return []

    def has_mistake(self, name: str) -> bool:
        crossword = self.get(name).crossword
        letters = () if crossword.why_no_solution else self.letters(name)
        return not all(crossword.cells[each.cell].accepts(each.letter) for each in letters)

    def letters(self, name: str) -> list[Letter]:
        with self._database.transaction() as connection:
            return [Letter(*each[:3]) for each in _written(connection, name) if each.letter]

    def times(self, name: str) -> tuple[float, dict[int, float]]:
        """When the puzzle was put on the shelf, and when each cell was last changed."""
        with self._database.transaction() as connection:
            written = _written(connection, name)
            return _opened(connection, name), {each.cell: each.time for each in written}

    def write(self, name: str, changes: Iterable[Written]) -> None:
        """Only these cells change, and none that was changed after the letter for it was typed."""
        cells = self.get(name).crossword.cells
        with self._database.transaction(writing=True) as connection:
            opened, now = _opened(connection, name), time.time()
            times = {each.cell: each.time for each in _written(connection, name)}
            for change in changes:
                _require_fits(change, cells)
                typed = min(change.time, now)
                latest = max(times.get(change.cell, 0), opened)
                # If the clock has been put back, what is stored seems to come from the future.
                if typed >= latest or latest > now:
                    _put(connection, name, change._replace(time=typed))
            connection.execute("UPDATE crosswords SET touched = ? WHERE id = ?", (now, name))

    def records(self) -> list[Record]:
        with self._database.transaction() as connection:
            rows = connection.execute(
                "SELECT id, source, unlock_key, guardian_path, touched FROM crosswords"
            )
            return [Record._make((*row, _written(connection, row[0]))) for row in rows.fetchall()]

    def restore(self, record: Record, replace: bool) -> bool:
        """Whether anything changed. Empty cells are filled; of two letters, the newer stays."""
        crossword, now = _parsed(record.source, record.unlock_key), time.time()
        if not re.fullmatch("[a-z0-9-]{1,60}", record.id):
            raise InputError("no crossword can have that name")
        with self._database.transaction(writing=True) as connection:
            earlier = _shelve(connection, record, crossword)
            here = {each.cell: each for each in _written(connection, record.id) if each.letter}
            wanted = {at: Written(at, "") for at in here} if replace else {}
            wanted |= {each.cell: each for each in record.letters if each.letter}
            changes = [
                each
                for at, each in wanted.items()
                if at not in here
                or (each[:3] != here[at][:3] and (replace or each.time > here[at].time))
            ]
            for each in changes:
                _require_fits(each, crossword.cells)
                _put(
                    connection,
                    record.id,
                    each._replace(time=now if earlier else min(each.time, now)),
                )
        self._database.notice = ""
        return bool(changes) or earlier is None


def _shelve(connection: Connection, record: Record, crossword: Crossword) -> Crossword | None:
    """Returns the copy that was there before, if there was one."""
    name, source, key, guardian_path, touched, _ = record
    title, now = crossword.title or "Untitled crossword", time.time()
    cells = sum(cell.is_open for cell in crossword.cells)
    row = (source, key, guardian_path, title, crossword.author, cells, touched or now)
    query = "SELECT source, unlock_key FROM crosswords WHERE id = ?"
    if (known := connection.execute(query, (name,)).fetchone()) is None:
        connection.execute(
            "INSERT INTO crosswords VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)", (name, *row, now)
        )
        return None
    earlier = _parsed(*known)
    # A copy without the solution never replaces one that has it.
    if not crossword.why_no_solution or earlier.why_no_solution:
        connection.execute(
            """UPDATE crosswords
            SET (source, unlock_key, guardian_path, title, author, cells, touched)
                = (?, ?, ?, ?, ?, ?, ?)
            WHERE id = ?""",
            (*row, name),
        )
    return earlier


def _take_saved(
    connection: Connection, name: str, crossword: Crossword, earlier: Crossword | None
) -> tuple[int, int]:
    """How many of a file's new letters were taken, and how many gave way to letters inked here."""
    before = dict(enumerate(cell.saved for cell in earlier.cells)) if earlier else {}
    here = {each.cell: each for each in _written(connection, name)}
    taken = refused = 0
    for at, cell in enumerate(crossword.cells):
        own = here.get(at, Written(at, ""))
        if cell.is_open and cell.saved not in ("", own.letter, before.get(at)):
            if own.pencil or own.letter in ("", before.get(at)):
                _put(connection, name, Written(at, cell.saved, False, time.time()))
                taken += 1
            else:
                refused += 1
    return taken, refused


def _require_fits(change: Written, cells: Sequence[Cell]) -> None:
    cell, letter = change.cell, change.letter
    if not 0 <= cell < len(cells) or not cells[cell].is_open:
        raise InputError(f"cell {cell} cannot be written in")
    if letter and not (letter.isprintable() and letter.strip()):
        raise InputError(f"cell {cell} cannot hold a space or a control character")
    if len(letter) > MAX_CELL_LETTERS:
        raise InputError(f"cell {cell} can hold {MAX_CELL_LETTERS} letters at most")


def _opened(connection: Connection, name: str) -> float:
    row = connection.execute("SELECT opened FROM crosswords WHERE id = ?", (name,)).fetchone()
    if row is None:
        raise NotKept(name)
    return float(row[0])


def _written(connection: Connection, name: str) -> list[Written]:
    """Cells that were cleared too."""
    rows = connection.execute(
        """SELECT cell, coalesce(letter, ''), pencil, time
        FROM changes LEFT JOIN letters USING (crossword, cell) WHERE crossword = ?""",
        (name,),
    )
    return [Written(cell, letter, bool(pencil), when) for cell, letter, pencil, when in rows]


def _put(connection: Connection, name: str, change: Written) -> None:
    cell, letter, pencil, when = change
    connection.execute("REPLACE INTO changes VALUES (?, ?, ?)", (name, cell, when))
    connection.execute("DELETE FROM letters WHERE crossword = ? AND cell = ?", (name, cell))
    if letter:
        connection.execute("INSERT INTO letters VALUES (?, ?, ?, ?)", (name, cell, letter, pencil))


def _fingerprint(crossword: Crossword) -> str:
    lights = [(light.cells, light.text) for light in crossword.lights]
    return hashlib.sha256(ascii((crossword.title, lights)).encode()).hexdigest()[:12]
