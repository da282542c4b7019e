"""The examples in the README and the manual do what they show."""

import doctest
import re
import shlex

import pytest

import unpuzzle
from tests.support.command import run
from tests.support.folders import PAGES, PROJECT

EXAMPLES = [
    example
    for page in PAGES
    for example in re.findall(r"^\$ unpuzzle (.*)\n((?:[^$`].*\n)*)", page.read_text("utf-8"), re.M)
]


@pytest.mark.parametrize(("words", "shown"), EXAMPLES, ids=[words for words, _ in EXAMPLES])
def test_commands(words, shown, monkeypatch):
    monkeypatch.chdir(PROJECT)
    assert run(*shlex.split(words)).stdout == shown


def test_library(monkeypatch):
    monkeypatch.chdir(PROJECT)
    outcome = doctest.testfile(str(PROJECT / "docs" / "library.md"), module_relative=False)
    assert outcome.attempted
    assert not outcome.failed


def test_logic_files():
    page = (PROJECT / "docs" / "logic-files.md").read_text("utf-8")
    files = re.findall(r"^```(?:text|tcl)\n(.*?)^```", page, re.M | re.S)
    assert [len(unpuzzle.solve_logic(text).clues) > 0 for text in files] == [True, True]


def test_links_lead_to_files():
    for page in PAGES:
        for target in re.findall(r"\]\((?!http)([^)#]+)", page.read_text("utf-8")):
            assert (page.parent / target).exists(), f"{page.name}: {target}"
