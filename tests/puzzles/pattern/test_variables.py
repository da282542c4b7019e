from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run, texts
from unpuzzle import Dictionary, InputError, match


def found(pattern, words=None, **options):
    dictionary = words and Dictionary.from_words(words.split())
    return texts(match(pattern, variables=True, dictionary=dictionary, limit=None, **options))


def bindings(pieces, word, values):
    if not pieces:
        yield from [values] * (not word)
        return
    piece, *rest = pieces
    for size in range(piece != "*", len(word) + 1):
        text = word[:size]
        if piece[-1].isupper():
            value = text[::-1] if piece[0] == "~" else text
            if values.get(piece[-1], value) == value:
                yield from bindings(rest, word[size:], values | {piece[-1]: value})
        elif piece == "*" or (size == 1 and (piece == "." or text in piece)):
            yield from bindings(rest, word[size:], values)


def plain_sets(patterns, rule, words):
    for chosen in product(words, repeat=len(patterns)):
        ways = [{}]
        for pieces, word in zip(patterns, chosen, strict=True):
            ways = [more for values in ways for more in bindings(pieces, word, values)]
        if any(map(RULES[rule], ways)):
            yield "; ".join(chosen)


RULES = {
    "": lambda _: True,
    "|A|=2": lambda values: len(values["A"]) == 2,
    "|A|>1": lambda values: len(values["A"]) > 1,
    "|AB|=3-4": lambda values: 3 <= len(values["A"] + values["B"]) <= 4,
    "|AB|<4": lambda values: len(values["A"] + values["B"]) < 4,
    "!=AB": lambda values: values["A"] != values["B"],
    "A=(a*b)": lambda values: values["A"][0] + values["A"][1:][-1:] == "ab",
    "B=(2:*c*)": lambda values: len(values["B"]) == 2 and "c" in values["B"],
}
PIECES = st.sampled_from("A A B B C ~A ~B a b . * [ab]".split())


@given(
    st.lists(st.lists(PIECES, min_size=1, max_size=3), min_size=1, max_size=3),
    st.sampled_from(list(RULES)),
    st.sets(st.text("abc", min_size=1, max_size=4), min_size=8, max_size=14),
)
def test_it_agrees_with_trying_every_set_of_words(patterns, rule, words):
    text = ";".join(map("".join, patterns))
    if not {name for name in rule if name.isupper()} <= set(text):
        rule = ""
    ours = found(f"{text};{rule}", " ".join(words))
    assert sorted(ours) == sorted(plain_sets(patterns, rule, words))


def test_one_entry_may_make_more_sets_than_a_batch_holds():
    words = " ".join(map("".join, product("abc", repeat=4)))
    sets = found("AB;C;D;|A|=1-3", words)
    assert len(sets) == len(set(sets)) == 81**3


@pytest.mark.parametrize(
    ("pattern", "wanted"),
    [
        ("AA", "murmur"),
        ("A;~A", "stressed; desserts"),
        ("AB;BA;|A|=3", "ideas; aside"),
        ("8:AB ; BA ; |A|=4", "overhang; hangover"),
        ("A~A", "noon"),
        ("AkB;AlB", "make; male"),
    ],
)
def test_the_whole_dictionary(pattern, wanted):
    assert wanted in found(pattern)


def test_familiar_sets_come_first_and_repeats_last():
    assert set(texts(match("A;~A", variables=True, limit=2))) == {"saw; was", "was; saw"}
    assert found("A;~A", "noon dog god")[-1] == "noon; noon"


def test_without_bars_letters_from_the_variables_but_not_from_the_pattern():
    assert found("AkA", "aka kkk oko", without="ka") == ["oko"]


def test_a_huge_search_stops_at_its_time_limit_with_what_it_has():
    results = match("A;B;C", variables=True, limit=None, time_limit=0.2)
    assert (len(list(results)) > 0, results.stopped) == (True, "time")


@pytest.mark.parametrize(
    ("pattern", "cause"),
    [
        ("A;|B|=3", "B has a rule, but is in no pattern"),
        ("|A|=3", "there are 0 patterns"),
        ("A;~a", "a capital must follow ~, at character 3"),
        ("A;|A|=5-3", "must run upwards"),
        ("A;|A|=x", "a rule is like"),
        ("A/abc", '"/" cannot be used with variables'),
        ("A[bc", "never closed"),
        ("AB;A=(B)", "no variables in it"),
    ],
)
def test_mistakes_are_named(pattern, cause):
    with pytest.raises(InputError, match=cause):
        found(pattern)


@pytest.mark.parametrize("pattern", ["AA", "A;~A", "AB;BA", "ABBA", "AB;|A|=3"])
def test_without_the_flag_such_a_pattern_gets_a_note(pattern):
    assert "--variables reads capitals as variables" in run("match", pattern).stderr


@pytest.mark.parametrize("pattern", ["CAT", "B?BY", "A???A", "aa", "BANANA"])
def test_and_an_ordinary_one_does_not(pattern):
    results = match(pattern)
    assert (bool(results), results.notes) == (True, [])
