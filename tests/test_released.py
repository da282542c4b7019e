"""A program that follows a release's docs keeps working. Never edit tests/released: add to it."""

import subprocess
import sys

import pytest

import unpuzzle
from tests.support.folders import PROJECT
from tests.support.surface import CALLS, COMMAND_LINES, RELEASES
from unpuzzle.operations import TOOLS


def broken(released, current):
    """The offers that are gone, and the new demands on what was offered."""
    offers = {fact for fact in released if not fact.startswith("needs ")}
    demands = {fact for fact in current - released if fact.startswith("needs ")}
    on_old = {fact for fact in demands if fact.removeprefix("needs ").rpartition(": ")[0] in offers}
    return sorted((offers - current) | on_old)


def test_all_that_was_released_is_still_there():
    # The command changes the state of its process, so it gets one of its own.
    words = [sys.executable, "-m", "tests.support.surface"]
    current = set(subprocess.check_output(words, cwd=PROJECT, text=True).splitlines())
    assert RELEASES
    for release in RELEASES:
        assert broken(set(release.read_text("utf-8").splitlines()), current) == [], release.name


def test_the_next_list_will_leave_out_no_tool():
    assert {line.split()[0] for line in COMMAND_LINES} >= set(TOOLS)
    assert {*CALLS, "read_crossword"} == {name for name in unpuzzle.__all__ if name.islower()}


@pytest.mark.parametrize(
    ("current", "faults"),
    [
        ({"library f", "library f b=1", "library g", "needs library g: x"}, []),
        ({"library g"}, ["library f"]),
        ({"library f", "needs library f: a", "needs library f: b"}, ["needs library f: b"]),
    ],
)
def test_what_counts_as_a_break(current, faults):
    assert broken({"library f", "needs library f: a"}, current) == faults
