"""Kept crosswords, and the letters that have been typed into them."""

import hashlib
import time
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.sources.crossword_file import parse_crossword
from unpuzzle.store.database import Database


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


class Summary(NamedTuple):
    id: str
    title: str
    author: str
    filled: int  # in pen or pencil
    cells: int


@lru_cache(maxsize=16)
def _parsed(source: bytes, key: int | None) -> Crossword:
    return parse_crossword(source, key=key)


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database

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
        crossword = parse_crossword(source, called, key=key)
        name = name or _fingerprint(crossword)
        open_cells = {at: cell for at, cell in enumerate(crossword.cells) if cell.is_open}
        title = crossword.title or "Untitled crossword"
        row = (source, key, guardian_path, title, crossword.author, len(open_cells), time.time())
        with self._database.transaction(writing=True) as connection:
            known = connection.execute(
                "SELECT source, unlock_key FROM crosswords WHERE id = ?", (name,)
            ).fetchone()
            if known is None:
                connection.execute(
                    "INSERT INTO crosswords VALUES (?, ?, ?, ?, ?, ?, ?, ?)", (name, *row)
                )
                connection.executemany(
                    "INSERT INTO letters VALUES (?, ?, ?, 0)",
                    [(name, at, cell.saved) for at, cell in open_cells.items() if cell.saved],
                )
            # A copy without the solution never replaces one that has it.
            elif not crossword.why_no_solution or _parsed(*known).why_no_solution:
                connection.execute(
                    """UPDATE crosswords
                    SET (source, unlock_key, guardian_path, title, author, cells, touched)
                        = (?, ?, ?, ?, ?, ?, ?)
                    WHERE id = ?""",
                    (*row, name),
                )
        return self.get(name)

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
        with self._database.transaction() as connection:
            rows = connection.execute(
                """SELECT id, title, author,
                    (SELECT count(*) FROM letters WHERE crossword = id), cells
                FROM crosswords ORDER BY touched DESC"""
            )
            return [Summary(*row) for row in rows]

    def letters(self, name: str) -> list[Letter]:
        with self._database.transaction() as connection:
            rows = connection.execute(
                "SELECT cell, letter, pencil FROM letters WHERE crossword = ?", (name,)
            )
            return [Letter(cell, letter, bool(pencil)) for cell, letter, pencil in rows]

    def write(self, name: str, changes: Iterable[Letter]) -> None:
        """Only these cells change, so two solvers of one puzzle do not undo each other's work."""
        cells = self.get(name).crossword.cells
        with self._database.transaction(writing=True) as connection:
            for cell, letter, pencil in changes:
                if not 0 <= cell < len(cells) or not cells[cell].is_open:
                    raise InputError(f"cell {cell} cannot be written in")
                if letter and not (letter.isprintable() and letter.strip()):
                    raise InputError(f"cell {cell} cannot hold a space or a control character")
                connection.execute(
                    "DELETE FROM letters WHERE crossword = ? AND cell = ?", (name, cell)
                )
                if letter:
                    connection.execute(
                        "INSERT INTO letters VALUES (?, ?, ?, ?)", (name, cell, letter, pencil)
                    )
            connection.execute(
                "UPDATE crosswords SET touched = ? WHERE id = ?", (time.time(), name)
            )


def _fingerprint(crossword: Crossword) -> str:
    lights = [(light.cells, light.text) for light in crossword.lights]
    return hashlib.sha256(ascii((crossword.title, lights)).encode()).hexdigest()[:12]
