"""The cryptic solver, on model-written clues."""

import json
import os
import subprocess

import pytest

from tests.support.clues import CLUES, TARGET
from tests.support.command import COMMAND, run, texts
from unpuzzle import Budget, Dictionary, InputError, match, solve_cryptic
from unpuzzle.lexicon.folding import letters_of

LONG_CLUE = "a e i t s n r o " * 124 + "(10,10)"


def explained(clue, answer, **options):
    return solve_cryptic(clue, answer=answer, **options)[0]


@pytest.mark.parametrize(("clue", "answer", "definition", "devices"), CLUES)
def test_every_device_is_solved_and_explained(clue, answer, definition, devices):
    assert answer in texts(solve_cryptic(clue, limit=3))
    found = explained(clue, answer)
    assert found.complete, found.explanation
    assert found.definition.removeprefix("a ") == definition
    assert set(devices.split(", ")) <= set(found.devices)
    assert letters_of("".join(each.words for each in found.pieces)) == letters_of(clue)
    assert all(clue.startswith(each.words, each.start) for each in found.pieces)


def test_the_fields_of_a_result():
    first = json.loads(run("cryptic", TARGET, "--json").stdout)["results"][0]
    assert first.pop("probability") > 0.9
    assert first == {
        "text": "target",
        "confidence": "high",
        "definition": "goal",
        "devices": ["charade"],
        "pieces": [
            {"words": "Sailor", "role": "substitution", "start": 0, "letters": "TAR"},
            {"words": "to obtain", "role": "substitution", "start": 7, "letters": "GET"},
            {"words": "goal", "role": "definition", "start": 17},
        ],
        "explanation": 'TAR (sailor) + GET (to obtain), defined by "goal".',
        "complete": True,
        "listed": True,
    }


def test_nested_wordplay_is_explained_from_the_inside_out():
    found = explained("Vermin sent back with time to begin (5)", "start")
    assert found.explanation.startswith("RATS (vermin) reversed (sent back) gives STAR; then STAR")
    assert found.devices == ("charade", "reversal", "abbreviation")


def test_up_reverses_a_down_clue_more_readily_than_an_across_one():
    clue = "Vermin going up for a celebrity (4)"
    down, across = (explained(clue, "star", direction=each) for each in ("down", "across"))
    assert (down.complete, down.devices) == (True, ("reversal",))
    assert down.probability > across.probability


def test_a_clue_with_no_wordplay_is_ranked_by_meaning():
    first = solve_cryptic("Ravenous (6)")[0]
    assert first.text in ("hungry", "greedy")
    assert (first.definition, first.devices, first.complete) == ("Ravenous", (), False)


def test_an_unknown_synonym_leaves_the_rest_and_is_named():
    first = solve_cryptic("Sailor zorbles goal (6)")[0]
    assert (first.text, first.complete, first.definition) == ("target", False, "goal")
    assert "TAR (sailor)" in first.explanation
    assert all(part in first.explanation.partition("could not")[2] for part in ("GET", "zorbles"))


def test_an_unlisted_phrase_comes_from_an_anagram():
    first = solve_cryptic("Fresh linen from lance lowest, wrecked (5,6)")[0]
    assert (first.text, first.listed, first.devices) == ("clean towels", False, ("anagram",))


def test_probabilities_fall_and_add_up_to_less_than_one():
    chances = [each.probability for each in solve_cryptic("Thing of some sort (5)", limit=60)]
    assert chances == sorted(chances, reverse=True)
    assert 0 < sum(chances) < 1


def test_a_weak_answer_is_called_a_guess():
    results = solve_cryptic("Zorble frang the wibble (7)")
    assert (results[0].confidence, results[0].complete) == ("low", False)
    assert "guesses" in results.notes[0]
    assert not solve_cryptic(TARGET).notes


@pytest.mark.parametrize("wrong", ["banana", "object", "tartan", "xqzzyv"])
def test_a_wrong_answer_is_not_explained_away(wrong):
    found = explained(TARGET, wrong)
    assert (found.text, found.complete, found.listed) == (wrong, False, wrong != "xqzzyv")
    assert found.probability < explained(TARGET, "target").probability
    assert "could not" in found.explanation


def test_an_answer_takes_its_breaks_from_the_enumeration():
    assert explained("Tree sober for emergency care (5,3)", "FIRSTAID").text == "first aid"


def test_known_letters_lengths_and_dictionaries_narrow_the_answers():
    assert all(each.text[1] == "b" for each in solve_cryptic(TARGET, pattern="?b????"))
    assert solve_cryptic("Sailor to obtain goal", pattern="t?r???")[0].text == "target"
    assert {
        len(each.text.split()[0].split("-")[0]) for each in solve_cryptic(TARGET, lengths="2,4")
    } == {2}
    own = Dictionary.from_words(["banana", "target", "яблоко", "cat"])
    assert texts(solve_cryptic(TARGET, dictionary=own)) == ["target", "banana"]


def test_each_hint_adds_one_thing_and_none_has_the_answer():
    clue = "Feline swallowing nothing gets a jacket (4)"
    replies = [
        run("cryptic", clue, "--hint", str(level), "--json").stdout for level in (1, 2, 3, 4)
    ]
    assert not any("coat" in reply.lower() for reply in replies)
    hints = [json.loads(reply)["results"][0] for reply in replies]
    assert [{piece["role"] for piece in each["pieces"]} for each in hints[:3]] == [
        {"definition"},
        {"definition", "indicator"},
        {"definition", "indicator", "substitution"},
    ]
    assert hints[0]["definition"].endswith("jacket")
    assert "swallowing" not in replies[0]
    assert "container" in hints[1]["devices"]
    assert "Feline" not in replies[1]
    assert [piece["letters"] for piece in hints[2]["pieces"] if "letters" in piece] == ["O"]
    assert [each.get("first_letter") for each in hints] == [None, None, None, "C"]


@pytest.mark.parametrize(("clue", "answer"), [each[:2] for each in CLUES])
def test_a_hint_never_solves_the_whole_answer(clue, answer):
    hint = solve_cryptic(clue, answer=answer, hint=3)[0]
    solved = [piece.letters for piece in hint.pieces if piece.letters]
    assert len(solved) <= 1
    assert all(len(letters) < len(answer) - 1 for letters in solved)
    assert answer not in hint.text.lower()
    assert hint.first_letter is None


def test_an_unsure_hint_says_so_and_gives_nothing():
    hint = solve_cryptic("Zorble frang the wibble (7)", hint=4)[0]
    assert hint.text.count("not sure") == 4
    assert hint[1:] == ("low", None, None, (), None)
    assert (
        solve_cryptic("Zorble frang the wibble (7)", hint=4, answer="kumquat")[0].first_letter
        == "K"
    )


def test_match_ranks_by_a_definition_or_a_clue_and_loses_no_match():
    assert texts(match("A???I?", clue="word blindness"))[0] == "alexia"
    assert texts(match("t*", clue=TARGET))[0] == "target"
    # A regular expression takes seconds on every entry, and a busy machine would cut it short.
    rivals = Dictionary.from_words(texts(match("al*", limit=None)))
    assert texts(match("ale.*", regex=True, dictionary=rivals))[0] != "alexia"
    ranked = match("ale.*", regex=True, clue="word blindness", dictionary=rivals)
    assert texts(ranked)[0] == "alexia"
    assert sorted(texts(match("c?t*", clue="Feline", limit=None))) == sorted(
        texts(match("c?t*", limit=None))
    )


def test_a_soft_hyphen_does_not_split_a_word():
    best = solve_cryptic("Sai\u00adlor to ob\u00adtain goal (6)")[0]
    assert (best.text, best.complete) == ("target", True)
    assert best.pieces[0].words == "Sai\u00adlor"


class CountedBudget(Budget):
    """It runs out when it has been asked so often."""

    def __init__(self, asks):
        super().__init__()
        self.asks = asks

    @property
    def spent(self):
        self.asks -= 1
        return self.asks < 0


@pytest.mark.parametrize("asks", [0, 3])
@pytest.mark.parametrize("clue", [TARGET, LONG_CLUE], ids=["short", "long"])
@pytest.mark.parametrize("options", [{}, {"hint": 1}, {"limit": None}])
def test_a_cancelled_search_stops(clue, options, asks):
    results = solve_cryptic(clue, budget=CountedBudget(asks), **options)
    assert (list(results), results.stopped) == ([], "time")


def test_a_very_long_clue_is_read_at_its_ends_and_never_complete():
    results = solve_cryptic(f"Sailor to obtain {'very ' * 40} goal (6)")
    assert "over 31 words" in results.notes[0]
    assert "target" in results
    assert not any(each.complete for each in results)


@pytest.mark.parametrize(
    ("clue", "options", "cause"),
    [
        ("See 5", {}, "is no clue"),
        ("?! (6)", {}, "no words"),
        (TARGET, {"hint": 5}, "1, 2, 3 or 4"),
        (TARGET, {"direction": "up"}, "across or down"),
        (TARGET, {"answer": "targets"}, "has 7 letters"),
        (TARGET, {"answer": "t4rget"}, "only letters"),
        (TARGET, {"answer": "яблоко"}, "English"),
        (TARGET, {"answer": "target", "pattern": "x?????"}, "does not fit"),
        (TARGET, {"pattern": "t??"}, "covers 3 letters"),
        (TARGET, {"pattern": "я?????"}, "English"),
        (TARGET, {"lengths": "20,12"}, "limit is 31"),
        ("word " * 500, {}, "limit is 2,000"),
    ],
)
def test_bad_input_is_named(clue, options, cause):
    with pytest.raises(InputError, match=cause):
        solve_cryptic(clue, **options)


def test_a_pipe_gets_answers_alone_unless_one_is_to_be_explained():
    assert run("cryptic", TARGET, "--limit=1").stdout == "target\n"
    assert run("cryptic", TARGET, "--answer=TARGET").stdout.startswith("target: TAR (sailor)")


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["anagram", "dirty room"], "cryptic"),
        (["match", "c?t"], "cryptic"),
        (["cryptic", TARGET], "numpy"),
    ],
)
def test_a_command_imports_only_what_it_needs(words, unwanted):
    imported = run(*words, env={"PYTHONPROFILEIMPORTTIME": "1"}).stderr
    assert "unpuzzle.cli" in imported
    assert unwanted not in imported


def test_a_terminal_gets_the_chances_and_the_words_labelled():
    parent, child = os.openpty()
    environment = {**os.environ, "NO_COLOR": "1"}
    words = [*COMMAND, "cryptic", TARGET.replace(" obtain", "\x1bobtain"), "--limit=1"]
    subprocess.run(words, stdout=child, stderr=subprocess.DEVNULL, env=environment, check=True)
    os.close(child)
    with open(parent, "rb", buffering=0) as terminal:
        lines = [" ".join(line.split()) for line in terminal.read(4096).decode().splitlines()]
    assert lines[0] == "target 99%, very likely"
    assert lines[3:5] == ["Sailor to obtain goal", "gives TAR gives GET definition"]
