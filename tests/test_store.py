import sqlite3
from contextlib import closing

import pytest

from tests.crosswords import across_lite, as_bytes, guardian
from unpuzzle import InputError
from unpuzzle.store import database
from unpuzzle.store.crosswords import Letter, Shelf
from unpuzzle.store.database import Database


@pytest.fixture
def shelf(new_data):
    return Shelf(Database())


def test_the_same_puzzle_again_keeps_its_letters_and_its_solution(shelf):
    withheld = as_bytes(guardian(solutionAvailable=False))
    name = shelf.keep(withheld).id
    shelf.write(name, [Letter(0, "C", pencil=True)])
    for source in (as_bytes(guardian()), withheld):
        kept = shelf.keep(source)
        assert (kept.id, kept.crossword.why_no_solution) == (name, "")
    assert shelf.letters(name) == [Letter(0, "C", True)]


def test_a_files_own_letters_are_taken_only_once(shelf):
    puzzle = across_lite()
    puzzle.fill = "X" + puzzle.fill[1:]
    name = shelf.keep(as_bytes(puzzle)).id
    assert shelf.letters(name) == [Letter(0, "X")]
    shelf.write(name, [Letter(0, "")])
    assert shelf.letters(shelf.keep(as_bytes(puzzle)).id) == []


def test_a_write_is_all_or_nothing(shelf):
    name = shelf.keep(as_bytes(guardian())).id
    with pytest.raises(InputError, match="cell 6 cannot be written in"):
        shelf.write(name, [Letter(0, "C"), Letter(6, "X")])
    assert shelf.letters(name) == []


def test_a_migration_keeps_what_was_stored_and_a_failed_one_changes_nothing(shelf, monkeypatch):
    name = shelf.keep(as_bytes(guardian())).id
    shelf.write(name, [Letter(0, "C")])
    released = list(database.MIGRATIONS)
    monkeypatch.setattr(database, "MIGRATIONS", [*released, ("DELETE FROM letters", "nonsense")])
    with pytest.raises(InputError, match="cannot use"):
        Database()
    monkeypatch.setattr(database, "MIGRATIONS", [*released, ("CREATE TABLE later (x)",)])
    assert Shelf(Database()).letters(name) == [Letter(0, "C")]
    with closing(sqlite3.connect(Database().path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)
    monkeypatch.setattr(database, "MIGRATIONS", released)
    with pytest.raises(InputError, match="written by a later unpuzzle"):
        Database()


def test_a_damaged_database_is_named_and_left_alone(new_data):
    new_data.mkdir()
    (new_data / "unpuzzle.sqlite3").write_text("not a database" * 100)
    with pytest.raises(InputError, match=r"cannot use .*unpuzzle\.sqlite3"):
        Database()
    assert (new_data / "unpuzzle.sqlite3").read_text() == "not a database" * 100
