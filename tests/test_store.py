import json
import sqlite3
import time
from contextlib import closing

import pytest

from tests.crosswords import across_lite, as_bytes, guardian
from unpuzzle import InputError
from unpuzzle.store import database
from unpuzzle.store.crosswords import Letter, Shelf, Written
from unpuzzle.store.database import Database


@pytest.fixture
def shelf(new_data):
    return Shelf(Database())


def test_the_same_puzzle_again_keeps_its_letters_and_its_solution(shelf):
    withheld = as_bytes(guardian(solutionAvailable=False))
    name = shelf.keep(withheld).id
    shelf.write(name, [Written(0, "C", pencil=True)])
    for source in (as_bytes(guardian()), withheld):
        kept = shelf.keep(source)
        assert (kept.id, kept.crossword.why_no_solution) == (name, "")
    assert shelf.letters(name) == [Letter(0, "C", True)]


def test_a_files_own_letters_are_taken_only_once(shelf):
    puzzle = across_lite()
    puzzle.fill = "X" + puzzle.fill[1:]
    name = shelf.keep(as_bytes(puzzle)).id
    assert shelf.letters(name) == [Letter(0, "X")]
    shelf.write(name, [Written(0, "")])
    assert shelf.letters(shelf.keep(as_bytes(puzzle)).id) == []


def test_a_write_is_all_or_nothing(shelf):
    name = shelf.keep(as_bytes(guardian())).id
    with pytest.raises(InputError, match="cell 6 cannot be written in"):
        shelf.write(name, [Written(0, "C"), Written(6, "X")])
    assert shelf.letters(name) == []


def test_a_migration_keeps_what_was_stored_and_a_failed_one_changes_nothing(shelf, monkeypatch):
    name = shelf.keep(as_bytes(guardian())).id
    shelf.write(name, [Written(0, "C")])
    released = list(database.MIGRATIONS)
    monkeypatch.setattr(database, "MIGRATIONS", [*released, ("DELETE FROM letters", "nonsense")])
    with pytest.raises(InputError, match="cannot use"):
        shelf.summaries()
    monkeypatch.setattr(database, "MIGRATIONS", [*released, ("CREATE TABLE later (x)",)])
    assert Shelf(Database()).letters(name) == [Letter(0, "C")]
    with closing(sqlite3.connect(Database().path)) as connection:
        assert connection.execute("PRAGMA user_version").fetchone() == (len(released) + 1,)
    monkeypatch.setattr(database, "MIGRATIONS", released)
    with pytest.raises(InputError, match="written by a later unpuzzle"):
        shelf.summaries()


def saved(letters):
    puzzle = across_lite()
    puzzle.fill = letters + puzzle.fill[len(letters) :]
    return as_bytes(puzzle)


def test_a_further_solved_copy_adds_its_letters_and_spares_those_inked_here(shelf):
    name = shelf.keep(saved("X")).id
    shelf.write(name, [Written(2, "Q"), Written(3, "Q", pencil=True)])
    kept = shelf.keep(saved("CARTS"))
    assert (kept.id, kept.taken, kept.refused) == (name, 4, 1)
    assert "".join(each.letter for each in shelf.letters(name)) == "CAQTS"


def test_a_file_that_was_kept_under_another_fingerprint_finds_its_progress(shelf):
    shelf.keep(source := as_bytes(guardian()), name="0123456789ab")
    assert shelf.keep(source).id == "0123456789ab"


def test_the_newer_letter_stays_whichever_arrives_last(shelf):
    before = time.time() - 60
    name = shelf.keep(as_bytes(guardian())).id
    typed = time.time()
    shelf.write(name, [Written(0, "C"), Written(1, "")])
    shelf.write(name, [Written(cell, "X", time=typed) for cell in (0, 1, 2)])
    shelf.write(name, [Written(3, "Y", time=before)])
    assert shelf.letters(name) == [Letter(0, "C"), Letter(2, "X")]


def test_a_clock_that_is_put_back_does_not_stop_saving(shelf, monkeypatch):
    name = shelf.keep(as_bytes(guardian())).id
    monkeypatch.setattr(time, "time", lambda: 1e9)
    shelf.write(name, [Written(0, "C")])
    assert shelf.letters(name) == [Letter(0, "C")]


def test_a_kept_solution_falls_due(shelf, monkeypatch):
    due = time.time() + 600
    data = guardian(solutionAvailable=False, dateSolutionAvailable=int(1000 * due))
    kept = shelf.keep(json.dumps(data).encode())
    assert kept.crossword.why_no_solution
    monkeypatch.setattr(time, "time", lambda: due + 1)
    assert shelf.get(kept.id).crossword.lights[0].answer == "CARTS"


@pytest.mark.parametrize("intact", [0, 4096])
def test_a_damaged_database_is_set_aside_whole_and_a_new_one_started(shelf, new_data, intact):
    shelf.keep(as_bytes(guardian()))
    path = new_data / "unpuzzle.sqlite3"
    data = path.read_bytes()
    path.write_bytes(damaged := data[:intact] + b"?" * (len(data) - intact))
    with pytest.warns(UserWarning, match="set aside"):
        assert shelf.summaries() == []
    [aside] = new_data.glob("*.damaged-*")
    assert (aside.read_bytes(), aside.name in shelf.notice) == (damaged, True)
    assert shelf.keep(as_bytes(guardian())).id == shelf.summaries()[0].id
    assert not shelf.notice
