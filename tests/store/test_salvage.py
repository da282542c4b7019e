"""A damaged database gives up all that can still be read, and says what is missing."""

import shutil
import sqlite3
from contextlib import closing, suppress
from random import Random

import pytest

from tests.support.crosswords import as_bytes, ipuz
from tests.support.folders import STORED
from unpuzzle.store.backup import make_backup, restore_backup, what_a_backup_lacks
from unpuzzle.store.crosswords import NotKept, Shelf
from unpuzzle.store.database import Database
from unpuzzle.store.squares import Typed

pytestmark = pytest.mark.filterwarnings("ignore:the file of kept crosswords")

PAGE = 4096
OPEN_CELLS = [cell for cell in range(25) if cell not in (6, 8, 16, 18)]


def puzzle(number):
    # Some fit in a page of the database, and some run on into pages of their own.
    return as_bytes(ipuz(title=f"Puzzle {number}", notes="A note. " * (700 * (number % 3 == 0))))


def contents(shelf):
    found = {}
    for each in shelf.summaries():
        with suppress(NotKept):
            found[each.id] = shelf.letters(each.id)
    return found


@pytest.fixture
def full(new_data):
    """The database's path, what it holds, and a backup of that."""
    shelf = Shelf(Database())
    for number in range(24):
        shelf.write(shelf.keep(puzzle(number)).id, [Typed(cell, "E") for cell in OPEN_CELLS])
    return new_data / "unpuzzle.sqlite3", contents(shelf), make_backup(shelf, {})


def plainly_readable(path, names):
    """The crosswords that a SELECT can read by name or by number."""
    found = set()
    with closing(sqlite3.connect(path)) as connection:
        for column, value in (
            *(("id", name) for name in names),
            *(("rowid", n) for n in range(30)),
        ):
            with suppress(sqlite3.DatabaseError):
                query = f"SELECT id, source FROM crosswords WHERE {column} = ?"
                for name, source in connection.execute(query, (value,)):
                    found |= {name} if source in map(puzzle, range(24)) else set()
    return found


def test_whichever_page_is_damaged_the_rest_is_saved_and_a_backup_mends_it(full):
    path, before, backup = full
    whole, losses = path.read_bytes(), []
    for start in range(0, len(whole), PAGE):
        noise = Random(start).randbytes(PAGE) if start % (2 * PAGE) else bytes(PAGE)
        path.write_bytes(whole[:start] + noise + whole[start + PAGE :])
        readable = plainly_readable(path, before)
        shelf = Shelf(Database())
        lacks = what_a_backup_lacks(shelf)
        after = contents(shelf)
        assert readable <= after.keys(), start
        assert all({*after[name]} <= {*before[name]} for name in after), start
        assert after == before or lacks, start
        losses.append(len(before) - len(after))
        restore_backup(backup, shelf, replace=False)
        assert contents(shelf) == before, start
    # Only the schema's page and the table's first one lead to every puzzle.
    assert sorted(losses)[-3] <= 5


def damage(path, text):
    """Overwrites the page that has this text."""
    data = path.read_bytes()
    start = data.rindex(text) // PAGE * PAGE
    path.write_bytes(damaged := data[:start] + b"?" * PAGE + data[start + PAGE :])
    return damaged


def test_the_notice_stays_until_it_is_dismissed_and_a_backup_repeats_it(full):
    path, before, _ = full
    damaged = damage(path, b'"Puzzle 13"')
    with pytest.warns(UserWarning, match="set aside"):
        left = len(Shelf(Database()).summaries())
    [aside] = path.parent.glob("*.damaged-*")
    shelf = Shelf(Database())
    # A puzzle that was lost gets its letters back when it is opened again.
    name = shelf.keep(puzzle(13)).id
    assert shelf.letters(name) == before[name]
    [notice] = shelf.database.notices()
    assert f"{left} crosswords could be saved from it, but {24 - left} could not" in notice
    assert (aside.read_bytes(), aside.name in notice) == (damaged, True)
    assert notice in restore_backup(make_backup(shelf, {}), shelf, False)[0][-1]
    shelf.database.dismiss_notices()
    assert what_a_backup_lacks(Shelf(Database())) == []


@pytest.mark.parametrize("garbled", [b"Puzzle 13\xff"[1:], None])
def test_a_garbled_title_or_a_file_cut_short_spares_the_rest(full, garbled):
    path, before, _ = full
    data = path.read_bytes()
    if garbled:
        path.write_bytes(data.replace(b"}Puzzle 13", b"}" + garbled))
    else:
        path.write_bytes(data[: -PAGE - 100])
    shelf = Shelf(Database())
    assert len(contents(shelf)) >= len(before) - (0 if garbled else 5)
    assert "was damaged" in what_a_backup_lacks(shelf)[0]


def test_a_garbled_index_which_raises_no_error_is_noticed(full):
    path, before, _ = full
    data, name = path.read_bytes(), max(before).encode()
    index = data[2 * PAGE : 3 * PAGE].replace(name, b"0" * len(name))
    path.write_bytes(data[: 2 * PAGE] + index + data[3 * PAGE :])
    assert contents(Shelf(Database())) == before


@pytest.mark.parametrize(("at", "garbage"), [(0, bytes(16)), (47, b"A"), (63, b"\0"), (63, b"\2")])
def test_a_garbled_header_loses_nothing(full, at, garbage):
    path, before, _ = full
    data = path.read_bytes()
    path.write_bytes(data[:at] + garbage + data[at + len(garbage) :])
    assert contents(Shelf(Database())) == before


def test_a_file_that_is_found_empty_is_told_of(full):
    full[0].write_bytes(b"")
    assert "emptied" in what_a_backup_lacks(Shelf(Database()))[0]


def test_a_garbled_time_does_not_freeze_its_square(full):
    path, before, _ = full
    with closing(sqlite3.connect(path)) as connection, connection:
        for table in ("changes", "claims"):
            connection.execute(f"UPDATE {table} SET time = 1e30")
    shelf, name = Shelf(Database()), min(before)
    shelf.write(name, [Typed(0, "C")])
    assert shelf.letters(name)[0].letter == "C"


def test_a_good_backup_mends_a_garbled_puzzle_and_spares_its_newer_letters(full):
    path, _, backup = full
    shelf = Shelf(Database())
    name = shelf.keep(puzzle(13)).id
    shelf.write(name, [Typed(0, "C")])
    path.write_bytes(path.read_bytes().replace(b'"Puzzle 13"', b"?" * 11))
    with pytest.raises(NotKept, match="is damaged"):
        shelf.get(name)
    assert what_a_backup_lacks(shelf) == ['the kept copy of "Puzzle 13" is damaged']
    garbled = make_backup(shelf, {})
    assert restore_backup(backup, shelf, False)[0] == ["restored 1 crossword"]
    restore_backup(garbled, shelf, False)
    assert (shelf.get(name).crossword.title, shelf.letters(name)[0].letter) == ("Puzzle 13", "C")


@pytest.mark.parametrize(("release", "left"), [("0.1", 3), ("0.2", 1)])
def test_an_earlier_releases_database_is_salvaged_too(new_data, release, left):
    shutil.copytree(STORED / release / "data", new_data)
    path = new_data / "unpuzzle.sqlite3"
    data = path.read_bytes()
    # The third page is the index of the crosswords' names.
    path.write_bytes(data[: 2 * PAGE] + b"?" * PAGE + data[3 * PAGE :])
    found = contents(Shelf(Database()))
    assert (len(found), found["0965ee29b32e"][0].letter) == (left, "C")
