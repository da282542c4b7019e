"""What reaches a terminal, and what happens when there is none; and the ways of Windows."""

import errno
import json
import os
import subprocess
import sys
import warnings

import pytest

from tests.support.command import COMMAND, run, texts
from unpuzzle import Dictionary
from unpuzzle.cli import output
from unpuzzle.core import atomic
from unpuzzle.lexicon.user_lists import mine

CODES = "\x1b]0;x\x07\x9b8m\x08"
LOGIC = f"Names: Ann{CODES}, Bo\nPets: cat, dog\n1. Bo has the cat.\n"


def on_a_terminal(*words, stdin=""):
    ours, theirs = os.openpty()
    env = {**os.environ, "TERM": "xterm", "NO_COLOR": ""}
    subprocess.run([*COMMAND, *words], input=stdin.encode(), stdout=theirs, stderr=theirs, env=env)
    shown = os.read(ours, 99_999).decode()
    os.close(ours)
    os.close(theirs)
    return shown


@pytest.mark.parametrize(
    "words",
    [
        ["encrypt", f"a {CODES} b"],
        ["encrypt", f"a {CODES} b", "--json"],
        ["decrypt", f"Wkh hduob {CODES} ihuub", "--limit=1"],
        ["cryptic", f"Pet {CODES} act (3)", "--limit=1"],
        ["rack", "abc", f"--{CODES}"],
        ["logic", "solve", "-"],
    ],
    ids=range(6),
)
def test_control_codes_do_not_reach_the_terminal(words):
    shown = on_a_terminal(*words, stdin=LOGIC)
    assert shown
    assert not any(code in shown for code in ("\x1b]", "\x07", "\x9b", "\x08"))


def test_our_own_styles_do_and_json_keeps_the_text():
    assert "\x1b[1mdormitory\x1b[0m" in on_a_terminal("anagram", "dirty room", "--limit=1")
    assert "\x1b[8m" not in on_a_terminal("decrypt", "Wkh \x1b[8p hduob ihuub", "--limit=1")
    assert (
        "\x07\x9b" in json.loads(run("encrypt", f"a{CODES}", "--json").stdout)["results"][0]["text"]
    )


@pytest.mark.parametrize(
    ("line", "status", "out", "error"),
    [
        ("check cat --limit 1 >&-", 0, "", ""),
        ("match c--ssword --limit 1 2>&-", 0, "crossword\n", ""),
        ("anagram 1 2>&-", 2, "", ""),
        ("anagram - <&-", 2, "", "standard input is closed"),
        ("decrypt <&-", 2, "", "give the text"),
        ("match a --dict - <&-", 2, "", "standard input is closed"),
    ],
)
def test_a_closed_stream(line, status, out, error):
    done = subprocess.run(f"{' '.join(COMMAND)} {line}", shell=True, capture_output=True, text=True)
    assert (done.returncode, done.stdout, "Traceback" in done.stderr) == (status, out, False)
    assert error in done.stderr


def test_notes_are_utf8_whatever_the_locale():
    assert "▸" in run("match", "a[", env={"PYTHONIOENCODING": "cp1252"}).stderr


def test_windows_calls_a_closed_pipe_an_invalid_argument(monkeypatch):
    class Closed:
        def write(self, _):
            raise OSError(errno.EINVAL, "Invalid argument")

    with monkeypatch.context() as patch:
        patch.setattr(sys, "stdout", type("Out", (), {"buffer": Closed()}))
        patch.setattr(sys, "platform", "win32")
        with pytest.raises(BrokenPipeError):
            output.write(b"cat")


@pytest.fixture
def held_open(monkeypatch, new_home):
    """As on Windows, a file that exists cannot be replaced."""
    replace = os.replace

    def refusing(source, target):
        if os.path.exists(target):
            raise PermissionError(errno.EACCES, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", refusing)
    monkeypatch.setattr(atomic, "_IS_WINDOWS", True)
    monkeypatch.setattr(atomic, "_PAUSES", ())


def test_mine_is_changed_while_another_program_has_it_open(held_open, new_home):
    mine.add_entries(["flurb", "glorp"])
    mine.forget_entry("flurb")
    assert texts(Dictionary("mine")) == ["glorp"]
    assert sorted(os.listdir(new_home / "data" / "dictionaries")) == [".lock", "mine.txt"]


def test_an_index_that_is_in_use_is_left_alone_without_false_advice(held_open, new_home, word_list):
    assert texts(Dictionary(word_list("cat\n"))) == ["cat"]
    [index] = (new_home / "cache").glob("*.index")
    before = index.read_bytes()
    with warnings.catch_warnings(action="error"):
        assert texts(Dictionary(word_list("zebra\n"))) == ["zebra"]
    assert index.read_bytes() == before
