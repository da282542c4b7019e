import argparse
import json
import os
import pty
import signal
import subprocess
import sys

import pytest

import unpuzzle
from tests.support.command import COMMAND, run
from unpuzzle.cli import overview_parser

CLUE = "Cut off by awkward downside (8)"
ENDLESS = ["anagram", "a long piece of fodder for an endless search", "--max-words", "9"]


def test_a_pipe_gets_results_and_nothing_else():
    done = run("anagram", "of", "--lengths", "9", "nature's")
    assert (done.returncode, done.stdout, done.stderr) == (0, "Nosferatu\n", "")


def test_notes_go_to_standard_error():
    done = run("anagram", "ARUI?YNGR", "--limit", "1")
    assert done.stdout == "quarrying\n"
    assert "unknown letter" in done.stderr
    assert "more results" in done.stderr


def test_json():
    assert json.loads(run("anagram", "dirty room", "--limit", "1", "--json").stdout) == {
        "results": [{"text": "dormitory", "listed": True}],
        "stopped": "limit",
        "notes": [],
    }
    assert json.loads(run("clue", CLUE, "--json").stdout)["results"][0] == {
        "text": "disowned",
        "fodder": "downside",
        "listed": True,
        "confidence": "medium",
    }


def test_a_hint_has_no_field_beyond_its_level():
    assert json.loads(run("clue", CLUE, "--hint", "1", "--json").stdout)["results"] == [
        {"text": "This looks like an anagram.", "anagram": True}
    ]


def test_all_and_count_agree_in_both_formats():
    lines = run("anagram", "astronomer", "--all").stdout.splitlines()
    streamed = json.loads(run("anagram", "astronomer", "--all", "--json").stdout)
    counted = json.loads(run("anagram", "astronomer", "--count", "--json").stdout)
    assert sorted(result["text"] for result in streamed["results"]) == sorted(lines)
    assert counted == {"results": [], "count": len(lines), "stopped": None, "notes": []}
    assert run("anagram", "astronomer", "--count").stdout == f"{len(lines)}\n"


def test_streamed_json_escapes_entries(word_list):
    words = word_list('"é"!\nb\\\n')
    done = run("anagram", "be", "--all", "--json", "--dict", words, env={"LC_ALL": "C"})
    [result] = json.loads(done.stdout)["results"]
    assert sorted(result["text"].split()) == ['"é"!', "b\\"]


def test_standard_input_can_be_the_text_or_the_dictionary():
    assert run("anagram", "-", "--lengths", "9", stdin="of\nnature's\n").stdout == "Nosferatu\n"
    assert run("clue", "-", "--limit", "1", stdin=CLUE).stdout == "disowned\n"
    assert run("anagram", "tca", "--dict", "-", stdin="act\ndog\n").stdout == "act\n"


@pytest.mark.parametrize("mode", [[], ["--all"], ["--count"]])
def test_nothing_found_is_status_1(mode):
    assert run("anagram", "qqqqqqq", *mode).returncode == 1


def test_out_of_time_with_nothing_found_is_status_3():
    done = run(*ENDLESS, "--count", "--time-limit", "0.1", "--json")
    assert done.returncode == 3
    assert json.loads(done.stdout) == {"results": [], "count": None, "stopped": "time", "notes": []}


@pytest.mark.parametrize(
    ("words", "cause"),
    [
        (["anagram", "cat", "--lengths", "4"], "3 letters"),
        (["anagram", "cat", "--limit", "many"], "--limit"),
        (["anagram", "cat", "--limit", "2", "--all"], "not allowed"),
        (["anagram", "cat", "--colour"], "--colour"),
        (["anagram", "cat", "--dict", "no\nsuch"], "no such"),
        (["anagram", "-", "--dict", "-"], "both"),
        (["anagram"], "LETTERS"),
        (["clue", "See 14"], "is no clue"),
        (["anagramm"], "anagramm"),
    ],
)
def test_bad_input_is_one_line_and_status_2(words, cause):
    plain, as_json = run(*words), run(*words, "--json")
    assert (plain.returncode, plain.stdout, plain.stderr.count("\n")) == (2, "", 1)
    assert cause in plain.stderr
    assert (as_json.returncode, as_json.stderr) == (2, "")
    assert cause in json.loads(as_json.stdout)["error"]


def test_help_and_version():
    assert "anagram" in run().stdout
    assert "--hint" in run("clue", "--help").stdout
    assert run("--version").stdout == f"unpuzzle {unpuzzle.__version__}\n"


def test_a_mistyped_command_gets_the_nearest():
    done = run("anagrams", "cat")
    assert (done.returncode, "did you mean anagram?" in done.stderr) == (2, True)


def parsers_from(parser):
    yield parser
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for own in action.choices.values():
                yield from parsers_from(own)


def test_no_help_prints_a_missing_value():
    """The command stands in for gettext, so only its own process shows what a user sees."""
    for parser in parsers_from(overview_parser(with_options=True)):
        shown = run(*parser.prog.split()[1:], "--help").stdout
        assert (shown.startswith("usage:"), "None" in shown) == (True, False), parser.prog


def test_every_argument_is_explained():
    for parser in parsers_from(overview_parser(with_options=True)):
        assert parser.format_help().startswith("usage: unpuzzle")
        bare = [each.dest for each in parser._actions if not each.help and each.nargs != "A..."]
        assert bare == [], parser.prog


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ana", "anagram"), ("clue --hi", "--hint"), ("logic generate --kind ho", "houses")],
)
def test_completion_in_bash(typed, offered):
    script = f"""{run("completion", "bash").stdout}
        COMP_WORDS=(unpuzzle {typed}); COMP_CWORD={len(typed.split())}
        _shtab_unpuzzle; echo "${{COMPREPLY[@]}}"
    """
    assert subprocess.check_output(["bash", "-c", script], text=True) == f"{offered}\n"


def started(*words):
    return subprocess.Popen([*COMMAND, *words], stdout=subprocess.PIPE, stderr=subprocess.PIPE)


def test_a_closed_pipe_is_quiet():
    with started(*ENDLESS, "--all") as process:
        process.stdout.read(2_000_000)
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("as_json", [False, True])
def test_ctrl_c_is_quiet_and_closes_the_json(as_json):
    with started(*ENDLESS, "--all", *["--json"] * as_json) as process:
        start = process.stdout.read(3_000_000)
        process.send_signal(signal.SIGINT)
        output = start + process.stdout.read()
        assert (process.stderr.read(), process.wait()) == (b"", 130)
    if as_json:
        assert json.loads(output)["stopped"] == "time"


@pytest.mark.parametrize(("no_color", "shown"), [("", b"\x1b[1mNosferatu"), ("1", b"Nosferatu")])
def test_a_terminal_gets_emphasis_unless_it_is_refused(no_color, shown):
    ours, theirs = pty.openpty()
    words = [*COMMAND, "anagram", "of nature's", "--lengths", "9"]
    subprocess.run(words, stdout=theirs, env={**os.environ, "NO_COLOR": no_color, "TERM": "xterm"})
    assert os.read(ours, 100).startswith(shown)
    os.close(ours)
    os.close(theirs)


def test_a_look_up_imports_nothing_slow():
    run("anagram", "listen")
    script = "import sys, unpuzzle.cli as c; c.main(['anagram', 'listen']); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "unpuzzle.puzzles.anagram._walk" in modules
    slow = {"contextlib", "dataclasses", "json", "lzma", "pathlib", "shutil", "tempfile", "typing"}
    assert not slow & set(modules)


def test_every_public_name_exists():
    assert all(callable(getattr(unpuzzle, name)) for name in unpuzzle.__all__)
    assert not hasattr(unpuzzle, "nonsense")
