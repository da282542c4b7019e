"""The built-in lists know today's English."""

import pytest

from tools.build_data.written import read_written
from unpuzzle import Dictionary, ladder, match, rack, wheel
from unpuzzle.lexicon.entry import PROPER
from unpuzzle.puzzles.games.pie import PIE


def test_all_that_was_written_for_the_dictionary_is_in_it():
    full = Dictionary()
    assert [each.text for each in read_written() if each.text not in full] == []


@pytest.mark.parametrize(
    "text", ["livestreams", "labradoodles", "record labels", "box sets", "returned the favour"]
)
def test_new_entries_are_inflected(text):
    assert text in Dictionary()


def test_names_keep_their_capitals_and_stay_out_of_games():
    for name in ("David Bowie", "Roald Dahl", "Millwall"):
        assert [(e.text, e.flags & PROPER) for e in Dictionary().spellings(name)] == [
            (name, PROPER)
        ]
        assert name not in Dictionary("game")


def test_a_new_word_is_not_taken_for_a_rare_one():
    assert match("s?tn?v")[0].text == "satnav"
    assert "selfie" in match("s?l??e", limit=10)


def test_games_take_modern_plain_words_and_no_abbreviations():
    game = Dictionary("game")
    assert all(word in game for word in "qi za ok email blog colour emojis vaping".split())
    assert not any(word in game for word in "mpg bbc etc dvd pdf".split())
    assert rack("qi")[0].text == "QI"
    assert ladder("blog", "flag")[0].words == ("blog", "flog", "flag")


def test_games_take_the_everyday_words_of_the_full_list():
    game = Dictionary("game")
    words = "goldmine elderflower rollercoaster postie characterisation popups colourblind gyoza"
    assert [word for word in words.split() if word not in game] == []
    assert not any(word in game for word in "dianetics xxi misc pkg wanker".split())
    assert "outro" in wheel("ortucaf", reuse=True, limit=None)


def test_a_pie_still_opens_when_a_rare_word_completes_it_too():
    # "Emoji" and "jolt" complete these, but the everyday words are "movie" and "volt".
    assert PIE.read("EMOI,OLT")["letter"] == "v"
