import json
import re
from itertools import permutations, product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run, texts
from unpuzzle import Dictionary, InputError, decode, match

WORDS = ["".join(word) for size in range(1, 6) for word in product("abe", repeat=size)]
SMALL = Dictionary.from_words(WORDS)
ITEMS = {"a": "a", "b": "b", "e": "e", "z": "z", "?": "abe", "@": "ae", "#": "b"}
ITEMS |= {"[ab]": "ab", "[!a]": "be", "[b-f]": "be"}


def allows(item, letter, without):
    return letter in ITEMS[item] and (item.isalpha() or letter not in without)


def plain_row(items, word, without, misprints=0, bound=()):
    if not items:
        return not word and not misprints
    item, rest = items[0], items[1:]
    if item == "*":
        runs = [at for at in range(len(word) + 1) if not set(word[:at]) & set(without)]
        return any(plain_row(rest, word[at:], without, misprints, bound) for at in runs)
    if not word:
        return False
    if item.isdigit():
        agrees = all((digit == item) == (letter == word[0]) for digit, letter in bound)
        bound = (*bound, (item, word[0]))
        return (
            agrees
            and word[0] not in without
            and plain_row(rest, word[1:], without, misprints, bound)
        )
    if allows(item, word[0], without):
        return plain_row(rest, word[1:], without, misprints, bound)
    return (
        bool(misprints) and word[0] not in without and plain_row(rest, word[1:], without, 0, bound)
    )


def found(pattern, **options):
    return set(texts(match(pattern, dictionary=SMALL, limit=None, **options)))


ROWS = st.lists(st.sampled_from([*ITEMS, "*", "*", "1", "1", "2"]), min_size=1, max_size=6)
BAGS = st.lists(st.sampled_from(list(ITEMS)), min_size=1, max_size=4)
WITHOUT = st.sampled_from(["", "", "a", "be"])


@given(ROWS, WITHOUT, st.booleans())
def test_a_row_agrees_with_its_twin(items, without, misprint):
    expected = {word for word in WORDS if plain_row(items, word, without, int(misprint))}
    assert found("`" * misprint + "".join(items).upper(), without=without.upper()) == expected


@given(BAGS, WITHOUT)
def test_a_bag_agrees_with_its_twin(items, without):
    def drawn(word, size, without):
        """The most letters that `size` of the items can stand for."""
        return max(
            sum(allows(item, letter, without) for item, letter in zip(order, word, strict=False))
            for order in permutations(items, size)
        )

    bag, size = "".join(items), len(items)
    exact = [word for word in WORDS if len(word) == size]
    assert found(f"/{bag}", without=without) == {
        w for w in exact if drawn(w, size, without) == size
    }
    assert found(f"`/{bag}") == {word for word in exact if drawn(word, size, "") == size - 1}
    short = [word for word in WORDS if len(word) <= size]
    assert found(f"*/{bag}") == {word for word in short if drawn(word, len(word), "") == len(word)}
    assert found(f"/{bag}*") == {
        word
        for word in WORDS
        if any(plain_row(items, "".join(some), "") for some in set(permutations(word, size)))
    }


@given(ROWS, ROWS, ROWS)
def test_operators_agree_with_sets(one, two, three):
    p, q, r = ("".join(items) for items in (one, two, three))
    assert found(f"{p} | !{q} & {r}") == found(p) | (found(r) - found(q))
    assert found(f"!({p}|{q})&2-4:{r}") == {
        w for w in found(r) - found(p) - found(q) if 1 < len(w) < 5
    }


@pytest.mark.parametrize(
    ("pattern", "first"),
    [
        ("b?by", "baby"),
        ("B_B.", "baby"),
        ("b by", "baby"),
        ("icecr??m", "ice cream"),
        ("ice cr??m", "ice cream"),
        ("ice-cream", "ice cream"),
        ("`nosferata", "Nosferatu"),
        ("9:/triangle.", "traveling"),
        ("caf\u2026r?a", "cafeteria"),
    ],
)
def test_the_familiar_answer_leads(pattern, first):
    assert match(pattern)[0].text.replace("-", " ") == first


@given(st.lists(st.text("aAéÉ- ", min_size=1, max_size=4).map("b{}b".format), min_size=1))
def test_spellings_that_differ_in_capitals_and_hyphens_are_shown_once(entries):
    dictionary = Dictionary.from_words(entries)
    wanted = {entry.text.lower().replace("-", " ") for entry in dictionary}
    found = match("*", dictionary=dictionary, limit=None)
    assert sorted(each.text.lower().replace("-", " ") for each in found) == sorted(wanted)


def test_a_short_list_is_the_start_of_the_whole_one():
    whole = texts(match("*zz*y", limit=None))
    assert texts(match("*zz*y", limit=60)) == whole[:60]
    assert {text for n in range(3, 9) for text in texts(match(f"{n}:*zz*y", limit=None))} < set(
        whole
    )
    assert whole.index("fuzzy") < whole.index("frizzily")


def test_breaks_and_the_note_on_spaces():
    words = Dictionary.from_words(["a bc", "ab c", "a-b-c", "abc", "abbc"])
    assert set(texts(match("a??", dictionary=words))) == {"a bc", "ab c", "a-b-c", "abc"}
    assert set(texts(match("a *", dictionary=words))) == {"a bc", "a-b-c"}
    for pattern, answer, note in (("? ??", "a bc", "word break"), ("abb ", "abbc", "as unknown")):
        results = match(pattern, dictionary=words)
        assert (texts(results), note in results.notes[0]) == ([answer], True)


def test_the_anagram_reading_is_offered_or_taken():
    assert (texts(match("bby?")), match("bby?").anagram) == ([], "/bby?")
    assert match("bby?", or_anagram=True)[0].text == "baby"
    assert texts(match("b?by", or_anagram=True)) == texts(match("b?by"))
    done = run("match", "bby?")
    assert (done.returncode, done.stdout, "--or-anagram" in done.stderr) == (1, "", True)


@pytest.mark.parametrize(
    ("pattern", "place"),
    [
        ("ab[cd", 3),
        ("a*&", 4),
        ("(a*", 1),
        ("a*)", 3),
        ("[e-a]", 2),
        ("/a1", 3),
        ("a$", 2),
        ("9-7:*", 1),
    ],
)
def test_a_syntax_error_points_at_its_place(pattern, place):
    with pytest.raises(InputError, match=f"at character {place} "):
        match(pattern)


@given(st.text("ab1?*@[]!-/`&|():, é", max_size=12), st.booleans())
def test_any_pattern_is_searched_or_refused(pattern, regex):
    try:
        results = match(pattern, regex=regex, or_anagram=not regex, dictionary=SMALL)
    except InputError:
        return
    assert set(texts(results)) <= set(WORDS)


@pytest.mark.parametrize("pattern", [r"(.)\1.*", "^A[^b]+$", "(ab|e)+", "é{2,3}"])
def test_regular_expressions_agree_with_re(pattern):
    expected = {word for word in WORDS if re.fullmatch(pattern.replace("é", "e"), word, re.I)}
    assert found(pattern, regex=True) == expected


def test_a_regular_expression_may_have_decomposed_accents():
    words = Dictionary.from_words(["мой", "мои"])
    assert texts(match("мои\u0306", regex=True, dictionary=words)) == ["мой"]


def test_the_command_takes_a_length_that_starts_with_a_dash():
    assert run("match", "-4:qu*z", "--limit", "1").stdout == "quiz\n"


def test_runaway_patterns_stop_or_are_refused():
    long = Dictionary.from_words(["a" * 99 + "c", "b" + "abcdefghijklm" * 7])
    assert match("(a|aa)+[^ac]", regex=True, dictionary=long, time_limit=0.05).stopped == "time"
    assert match("*1*2*3*4*5*6*7*8*9*[!a-z]", dictionary=long, time_limit=0.05).stopped == "time"
    assert match("*a" * 30 + "*[!ac]", dictionary=long).stopped is None
    for pattern, regex in (("((a{999}){999}){999}", True), ("a" * 501, False), ("(" * 99, False)):
        with pytest.raises(InputError):
            match(pattern, regex=regex)


@given(st.text("*12ab", min_size=1, max_size=5), st.booleans())
def test_decode_agrees_with_its_twin(pattern, distinct):
    symbols = [f"*{at}" if char == "*" else char for at, char in enumerate(pattern)]

    def fits(word):
        pairs = set(zip(symbols, word, strict=True))
        if any(symbol.isalpha() and symbol != letter for symbol, letter in pairs):
            return False
        return len(pairs) == len(set(symbols)) and (not distinct or len(pairs) == len(set(word)))

    expected = {word for word in WORDS if len(word) == len(pattern) and fits(word)}
    assert set(texts(decode(pattern, distinct=distinct, dictionary=SMALL, limit=None))) == expected


def test_decode():
    assert decode("1*221E")[0].text == "little"
    words = texts(decode("H*11***22"))
    assert (words[0], {"huffiness", "hamminess"} <= set(words)) == ("happiness", True)
    assert decode(cipher="ABC'D", known={"d": "t", "A": "D"})[0].text == "don't"
    assert "dog's" in texts(decode(cipher="ABC’D", known="ab=do"))
    assert texts(decode(cipher="xy", known=["z=a"], dictionary=SMALL)) in (
        ["be", "eb"],
        ["eb", "be"],
    )
    done = run("decode", "--cipher", "ABCCAD", "--known", "D=E", "--json")
    assert json.loads(done.stdout)["results"][0] == {"text": "little"}
    with pytest.raises(InputError, match="A=E and B=E contradict"):
        decode(cipher="AB", known="A=E,B=E")


def test_a_word_is_in_the_results_that_have_it():
    results = match("b?by")
    assert ("baby" in results, "BABY" in results, results[0] in results) == (True, True, True)
    assert ("babe" in results, ("babe",) in results, 7 in results) == (False, False, False)
    assert "baby" in match("b?by", limit=None)
