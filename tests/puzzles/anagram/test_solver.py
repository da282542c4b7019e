"""What a solver sees, mostly with the built-in dictionary."""

import sys
import threading
import time
from itertools import islice

import pytest

from tests.support.command import texts
from unpuzzle import Budget, Dictionary, InputError, anagrams
from unpuzzle.core import parallel
from unpuzzle.lexicon.folding import letters_of, words_of

LONG = "an unusually long piece of fodder that no search could hope to finish in a week"


def first(*args, **options):
    return anagrams(*args, **options)[0].text


@pytest.mark.parametrize(
    ("fodder", "lengths", "answer"),
    [
        ("of nature's", 9, "Nosferatu"),
        ("OF NATURE’S!", "(9)", "Nosferatu"),
        ("öf ná\u00adture\u0301s", [9], "Nosferatu"),
        ("dirty room", None, "dormitory"),
        ("ARUI?YNGR", None, "quarrying"),
        ("arui_yngr", 9, "quarrying"),
        ("naked? True", 9, "undertake"),
        ("downside", "4,4", "dies down"),
        ("shame, racy", "6-3", "camera-shy"),
        ("say coe", "1'5", "O'Casey"),
        ("crime ace", "(8, 2 words)", "ice cream"),
        ("of nature's (9)", None, "Nosferatu"),
    ],
)
def test_the_right_answer_is_first(fodder, lengths, answer):
    assert first(fodder, lengths=lengths) == answer


def test_long_fodder_settles_for_what_it_has_unless_it_is_given_a_time_limit(monkeypatch):
    monkeypatch.setattr("unpuzzle.puzzles.anagram.patience.USUAL_WORK", 100_000)
    hasty, patient = (anagrams("william shakespeare", time_limit=each) for each in (None, 60))
    assert (hasty.stopped, bool(hasty), patient.stopped) == ("time", True, "limit")


def test_a_question_mark_says_how_it_was_read():
    assert "punctuation" in anagrams("naked? True", lengths=9).notes[0]
    assert "1 unknown letter" in anagrams("ARUI?YNGR", lengths=9).notes[0]


def test_a_listed_phrase_counts_as_its_words():
    assert "dies down" not in texts(anagrams("downside", lengths=8, limit=None))
    assert "dies down" not in texts(anagrams("downside", max_words=1))
    found = [r for r in anagrams("downside", limit=None) if set(r.text.split()) == {"dies", "down"}]
    assert found == [("dies down", True)]


def test_other_word_breaks_are_suggested_without_giving_the_answer():
    results = anagrams("crime ace", lengths=8, dictionary=Dictionary.from_words(["ice cream"]))
    assert list(results) == []
    assert results.notes == ["the letters make a listed entry, but not with the lengths (8)"]


def test_matching_breaks_rank_first():
    dictionary = Dictionary.from_words(["set up", "use-pt", "tups e", "t'spue", "upset"])
    assert texts(anagrams("tepus", lengths="3,2", dictionary=dictionary)) == ["set up", "use-pt"]
    assert texts(anagrams("tepus", lengths="3-2", dictionary=dictionary)) == ["use-pt", "set up"]
    assert texts(anagrams("tepus", lengths="1'4", dictionary=dictionary)) == ["t'spue", "upset"]


def test_two_listed_orders_of_the_same_words_are_two_answers():
    assert {"age-old", "old-age"} <= set(texts(anagrams("dog ale", lengths="3-3")))


def test_inflected_phrases_are_listed():
    assert anagrams("kickedthebucket"[::-1], lengths="6,3,6")[0] == ("kicked the bucket", True)


def test_listed_entries_come_before_composed_phrases():
    listed = [result.listed for result in anagrams("carthorse", limit=50)]
    assert listed[0]
    assert listed == sorted(listed, reverse=True)
    assert not listed[-1]


def test_composed_phrases_are_in_natural_order():
    assert anagrams("eulb si aes eht", lengths="3,3,2,4")[0] == (
        "the sea is blue",
        False,
    )


def test_the_fodder_itself_comes_last():
    found = texts(anagrams("listen", lengths=6))
    assert found[0] == "silent"
    assert found[-1] == "listen"
    assert texts(anagrams("hot dog", limit=1000))[-1] == "hot dog"


def test_reusing_a_word_of_the_fodder_sinks():
    def place(fodder):
        return texts(anagrams(fodder, lengths="3,4")).index("dog arts")

    assert place("dog star") > place("god tsar")


@pytest.mark.parametrize(
    ("clue", "answer"),
    [
        ("Glittery decoration for Christmas", "tinsel"),
        ("Join the army", "enlist"),
        ("Quiet", "silent"),
        ("Bays and creeks", "inlets"),
    ],
)
def test_the_clue_favours_a_related_meaning(clue, answer):
    assert first("listen", lengths=6, clue=clue) == answer


def test_the_clue_can_supply_the_lengths():
    results = anagrams("downside", clue="Subsides, with downside sorted (4,4)")
    assert {len(word) for result in results for word in words_of(result.text)} == {4}
    assert "(4,4)" in results.notes[0]


def test_one_part_of_a_double_enumeration_can_be_the_lengths():
    results = anagrams("cheap", lengths="(5;3,3)")
    assert results[0].text == "peach"
    assert "took (5)" in results.notes[0]


def test_options_narrow_the_search():
    assert first("of nature's", pattern="N?s_.....") == "Nosferatu"
    assert first("dormitory", include="Room") == "dirty room"
    assert "silent" not in texts(anagrams("listen", exclude=["SILENT"]))
    found = texts(anagrams("astronomer", min_length=3, max_length=4, limit=None))
    assert {len(word) for text in found for word in words_of(text)} == {3, 4}


def test_an_included_word_need_not_be_listed():
    assert first("zqx tea", include="qxz", lengths="3,3").split().count("qxz") == 1


def test_a_phrase_with_an_unlisted_word_joins_other_words():
    dictionary = Dictionary.from_words(["ice cream", "van", "hot dog"])
    assert texts(anagrams("vain creamec", dictionary=dictionary)) == ["ice cream van"]
    assert texts(anagrams("hot ice", dictionary=dictionary)) == []


def test_more_results_extend_the_first_ones():
    few, many = anagrams("clint eastwood"), anagrams("clint eastwood", limit=3000)
    assert (few.stopped, many.stopped) == ("limit", "limit")
    assert list(many)[:20] == list(few)
    assert len({tuple(sorted(words_of(result.text))) for result in many}) == 3000


def test_stopped_is_limit_only_when_there_are_more():
    total = anagrams("listen", lengths=6, count=True).count
    assert anagrams("listen", lengths=6, limit=total).stopped is None
    assert anagrams("listen", lengths=6, limit=total - 1).stopped == "limit"


@pytest.mark.parametrize("cores", [1, 3])
def test_a_large_search_is_the_same_on_any_number_of_threads(cores, monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: cores)
    found = texts(anagrams("schoolmaster", limit=None))
    monkeypatch.setattr(parallel, "usable_cores", lambda: 1)
    assert len(found) == len(set(found)) == anagrams("schoolmaster", count=True).count > 50_000


def test_a_large_count_is_the_same_on_any_number_of_threads(monkeypatch):
    counts = set()
    for cores in (1, 3):
        monkeypatch.setattr(parallel, "usable_cores", lambda cores=cores: cores)
        counts.add(anagrams("houses of parliament", count=True).count)
    assert len(counts) == 1


def test_closing_a_stream_ends_its_threads(monkeypatch):
    monkeypatch.setattr(parallel, "usable_cores", lambda: 2)
    before = set(sys._current_frames())
    with anagrams(LONG, max_words=30, limit=None) as results:
        assert len(list(islice(results, 50_000))) == 50_000
        [helper] = set(sys._current_frames()) - before
    for _ in range(3000):
        if helper in sys._current_frames():
            time.sleep(0.01)
    assert helper not in sys._current_frames()


def test_long_fodder_gives_its_best_when_time_is_up():
    results = anagrams(LONG, max_words=16, time_limit=2)
    assert results.stopped == "time"
    assert len(results) == 20
    assert all(sorted(letters_of(text)) == sorted(letters_of(LONG)) for text in texts(results))


@pytest.mark.parametrize("mode", [{}, {"limit": None}, {"count": True}])
def test_a_cancel_from_another_thread_ends_an_endless_search(mode):
    budget = Budget()
    threading.Timer(0.2, budget.cancel).start()
    results = anagrams(LONG, max_words=7, time_limit=float("inf"), budget=budget, **mode)
    for _ in results:
        pass
    assert results.stopped == "time"
    assert results.count is None


def test_a_letter_that_the_dictionary_lacks_is_named():
    results = anagrams("catж")
    assert not results
    assert results.notes == ["no entry in the dictionary has the letter ж"]


@pytest.mark.parametrize(
    ("fodder", "options", "message"),
    [
        ("downside", {"lengths": "4,3"}, r"has 8 letters, but the lengths \(4,3\) need 7"),
        ("a" * 101, {}, "101 letters; the limit is 100"),
        ("a" * 10**6, {}, "the limit is 2,000"),
        ("12, 34!", {}, "no letters"),
        ("cat", {"lengths": "See 14"}, "not an enumeration"),
        ("cat", {"pattern": "c?"}, "covers 2 letters, but the answer has 3"),
        ("cat", {"pattern": "c*"}, r'not "\*"'),
        ("cat", {"include": "dog"}, "does not have the letters"),
        ("cat", {"include": "at", "lengths": 3}, "no place"),
        ("cat", {"include": "at", "max_words": 1}, "more than the 1 word"),
        ("cat", {"include": "at", "exclude": "at"}, "both included and excluded"),
        ("cat", {"min_length": 3, "max_length": 2}, "more than the greatest"),
        ("cat", {"lengths": "1,2", "min_length": 2}, "needs a word of 1 letter"),
        ("cat", {"lengths": "1,2", "max_words": 1}, "has 2 words"),
        ("cat", {"max_words": 0}, "1 or more"),
        ("cat", {"limit": 0}, "1 or more"),
        ("cat", {"time_limit": float("nan")}, "more than 0 seconds"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_bad_input_names_its_cause(fodder, options, message):
    with pytest.raises(InputError, match=message):
        anagrams(fodder, **options)


def test_letters_can_be_dropped_from_the_fodder():
    assert anagrams("of natures, ok?", drop="K o", lengths=9)[0].text == "Nosferatu"
    with pytest.raises(InputError, match='does not have the letters "tt" to drop'):
        anagrams("listen", drop="tt")
    with pytest.raises(InputError, match="leaves no letters"):
        anagrams("a", drop="a")
