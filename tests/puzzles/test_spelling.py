import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from rapidfuzz.distance import OSA

from tests.support.command import run, texts
from unpuzzle import Dictionary, InputError, check


@pytest.mark.parametrize(
    ("word", "meant"),
    [("recieve", "receive"), ("teh", "the"), ("acomodate", "accommodate"), ("pуzzle", "puzzle")],
)
def test_the_likeliest_spelling_is_first(word, meant):
    results = check(word)
    assert (results.listed, results[0].text) == (False, meant)


def test_a_listed_word_is_shown_as_it_is_spelled():
    assert check("ETE", dictionary=Dictionary.from_words(["été"]))[0] == ("été", 0)
    assert check("ice-cream").listed
    assert not check("icec ream").listed
    assert not check("cat2").listed
    with pytest.raises(InputError, match="no letters"):
        check("123")


@given(
    st.sets(st.text("abc", min_size=1, max_size=8), min_size=1),
    st.text("abcd", min_size=1, max_size=7),
)
def test_suggestions_agree_with_a_plain_scan(words, word):
    near = {each for each in words if OSA.distance(word, each) <= (2 if len(word) > 3 else 1)}
    found = check(word, dictionary=Dictionary.from_words(words), limit=None)
    assert set(texts(found)) == ({word} if word in words else near)


def test_the_command_exits_1_for_an_unlisted_word():
    assert run("check", "receive").returncode == 0
    done = run("check", "recieve", "--json")
    assert (done.returncode, json.loads(done.stdout)["listed"]) == (1, False)
