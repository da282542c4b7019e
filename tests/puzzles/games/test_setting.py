import json
from random import Random

import pytest

from tests.support.command import run
from unpuzzle import Dictionary, boggle, jumble, ladder, pie
from unpuzzle.lexicon.entry import OFFENSIVE
from unpuzzle.lexicon.user_lists import mine
from unpuzzle.puzzles.games.ladder import LADDER, set_ladder
from unpuzzle.puzzles.games.pie import PIE, set_pie
from unpuzzle.puzzles.games.wordfinder import WORDFINDER, set_board


@pytest.mark.parametrize("length", range(3, 16))
def test_a_jumble_is_never_a_word_and_has_all_its_answers(length):
    game = [each.text for each in Dictionary("game") if len(each.text) == length]
    for seed in range(8):
        [(text, answers)] = jumble(length, seed=seed)
        assert text not in Dictionary("full")
        assert sorted(answers) == sorted(w for w in game if sorted(w) == sorted(text.lower()))
        assert text.lower() not in answers
        assert any(word in Dictionary("common") for word in answers)


def test_the_command_keeps_the_answer_back_and_ignores_mine(new_data):
    [puzzle] = json.loads(run("jumble", "--seed", "4", "--length", "5", "--json").stdout)["results"]
    mine.add_entries([puzzle["text"].lower()])
    mine.remove_entries(puzzle["answers"])
    assert run("jumble", "--seed", "4", "--length", "5").stdout == f"{puzzle['text']}\n"
    assert puzzle["answers"][0] in run("jumble", "--seed=4", "--length=5", "--reveal").stdout


def test_a_list_with_nothing_to_scramble_says_so():
    results = jumble(3, dictionary=Dictionary.from_words(["aaa", "cats"]))
    assert (len(results), "no word of 3 letters" in results.notes[0]) == (0, True)


@pytest.mark.parametrize("length", PIE.sizes)
def test_exactly_one_letter_completes_a_pie(length):
    for seed in range(10):
        groups = set_pie(length, Random(seed))
        for name in ("common", "game", "full"):
            assert len({each.letter for each in pie(groups, dictionary=name, limit=None)}) == 1


@pytest.mark.parametrize("length", LADDER.sizes)
def test_common_words_reach_par(length):
    for seed in range(5):
        ends = set_ladder(length, Random(seed))
        [rungs] = {len(ladder(*ends, dictionary=name)[0].words) for name in ("common", "game")}
        assert rungs >= 5


@pytest.mark.parametrize("side", WORDFINDER.sizes)
def test_a_board_is_rich_and_inoffensive(side):
    offensive = {each.text for each in Dictionary("game") if each.flags & OFFENSIVE}
    words = {each.text for each in boggle(set_board(side, Random(side)), limit=None)}
    assert len(words) > 60
    assert not words & offensive
