"""What a crossword's squares hold. In each, the last thing that a person did there wins.

A square's last change is dated twice. Its `time` is by the site's own clock, which orders what
this site's devices type, however their clocks are set. Its `stamp` orders it in backups. That is
the time by the computer's clock, raised if need be above the stamp that it replaces.

Each page's last change to a square is its *claim*. A few that have been overtaken are kept too, so
that an undo uncovers what was really there, whether or not that page ever saw it.
"""

import math
from collections.abc import Sequence
from sqlite3 import Connection
from typing import NamedTuple

from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.crossword.model import MAX_CELL_LETTERS, Cell, Crossword
from unpuzzle.store.clock import Moment
from unpuzzle.store.rows import rows

_CLAIMS_KEPT = 8
# A page's idea of the time lags a little. So what it sends at once is dated on arrival,
# if that is within this time.
PROMPT_SECONDS = 1


class Letter(NamedTuple):
    cell: int
    letter: str  # empty to clear the cell
    pencil: bool = False


class Typed(NamedTuple):
    """A change from a device. Its times are the site's."""

    cell: int
    letter: str
    pencil: bool = False
    time: float = math.inf  # which stands for now
    author: str = ""
    undoes: float | None = None


class Written(NamedTuple):
    """A change as a backup has it, with its stamp for its time."""

    cell: int
    letter: str
    pencil: bool = False
    time: float = math.inf


class Square(NamedTuple):
    cell: int
    letter: str = ""
    pencil: bool = False
    time: float = -math.inf
    stamp: float = -math.inf


class Squares:
    """One crossword's, within a transaction."""

    def __init__(self, connection: Connection, name: str) -> None:
        self._connection, self._name = connection, name
        query = """SELECT cell, coalesce(letter, ''), coalesce(pencil, 0), time, stamp
            FROM changes LEFT JOIN letters USING (crossword, cell) WHERE crossword = ?"""
        found = rows(connection, (int, str, int, float, float), query, name)
        # Those that were cleared are here too.
        self.changed = {
            cell: Square(cell, letter, bool(pencil), *dates)
            for cell, letter, pencil, *dates in found
        }

    def at(self, cell: int) -> Square:
        return self.changed.get(cell, Square(cell))

    def write(self, change: Typed, now: Moment) -> None:
        cell, typed, shown = change.cell, min(change.time, now.site), self.at(change.cell)
        query = """SELECT author, letter, pencil, time FROM claims
            WHERE crossword = ? AND cell = ? AND time <= ? ORDER BY rowid"""
        found = rows(self._connection, (str, str, int, float), query, self._name, cell, now.site)
        claims = {author: Written(cell, *claim) for author, *claim in found}
        # A letter from a backup or a file has no claim yet. A time in the future is garbled.
        if shown.time >= max((each.time for each in claims.values()), default=0):
            own = Written(*shown[:3], shown.time * (shown.time <= now.site))
            claims |= {} if own in claims.values() else {f"at {own.time}": own}
        latest = (change.undoes or typed) + PROMPT_SECONDS * bool(change.author)
        if change.author in claims and claims[change.author].time > latest:
            return
        claims.pop(change.author, None)
        if typed or not change.undoes:
            claims[change.author] = Written(
                *change[:2], change.pencil and bool(change.letter), typed
            )
        kept = sorted(claims.items(), key=lambda each: each[1].time)[-_CLAIMS_KEPT:]
        self._connection.execute(
            "DELETE FROM claims WHERE crossword = ? AND cell = ?", (self._name, cell)
        )
        self._connection.executemany(
            "INSERT INTO claims VALUES (?, ?, ?, ?, ?, ?)",
            [(self._name, author, *claim) for author, claim in kept],
        )
        last = kept[-1][1] if kept else Written(cell, "", time=0)
        if last != shown[:4]:
            self._replace(last, last.time, now.wall_time(last.time))

    def restore(self, backed_up: Sequence[Written], now: Moment, replace: bool) -> bool:
        """Whether any square now shows something else."""
        wanted = {cell: Written(cell, "", time=0) for cell in self.changed} if replace else {}
        wanted |= {each.cell: each for each in backed_up}
        has_changed = False
        for each in wanted.values():
            own, stamp = self.at(each.cell), each.time if math.isfinite(each.time) else now.wall
            differs = (each.letter, each.pencil and bool(each.letter)) != (own.letter, own.pencil)
            if replace and differs:
                self._replace(each, now.site, stamp)
            # One change cannot have been both a letter and a clearing, so this mends a lost letter.
            elif stamp > own.stamp or (stamp == own.stamp > 0 and each.letter and not own.letter):
                self._replace(each, max(own.time, min(now.site_time(stamp), now.site)), stamp)
            has_changed |= differs and self.at(each.cell) != own
        return has_changed

    def take_saved(self, crossword: Crossword, earlier: Crossword | None) -> tuple[int, int]:
        """How many of a file's new letters were taken, and how many gave way to ink here."""
        before = dict(enumerate(cell.saved for cell in earlier.cells)) if earlier else {}
        taken = refused = 0
        for at, cell in enumerate(crossword.cells):
            own = self.at(at)
            if cell.is_open and cell.saved not in ("", own.letter, before.get(at)):
                if own.pencil or own.letter in ("", before.get(at)):
                    # A file does not say when its letters were typed, so they get the oldest date.
                    self._replace(Written(at, cell.saved), max(own.time, 0), 0)
                    taken += 1
                else:
                    refused += 1
        return taken, refused

    def _replace(self, change: Written, time: float, stamp: float) -> None:
        cell, letter, pencil, _ = change
        stamp = max(stamp, math.nextafter(self.at(cell).stamp, math.inf))
        self.put(Square(cell, letter, bool(pencil and letter), time, stamp))

    def put(self, square: Square) -> None:
        place, execute = (self._name, square.cell), self._connection.execute
        execute("REPLACE INTO changes VALUES (?, ?, ?, ?)", (*place, square.time, square.stamp))
        execute("DELETE FROM letters WHERE crossword = ? AND cell = ?", place)
        if square.letter:
            execute(
                "INSERT INTO letters VALUES (?, ?, ?, ?)", (*place, square.letter, square.pencil)
            )
        self.changed[square.cell] = square


def fault_in(change: Letter | Typed | Written | Square, cells: Sequence[Cell]) -> str:
    """Why the grid cannot hold it, if it cannot."""
    cell, letter = change.cell, change.letter
    if not 0 <= cell < len(cells) or not cells[cell].is_open:
        return f"cell {cell} cannot be written in"
    if letter and not (letter.isprintable() and letter.strip()):
        return f"cell {cell} cannot hold a space or a control character"
    if len(letter) > MAX_CELL_LETTERS:
        return f"cell {cell} can hold {MAX_CELL_LETTERS} letters at most"
    return ""


def require_fitting(changes: Sequence[Typed], cells: Sequence[Cell]) -> None:
    for change in changes:
        if fault := fault_in(change, cells):
            raise InputError(fault)
