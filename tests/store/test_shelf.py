import json
import sqlite3
import time
from contextlib import closing

import pytest

from tests.support.crosswords import across_lite, as_bytes, guardian, saved
from unpuzzle import InputError
from unpuzzle.store import database
from unpuzzle.store.backup import make_backup, restore_backup
from unpuzzle.store.crosswords import Shelf
from unpuzzle.store.database import Database
from unpuzzle.store.quotations import Quotations
from unpuzzle.store.squares import Letter, Typed


@pytest.fixture
def shelf(new_data):
    return Shelf(Database())


def test_the_same_puzzle_again_keeps_its_letters_and_its_solution(shelf):
    withheld = as_bytes(guardian(solutionAvailable=False))
    name = shelf.keep(withheld).id
    shelf.write(name, [Typed(0, "C", pencil=True)])
    for source in (as_bytes(guardian()), withheld):
        kept = shelf.keep(source)
        assert (kept.id, kept.crossword.why_no_solution) == (name, "")
    assert shelf.letters(name) == [Letter(0, "C", True)]


def test_a_files_own_letters_are_taken_only_once(shelf):
    puzzle = across_lite()
    puzzle.fill = "X" + puzzle.fill[1:]
    name = shelf.keep(as_bytes(puzzle)).id
    assert shelf.letters(name) == [Letter(0, "X")]
    shelf.write(name, [Typed(0, "")])
    assert shelf.letters(shelf.keep(as_bytes(puzzle)).id) == []


def test_a_write_is_all_or_nothing(shelf):
    name = shelf.keep(as_bytes(guardian())).id
    with pytest.raises(InputError, match="cell 6 cannot be written in"):
        shelf.write(name, [Typed(0, "C"), Typed(6, "X")])
    assert shelf.letters(name) == []


def test_a_migration_keeps_what_was_stored_and_a_failed_one_changes_nothing(shelf, monkeypatch):
    name = shelf.keep(as_bytes(guardian())).id
    shelf.write(name, [Typed(0, "C")])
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


def test_a_further_solved_copy_adds_its_letters_and_spares_those_inked_here(shelf):
    name = shelf.keep(saved("X")).id
    shelf.write(name, [Typed(2, "Q"), Typed(3, "Q", pencil=True)])
    kept = shelf.keep(saved("CARTS"))
    assert (kept.id, kept.taken, kept.refused) == (name, 4, 1)
    assert "".join(each.letter for each in shelf.letters(name)) == "CAQTS"


def test_a_file_that_was_kept_under_another_fingerprint_finds_its_progress(shelf):
    shelf.keep(source := as_bytes(guardian()), name="0123456789ab")
    assert shelf.keep(source).id == "0123456789ab"


def test_the_newer_letter_stays_whichever_arrives_last(shelf):
    before = shelf.now().site
    shelf.remove(shelf.keep(as_bytes(guardian())).id)
    name = shelf.keep(as_bytes(guardian())).id
    typed = shelf.now().site
    shelf.write(name, [Typed(0, "C"), Typed(1, "")])
    shelf.write(name, [Typed(cell, "X", time=typed) for cell in (0, 1, 2)])
    shelf.write(name, [Typed(3, "Y", time=before)])
    assert shelf.letters(name) == [Letter(0, "C"), Letter(2, "X")]


def test_a_clock_that_is_put_back_does_not_stop_saving(shelf, monkeypatch):
    name = shelf.keep(as_bytes(guardian())).id
    monkeypatch.setattr(time, "time", lambda: 1e9)
    shelf.write(name, [Typed(0, "C")])
    assert shelf.letters(name) == [Letter(0, "C")]


def test_a_kept_solution_falls_due(shelf, monkeypatch):
    due = time.time() + 600
    data = guardian(solutionAvailable=False, dateSolutionAvailable=int(1000 * due))
    kept = shelf.keep(json.dumps(data).encode())
    assert kept.crossword.why_no_solution
    monkeypatch.setattr(time, "time", lambda: due + 1)
    assert shelf.get(kept.id).crossword.lights[0].answer == "CARTS"


def text_of(shelf, name):
    letters = {each.cell: each.letter for each in shelf.letters(name)}
    return "".join(letters.get(cell, ".") for cell in range(5))


def carry(source, target, replace=False):
    return restore_backup(make_backup(source, {}), target, replace)[0]


@pytest.fixture
def other(tmp_path, monkeypatch, shelf):
    monkeypatch.setenv("UNPUZZLE_HOME", str(tmp_path / "other"))
    return Shelf(Database())


@pytest.mark.parametrize("replace", [False, True])
def test_a_letter_keeps_its_time_through_two_backups(shelf, other, replace):
    name = shelf.keep(as_bytes(guardian())).id
    other.keep(as_bytes(guardian()))
    shelf.write(name, [Typed(0, "X"), Typed(1, "Y"), Typed(2, "R")])
    backup = make_backup(shelf, {})
    shelf.write(name, [Typed(0, "C"), Typed(1, "")])
    restore_backup(backup, other, replace)
    assert text_of(other, name) == "XYR.."
    other.write(name, [Typed(2, ""), Typed(3, "T")])
    carry(other, shelf)
    assert text_of(shelf, name) == "C..T."


def test_a_files_letters_are_older_than_any_that_were_typed(shelf, other):
    name = shelf.keep(saved("XA")).id
    shelf.write(name, [Typed(0, "C")])
    other.keep(saved("XA"))
    carry(other, shelf)
    carry(shelf, other)
    assert (text_of(shelf, name), text_of(other, name)) == ("CA...", "CA...")


def test_a_backup_made_by_a_fast_clock_does_not_undo_what_came_after(shelf, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(time, "time", lambda: 4e9)
        name = shelf.keep(as_bytes(guardian())).id
        shelf.write(name, [Typed(0, "X")])
        backup = make_backup(shelf, {})
    restarted = Shelf(Database())
    restarted.write(name, [Typed(0, "C", time=restarted.now().site_time(time.time()))])
    assert restore_backup(backup, restarted, False)[0] == []
    assert text_of(restarted, name) == "C...."


def test_a_guardian_puzzle_is_one_puzzle_however_it_came(shelf, other):
    corrected = guardian(id="crosswords/cryptic/100")
    corrected["entries"][0]["clue"] = "Wagons (5)"
    name = shelf.keep(as_bytes(guardian(id="crosswords/cryptic/100"))).id
    shelf.write(name, [Typed(0, "C")])
    assert shelf.from_guardian("cryptic/100").id == name
    fetched = {"name": "guardian-cryptic-100", "guardian_path": "cryptic/100"}
    assert shelf.keep(as_bytes(corrected), **fetched).id == name
    other.keep(as_bytes(guardian()), **fetched)
    carry(shelf, other)
    assert [(each.id, each.filled) for each in other.summaries()] == [(fetched["name"], 1)]
    for entry in corrected["entries"]:
        entry["clue"] = f"Not {entry['clue']}"
    assert shelf.keep(as_bytes(corrected)).id != name


def test_a_fortune_file_never_takes_the_place_of_another(new_data):
    quotations = Quotations()
    sayings = [
        f"A kettle that sings {when} has very little water in it."
        for when in ("early", "first", "loudly")
    ]
    names = [
        quotations.keep_file(filename, saying.encode())[0]
        for filename, saying in zip(("a.2025", "a.2026", "a 2026.txt"), sayings, strict=True)
    ]
    assert names == ["a_2025", "a_2026", "a_2026_2"]
    assert [quotations.fortunes_in(name) for name in names] == [[each] for each in sayings]
    assert quotations.keep_file("a.2026", sayings[2].encode())[0] == "a_2026_2"


def test_a_restore_brings_back_a_removed_puzzle_unless_it_was_begun_again(shelf):
    name = shelf.keep(as_bytes(guardian())).id
    shelf.write(name, [Typed(cell, "X") for cell in range(5)])
    backup = make_backup(shelf, {})
    for typed, replace, shown in (
        ("", False, "XXXXX"),
        ("C", False, "C...."),
        ("C", True, "XXXXX"),
    ):
        shelf.remove(name)
        shelf.write(shelf.keep(as_bytes(guardian())).id, [Typed(0, each) for each in typed])
        restore_backup(backup, shelf, replace)
        assert text_of(shelf, name) == shown
