"""Kept crosswords, and the letters that have been typed into them."""

import hashlib
import time
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from sqlite3 import Connection
from typing import NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.sources.crossword_file import parse_crossword, without_page
from unpuzzle.store.clock import Clock, Moment
from unpuzzle.store.database import Database, again_if_salvaged
from unpuzzle.store.rows import rows
from unpuzzle.store.salvage import CROSSWORD_NAME
from unpuzzle.store.squares import Letter, Squares, Typed, Written, fault_in, require_fitting

_RECORD = "SELECT id, source, unlock_key, guardian_path, touched FROM crosswords"
_RECORD_TYPES = (str, bytes, int | None, str | None, float)


class NotKept(InputError):
    """There is no such crossword, or no copy of it that can be read."""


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


class Progress(NamedTuple):
    """A crossword's letters at one moment. Its times are the site's own."""

    letters: list[Letter]
    now: float
    opened: float  # What was typed before this belongs to an attempt that was removed.
    written: dict[int, float]  # when each cell was last changed


class Record(NamedTuple):
    """All that is kept of one crossword."""

    id: str
    source: bytes  # empty if it was lost, and only its letters were salvaged
    unlock_key: int | None
    guardian_path: str | None
    touched: float
    letters: Sequence[Written] = ()

    def parsed(self) -> Crossword | None:
        """None if it is garbled."""
        with suppress(InputError):
            return _parsed(self.source, self.unlock_key)
        return None


def _parsed(source: bytes, key: int | None) -> Crossword:
    # A withheld solution falls due while the site runs.
    return _parsed_within(source, key, time.time() // 60)


@lru_cache(maxsize=16)
def _parsed_within(source: bytes, key: int | None, minute: float) -> Crossword:
    return parse_crossword(source, key=key)


class Shelf:
    def __init__(self, database: Database) -> None:
        self.database = database
        self._clock = Clock()

    @again_if_salvaged
    def keep(
        self,
        source: bytes,
        *,
        name: str | None = None,
        called: str = "the file",
        key: int | None = None,
        guardian_path: str | None = None,
    ) -> Kept:
        """Keep a puzzle, or renew one. The same puzzle again keeps its progress."""
        source = without_page(source, called)
        crossword = parse_crossword(source, called, key=key)
        path = guardian_path or crossword.guardian_path
        record = Record(name or "", source, key, path, time.time())
        with self.database.transaction(writing=True) as connection:
            name, earlier = _shelve(connection, record, crossword)
            taken, refused = Squares(connection, name).take_saved(crossword, earlier)
        return self.get(name)._replace(taken=taken if earlier else 0, refused=refused)

    @again_if_salvaged
    def get(self, name: str) -> Kept:
        with self.database.transaction() as connection:
            found = _records(connection, "id = ?", name)
        if not found:
            raise _not_kept(name)
        if not (crossword := found[0].parsed()):
            raise NotKept(
                "the kept copy of this crossword is damaged; open the puzzle again, or restore a "
                "backup, and your letters will be in it"
            )
        return Kept(name, crossword, found[0].guardian_path)

    @again_if_salvaged
    def from_guardian(self, path: str) -> Kept | None:
        """The copy of that puzzle, whether it was fetched or came in a file."""
        with self.database.transaction() as connection:
            found = _records(connection, "guardian_path = ?", path)
        copies = (Kept(each.id, parsed, path) for each in found if (parsed := each.parsed()))
        return next(copies, None)

    @again_if_salvaged
    def remove(self, name: str) -> None:
        with self.database.transaction(writing=True) as connection:
            if connection.execute("DELETE FROM crosswords WHERE id = ?", (name,)).rowcount:
                now = self._clock.note(connection)
                connection.execute("REPLACE INTO removals VALUES (?, ?)", (name, now.site))

    @again_if_salvaged
    def summaries(self) -> list[Summary]:
        """The one touched last comes first."""
        query = """SELECT id, title, author,
            (SELECT count(*) FROM letters WHERE crossword = id), cells
            FROM crosswords WHERE length(source) ORDER BY touched DESC"""
        with self.database.transaction() as connection:
            return list(map(Summary._make, rows(connection, (str, str, str, int, int), query)))

    def has_mistake(self, name: str) -> bool:
        crossword = self.get(name).crossword
        letters = () if crossword.why_no_solution else self.letters(name)
        return not all(crossword.cells[each.cell].accepts(each.letter) for each in letters)

    def letters(self, name: str) -> list[Letter]:
        return self.progress(name).letters

    @again_if_salvaged
    def progress(self, name: str) -> Progress:
        cells = self.get(name).crossword.cells
        with self.database.transaction() as connection:
            now, opened = self._clock.read(connection), _opened(connection, name)
            squares = Squares(connection, name).changed.values()
        sound = [each for each in squares if not fault_in(each, cells)]
        letters = [Letter(*each[:3]) for each in sound if each.letter]
        written = {each.cell: each.time for each in sound if each.time <= now.site}
        return Progress(letters, now.site, opened, written)

    @again_if_salvaged
    def now(self) -> Moment:
        with self.database.transaction() as connection:
            return self._clock.read(connection)

    @again_if_salvaged
    def write(self, name: str, changes: Sequence[Typed]) -> None:
        """Only these cells change, and none that was changed after the letter for it was typed."""
        require_fitting(changes, self.get(name).crossword.cells)
        with self.database.transaction(writing=True) as connection:
            now, opened = self._clock.note(connection), _opened(connection, name)
            squares = Squares(connection, name)
            for change in changes:
                if (change.undoes or change.time) >= opened:
                    squares.write(change, now)
            connection.execute("UPDATE crosswords SET touched = ? WHERE id = ?", (now.wall, name))

    @again_if_salvaged
    def records(self) -> list[Record]:
        """For a backup, so each letter has its stamp for its time."""
        with self.database.transaction() as connection:
            return [
                record._replace(letters=[Written(*each[:3], each.stamp) for each in squares])
                for record in _records(connection, "1")
                for squares in [Squares(connection, record.id).changed.values()]
            ]

    @again_if_salvaged
    def restore(self, record: Record, replace: bool) -> bool:
        """Whether anything changed. In each square, the newer change stays."""
        if not CROSSWORD_NAME.fullmatch(record.id):
            raise InputError("no crossword can have that name")
        with self.database.transaction(writing=True) as connection:
            if not record.parsed():
                # Its letters are still of use, if the puzzle itself is here.
                own = next(iter(_records(connection, "id = ?", record.id)), record)
                record = own._replace(letters=record.letters)
            if not (crossword := record.parsed()):
                if not record.source:
                    return False
                raise InputError("the backup's copy of it is damaged")
            # A letter that was garbled before it was backed up does not cost the others.
            letters = [each for each in record.letters if not fault_in(each, crossword.cells)]
            name, earlier = _shelve(connection, record, crossword)
            now, squares = self._clock.note(connection), Squares(connection, name)
            if replace or not any(each.time for each in squares.changed.values()):
                connection.execute("UPDATE crosswords SET opened = 0 WHERE id = ?", (name,))
            elif opened := _opened(connection, name):
                # The puzzle was removed and begun again, which cleared all that came before.
                letters = [each for each in letters if each.time >= now.wall_time(opened)]
            has_changed = squares.restore(letters, now, replace)
        return has_changed or earlier is None


def _not_kept(name: str) -> NotKept:
    return NotKept(f"no crossword is kept as {quoted(name)}")


def _records(connection: Connection, condition: str, *values: object) -> list[Record]:
    found = rows(connection, _RECORD_TYPES, f"{_RECORD} WHERE {condition}", *values)
    return [Record(*row) for row in found]


def _opened(connection: Connection, name: str) -> float:
    for (opened,) in rows(connection, (float,), "SELECT opened FROM crosswords WHERE id = ?", name):
        return float(opened)
    raise _not_kept(name)


def _shelve(
    connection: Connection, record: Record, crossword: Crossword
) -> tuple[str, Crossword | None]:
    """The name that it is kept under, and the copy that was there before, if that can be read."""
    known = _same_puzzle(connection, record, crossword)
    name = known.id if known else record.id or _fingerprint(crossword)
    earlier = known.parsed() if known else None
    if not known:
        connection.execute(
            """INSERT INTO crosswords VALUES (?1, x'', NULL, NULL, '', '', 0, 0,
            coalesce((SELECT time FROM removals WHERE crossword = ?1), 0))""",
            (name,),
        )
    # A copy without the solution never replaces one that has it.
    if not earlier or earlier.why_no_solution or not crossword.why_no_solution:
        title = crossword.title or "Untitled crossword"
        cells = sum(cell.is_open for cell in crossword.cells)
        connection.execute(
            """UPDATE crosswords SET (source, unlock_key, title, author, cells) = (?, ?, ?, ?, ?)
            WHERE id = ?""",
            (record.source, record.unlock_key, title, crossword.author, cells, name),
        )
    connection.execute(
        """UPDATE crosswords
        SET guardian_path = coalesce(?, guardian_path), touched = max(?, touched) WHERE id = ?""",
        (record.guardian_path, record.touched, name),
    )
    return name, earlier


def _same_puzzle(connection: Connection, record: Record, crossword: Crossword) -> Record | None:
    """The kept one that this is another copy of. It may have come in another way."""
    fingerprint = _fingerprint(crossword)
    # A better reader may give a file another fingerprint than it was kept under.
    for column, value in (("id", record.id), ("source", record.source), ("id", fingerprint)):
        for known in _records(connection, f"{column} = ?", value):
            return known
    for known in _records(connection, "guardian_path = ?", record.guardian_path):
        if not (earlier := known.parsed()) or _is_much_the_same(earlier, crossword):
            return known
    return None


def _is_much_the_same(one: Crossword, other: Crossword) -> bool:
    """A paper may correct a few clues. A setter who takes its file as a pattern changes most."""
    ours, theirs = ({light.cells: light.text for light in each.lights} for each in (one, other))
    return ours.keys() == theirs.keys() and 2 * len(ours.items() & theirs.items()) > len(ours)


def _fingerprint(crossword: Crossword) -> str:
    lights = [(light.cells, light.text) for light in crossword.lights]
    return hashlib.sha256(ascii((crossword.title, lights)).encode()).hexdigest()[:12]
