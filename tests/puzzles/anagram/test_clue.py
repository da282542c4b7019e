"""The clues here are model-written."""

import pytest

from tests.support.command import texts
from unpuzzle import Dictionary, InputError, solve_clue
from unpuzzle.puzzles.anagram.fodder import runs_in
from unpuzzle.puzzles.anagram.indicators import indicator_strength

CLUE = "Cut off by awkward downside (8)"


@pytest.mark.parametrize(
    ("clue", "answer", "fodder"),
    [
        (CLUE, "disowned", "downside"),
        ("Vampire, one of nature’s freaks (9)", "Nosferatu", "of nature’s"),
        ("Naked? True, oddly, to promise (9)", "undertake", "Naked? True"),
        ("Frozen dessert for crime-ace, mixed (3, 5)", "ice cream", "crime-ace"),
        ("Lemon's squashed fruit (5)", "melon", "Lemon"),
        ("Listen out for Christmas decoration (6)", "tinsel", "Listen"),
        ("Listen out and join the army (6)", "enlist", "Listen"),
    ],
)
def test_finds_the_fodder_and_the_answer(clue, answer, fodder):
    assert solve_clue(clue)[0] == (answer, fodder, True)


def test_the_indicator_decides_between_runs():
    dictionary = Dictionary.from_words(["qxzab", "qxzcd"])
    assert solve_clue("Scrambled baqxz and dcqxz (5)", dictionary=dictionary)[0].text == "qxzab"
    assert solve_clue("Baqxz and dcqxz scrambled (5)", dictionary=dictionary)[0].text == "qxzcd"


def test_the_fodder_is_never_its_own_answer():
    for limit in (None, 100):
        found = texts(solve_clue("Odd lemon (5)", limit=limit, pattern="?e???"))
        assert "melon" in found
        assert "lemon" not in found


def test_hints_reveal_one_step_each():
    one, two, three = (solve_clue(CLUE, hint=level) for level in (1, 2, 3))
    assert list(one) == [("This looks like an anagram.", True, None, None)]
    assert two[0][1:] == (True, "downside", None)
    assert three[0][1:] == (True, "downside", "D")
    for hint in (one, two, three):
        assert "disowned" not in repr(hint).lower()
        assert (hint.stopped, hint.notes) == (None, [])


@pytest.mark.parametrize("clue", ["Feline pet (3)", "A flower of London, we hear (6)", "Hat (20)"])
def test_the_first_hint_can_say_no(clue):
    assert solve_clue(clue, hint=1)[0].anagram is False


def test_lengths_can_be_given_apart():
    assert solve_clue("Cut off by awkward downside", lengths=8)[0].text == "disowned"


def test_says_when_no_run_has_the_right_length():
    results = solve_clue("Cut off awkward downside (9)")
    assert not results
    assert results.notes[0] == "no run of the clue's words has 9 letters"


@pytest.mark.parametrize(
    ("clue", "options", "message"),
    [
        ("See 14", {}, "no enumeration"),
        ("Long one (101)", {}, "the limit is 100"),
        (CLUE, {"hint": 4}, "1, 2 or 3"),
    ],
)
def test_bad_input_names_its_cause(clue, options, message):
    with pytest.raises(InputError, match=message):
        solve_clue(clue, **options)


def test_runs_keep_the_clues_own_spelling():
    runs = runs_in("‘E\u0301lan’ — Tom's well-read?", 4)
    assert [run.text for run in runs] == ["Élan", "Tom's", "well", "read"]


@pytest.mark.parametrize("word", ["terribly", "shaken", "crazily", "rebuilt", "chaotically"])
def test_indicators_are_known_in_any_form(word):
    assert indicator_strength(word) == 1
