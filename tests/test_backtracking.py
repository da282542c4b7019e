"""No text makes a regular expression backtrack without end. If one does, its test hangs."""

import re
from collections import defaultdict

import pytest

from tests.support.backtracking import awkward_texts, python_expressions, script_expressions
from unpuzzle import Dictionary, codeword
from unpuzzle.puzzles.cryptogram.pasted import read_pasted_text
from unpuzzle.puzzles.given import MAX_LONG_TEXT

BY_FILE = defaultdict(set)
for place, found in (*python_expressions(), *script_expressions()):
    BY_FILE[place.partition(":")[0]].add(found)


def test_the_expressions_are_found():
    assert {"unpuzzle.puzzles.codeword.grid_text", "scrambles.js"} <= set(BY_FILE)


def test_the_texts_go_round_a_repeat_within_a_repeat():
    texts = awkward_texts(r"title ([-=]{3,} *)+", 0, 90)
    assert any(re.fullmatch(r"title -{90,}\0", text) for text in texts)


@pytest.mark.parametrize("name", BY_FILE)
def test_every_expression_ends_on_the_texts_that_are_worst_for_it(name):
    for expression in BY_FILE[name]:
        for text in awkward_texts(expression.pattern, expression.flags, 300):
            is_text = isinstance(expression.pattern, str)
            expression.fullmatch(text if is_text else text.encode("latin-1"))


@pytest.mark.parametrize("mark", ["-", "=", "-= ", " ", "_"])
def test_a_codewords_title_may_be_ruled_at_any_length(mark):
    found = codeword(f"{mark * 5000} Puzzle 7\n3 1 20\n1 # 5\n18 21 14")
    assert (len(found[0].rows), "Puzzle 7" in found.notes[0]) == (3, True)


@pytest.mark.parametrize("unit", ["a=b\n", "a=b ", " ", "\n", "clue: ", "may 1 ", "crypto"])
def test_the_longest_cryptogram_is_read_whatever_it_repeats(unit):
    text = unit * (MAX_LONG_TEXT // len(unit) - 9) + "! zq"
    assert read_pasted_text(text).coded.endswith("zq")


def test_a_list_may_have_a_very_long_number(word_list):
    path = word_list(f"word,score\ncat,1\ndog,{'1' * 90_000}x\n" + "emu,2\n" * 5)
    assert "cat" in Dictionary(path)
