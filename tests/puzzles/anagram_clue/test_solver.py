"""The clues here are model-written."""

import pytest

from tests.support.command import texts
from unpuzzle import Budget, Dictionary, InputError, solve_clue

CLUE = "Cut off by awkward downside (8)"
CHARADE = "Sailor to obtain goal (6)"
SENT_ON = 'the cryptic solver, "unpuzzle cryptic", takes every kind of clue'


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
        ("Mixed ale in meadow (3)", "lea", "ale"),
        ("Fruit from broken lump (4;3,3)", "plum", "lump"),
        ("‘E\u0301lan’ ruined the road (4)", "lane", "Élan"),
        ("Fruit & lump, squashed (4)", "plum", "lump"),
    ],
)
def test_finds_the_fodder_and_the_answer(clue, answer, fodder):
    best = solve_clue(clue)[0]
    assert (best.text, best.fodder, best.listed) == (answer, fodder, True)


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
        ("See 14", {}, "is no clue"),
        ("Long one (101)", {}, "the limit is 100"),
        (CLUE, {"hint": 4}, "1, 2 or 3"),
    ],
)
def test_bad_input_names_its_cause(clue, options, message):
    with pytest.raises(InputError, match=message):
        solve_clue(clue, **options)


def test_a_sure_answer_has_no_note():
    results = solve_clue("Listen out and join the army (6)")
    assert (results[0].confidence, results.notes) == ("high", [])


def test_an_everyday_word_comes_before_an_obscure_one_that_fits_as_well():
    found = [(each.text, each.confidence) for each in solve_clue(CLUE, limit=2)]
    assert found == [("disowned", "medium"), ("disendow", "low")]


def test_a_clue_of_another_kind_gets_no_answer_and_is_sent_on():
    results = solve_clue(CHARADE)
    assert not results
    assert results.notes == [f"this does not look like an anagram; {SENT_ON}"]
    every = solve_clue(CHARADE, limit=None)
    assert [(each.text, each.confidence) for each in every] == [("Bonita", None)]


@pytest.mark.parametrize("level", [1, 2, 3])
def test_no_hint_gives_away_a_clue_of_another_kind(level):
    hints = solve_clue(CHARADE, hint=level)
    assert list(hints) == [("This does not look like an anagram.", False, None, None)]
    assert hints.notes == [SENT_ON]


def test_an_anagram_with_more_to_it_is_not_denied():
    hint = solve_clue("Cooked meat with sulphur gives vapour (5)", hint=1)[0]
    assert "not look like a plain anagram" in hint.text
    assert not hint.anagram


def test_a_clue_with_no_definition_gets_guesses():
    results = solve_clue("Mad hatter (6)")
    assert (results[0].text, results[0].confidence) == ("threat", "low")
    assert "so these are guesses" in results.notes[0]
    assert solve_clue("Mad hatter (6)", hint=1)[0].text.startswith("This may be an anagram")


def test_the_answer_may_be_an_unlisted_phrase():
    best = solve_clue("Damp pet got wed, silly (3,3)")[0]
    assert (best.text, best.fodder, best.listed) == ("wet dog", "got wed", False)


def test_an_answer_too_long_for_the_cryptic_solver():
    answer = "every good cook keeps a sharp knife handy"
    fodder = "ydnah efink prahs a speek kooc doog yreve"
    clue = f"Advice, rewritten: {fodder} (5,4,4,5,1,5,5,5)"
    listed = solve_clue(clue, dictionary=Dictionary.from_words([answer]))
    assert (listed[0].text, listed[0].fodder, listed.notes) == (answer, fodder, [])
    composed = solve_clue(clue, dictionary=Dictionary.from_words(answer.split()))
    assert sorted(composed[0].text.split()) == sorted(answer.split())
    assert "guesses" in composed.notes[0]


def test_other_alphabets():
    russian = Dictionary.from_words(["кот", "ток"])
    assert texts(solve_clue("Странный ток мяукает (3)", dictionary=russian)) == ["кот"]
    spanish = Dictionary.from_words(["año", "ano"], distinct="ñ")
    hint = solve_clue("Mal oña (3)", dictionary=spanish, pattern="?ñ?", hint=3)[0]
    assert (hint.fodder, hint.first_letter) == ("oña", "A")
    assert not solve_clue("Mal ona (3)", dictionary=spanish, pattern="?ñ?")


def test_ranking_loses_and_repeats_none_of_the_anagrams():
    clue = "Messy dormitory needs cleaning (5,4)"
    ranked, every = (texts(solve_clue(clue, limit=limit)) for limit in (1000, None))
    assert ranked[0] == "dirty room"
    assert sorted(map(str.lower, ranked)) == sorted(map(str.lower, every))


@pytest.mark.parametrize("options", [{}, {"hint": 1}, {"limit": None}])
def test_a_cancelled_search_stops(options):
    budget = Budget()
    budget.cancel()
    results = solve_clue("Messy dormitory needs cleaning (5,4)", budget=budget, **options)
    assert (list(results), results.stopped, results.notes) == ([], "time", [])


def test_a_pattern_that_nothing_fits_is_named_as_the_cause():
    results = solve_clue("Broken plate is part of flower (5)", pattern="x????")
    assert (list(results), "no anagram fits" in results.notes[-1]) == ([], True)
