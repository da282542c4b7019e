"""`wheel`, `unjumble` and `anagram --next`, and the games that are set with them."""

import json
from collections import Counter
from itertools import combinations_with_replacement, product
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import run, texts
from unpuzzle import Dictionary, InputError, anagrams, unjumble, wheel
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.games.wheel import WHEEL
from unpuzzle.puzzles.games.whole_jumble import WHOLE_JUMBLE, riddles, set_whole

WORDS = st.sets(st.text("abcd", min_size=1, max_size=5), min_size=5, max_size=40)
JUMBLE = ("RFOLO:2", "GNIWS:1,3,4", "TEAHW:3,5")


@given(WORDS, st.text("abcde", min_size=3, max_size=7), st.integers(1, 4), st.booleans())
def test_a_wheel_agrees_with_a_plain_filter(words, letters, least, reuse):
    tiles = Counter(letters * (5 if reuse else 1))
    wanted = {w for w in words if len(w) >= least and letters[1] in w and Counter(w) <= tiles}
    found = wheel(
        letters,
        centre=letters[1],
        min_length=least,
        reuse=reuse,
        dictionary=Dictionary.from_words(words),
        limit=100,
    )
    assert (sorted(texts(found)), found.count) == (sorted(wanted), len(wanted))
    whole = set if reuse else sorted
    assert all(each.uses_all == (whole(each.text) == whole(letters)) for each in found)


def test_a_wheel_counts_all_its_words_and_leads_with_the_longest():
    reply = json.loads(run("wheel", "oochlatce", "--center=H", "--limit=2", "--json").stdout)
    assert reply["results"][0] == {"text": "chocolate", "uses_all": True, "length": 9}
    every = list(wheel("oochlatce", centre="h", limit=None))
    assert (reply["count"], reply["stopped"]) == (len(every), "limit")
    assert reply["lengths"] == Counter(str(each.length) for each in every)


@pytest.mark.parametrize(
    ("letters", "options", "centre", "note"),
    [
        ("hocolatec", {}, "h", "the first letter, H"),
        ("cHocolate", {}, "h", "the one capital, H"),
        ("COCOLATE", {"centre": "H"}, "h", "added the centre"),
        ("lacint", {"centre": "p", "reuse": True}, "p", "added the centre"),
        ("placint", {"centre": "p"}, "p", "try `reuse`"),
    ],
)
def test_a_wheel_says_how_it_was_taken(letters, options, centre, note):
    found = wheel(letters, **options)
    assert (found.centre, note in found.notes[0]) == (centre, True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"centre": "z"}, "Z, is not among"),
        ({"centre": "ch"}, "one letter"),
        ({"hint": 3}, "1 to 2"),
    ],
)
def test_a_wheels_mistakes_are_named(options, cause):
    with pytest.raises(InputError, match=cause):
        wheel("chocolate", **options)


def test_a_ring_may_have_the_centres_letter_too():
    found = wheel("ledcoroi", centre="c")
    assert (found[0][:2], "added the centre" in found.notes[0]) == (("crocodile", True), True)


@pytest.mark.parametrize(
    ("letters", "options"),
    [("bmulrela", {"centre": "b"}), ("triangle", {"centre": "t"}), ("clecoroi", {})],
)
def test_eight_letters_may_be_a_whole_wheel(letters, options):
    found = wheel(letters, **options)
    assert not any("added" in note for note in found.notes)
    assert found[0].length <= 8


def test_a_link_to_a_wheel_of_eight_stays_one():
    assert WHEEL.read("C/LEDCOROI")["size"] == 8


def test_plurals_can_be_left_out_but_other_words_in_s_stay():
    left = texts(wheel("lenstrias", centre="s", no_plurals=True, limit=None))
    assert {"lens", "less", "stare"} <= set(left)
    assert not {"tries", "lines", "rats"} & set(left)


def test_a_wheels_hints_count_the_words_and_name_none():
    words = Dictionary.from_words("chocolate chat coach hotel hate cleat".split())
    first, second = (wheel("chocolate", centre="h", dictionary=words, hint=n) for n in (1, 2))
    assert texts(first) == ["9 letters: 1 word", "5 letters: 2 words", "4 letters: 2 words"]
    assert (first[1].first_letters, second[1].first_letters) == (None, {"C": 1, "H": 1})


@pytest.mark.parametrize("size", WHEEL.sizes)
def test_a_new_wheel_has_a_common_word_of_all_its_letters(size):
    for seed in range(5):
        puzzle = WHEEL.read(WHEEL.set_new(size, Random(seed)))
        common = [word for word in puzzle["words"] if word["common"]]
        assert (puzzle["size"], puzzle["reuse"]) == (size, size == 7)
        assert len(common) >= 15
        assert any(word["usesAll"] for word in common)


@given(WORDS, st.data())
def test_unjumble_agrees_with_trying_every_word(words, data):
    longer = sorted({*words, "abcd"} - {word for word in words if len(word) < 2})
    chosen = data.draw(st.lists(st.sampled_from(longer), min_size=2, max_size=3))
    places = [data.draw(st.sets(st.integers(1, len(w)), min_size=1, max_size=2)) for w in chosen]
    circles = sum(map(len, places))
    first = data.draw(st.integers(1, circles - 1))
    words = {*words, "abcd"}
    options = ([own for own in words if sorted(own) == sorted(word)] for word in chosen)
    circled = {
        answers: sorted(w[at - 1] for w, own in zip(answers, places, strict=True) for at in own)
        for answers in product(*options)
    }
    wanted = {
        tuple(sorted(pair))
        for pair in (*product(words, repeat=2), *((w[:first], w[first:]) for w in words))
        if len(pair[0]) == first and sorted("".join(pair)) in circled.values()
    }
    scrambles = [f"{w}:{','.join(map(str, own))}" for w, own in zip(chosen, places, strict=True)]
    dictionary = Dictionary.from_words(words)
    bare = unjumble(scrambles, dictionary=dictionary, limit=None)
    assert sorted(each.words for each in bare) == sorted(circled)
    found = list(
        unjumble(scrambles, lengths=[first, circles - first], dictionary=dictionary, limit=None)
    )
    assert {tuple(sorted(each.text.split())) for each in found} == wanted
    assert len(set(texts(found))) == len(found)
    assert all(sorted(letters_of(each.text)) == circled[each.words] for each in found)


def test_a_second_answer_to_a_scramble_is_carried_forward():
    assert unjumble("NMELO")[0].text == "lemon"
    best = unjumble("NMELO:1,4 TPUNI:2,4,5", lengths=5)[0]
    assert (best.text, best.words) == ("mount", ("melon", "input"))


@pytest.mark.parametrize(
    ("caption", "answer"),
    [
        ("What the Christmas tree was decorated with", "tinsel"),
        ("In the quiet library, everyone had to be", "silent"),
        ("The army wanted recruits, so he decided to (6)", "enlist"),
    ],
)
def test_the_caption_chooses_among_final_answers(caption, answer):
    assert unjumble(JUMBLE, lengths=None if "(" in caption else 6, clue=caption)[0].text == answer


@pytest.mark.parametrize("text", ["RFOLO:1,4 TEAHW:2", "rfolo 1 4, teahw 2", "RFOLO(14)/TEAHW(2)"])
def test_circles_are_read_however_they_are_typed(text):
    assert unjumble(text)[0] == ("floor wheat", ("floor", "wheat"), "foh")


def test_a_jumbles_hints_come_a_step_at_a_time():
    hints = [unjumble(JUMBLE, lengths=6, clue="silence", hint=level) for level in (1, 2, 3, 4)]
    assert [each[0].text for each in hints] == [
        "F???? S???? W????",
        "F???R S???G W???T",
        "FLOOR SWING WHEAT; the circled letters are LSINET",
        "FLOOR SWING WHEAT; the circled letters are LSINET; the answer may be S?????",
    ]
    assert "floor" not in run("unjumble", *JUMBLE, "--hint=2", "--json").stdout.lower()


@pytest.mark.parametrize(
    ("words", "status", "said"),
    [
        (("unjumble", "RFOLO:6"), 2, "a circled place in RFOLO must be from 1 to 5, not 6"),
        (("unjumble", "RFOLO:1,1"), 2, "circled twice"),
        (("unjumble", "RFOLO:1,2", "--lengths=3"), 0, "there are 2 circles, but (3) needs 3"),
        (("unjumble", "RFOLO", "QQQQX"), 1, "no word has the letters QQQQX"),
        (("unjumble", "RFOLO:1"), 0, "give them with --lengths"),
        (("jumble", "RFOLO"), 2, 'unpuzzle unjumble "RFOLO"'),
        (("anagram", "cat", "--next", "--count"), 2, "--next cannot be used with --count"),
    ],
)
def test_the_command_says_what_is_amiss(words, status, said):
    done = run(*words)
    assert (done.returncode, said in done.stderr) == (status, True)


PUN = ("RFOLO:1,2", "GNIWS:2,4", "TEAHW:1")


def test_a_pun_blocks_no_hint_and_its_circled_letters_are_shown():
    hints = [unjumble(PUN, lengths=5, hint=level) for level in (1, 3, 4)]
    words = "FLOOR SWING WHEAT; the circled letters are FLWNW"
    assert [each[0].text for each in hints] == ["F???? S???? W????", words, words]
    assert [any("pun" in note for note in each.notes) for each in hints] == [False, False, True]
    done = run("unjumble", *PUN, "--lengths=5", "--json")
    assert (done.returncode, json.loads(done.stdout)["circled"]) == (1, "flwnw")
    assert words in run("unjumble", *PUN, "--lengths=5").stderr


def test_a_mistyped_scramble_blocks_no_other():
    slip = ("RFOLO:2", "GNIWQ:1,3,4", "TEAHW:3,5")
    hints = [unjumble(slip, lengths=6, hint=level)[0].text for level in (2, 4)]
    assert hints == ["F???R ????? W???T", "FLOOR ????? WHEAT; the circled letters are L???ET"]
    assert unjumble(slip, limit=None).circled == "l???et"


def test_a_missing_circle_blocks_neither_the_words_nor_their_hints():
    best = unjumble(JUMBLE, lengths=7)[0]
    assert (best.text, best.circled) == ("floor swing wheat", "lsinet")
    found = unjumble(JUMBLE, lengths=7, hint=1)
    assert (found[0].text, "needs 7" in found.notes[0]) == ("F???? S???? W????", True)


def test_a_final_answer_may_be_one_word_split_in_two():
    scrambles = ("RFOLO:2", "TEAHW:2,3,5", "NALEP:1,2,3,4")
    words = Dictionary.from_words("floor wheat panel elephant".split())
    assert texts(unjumble(scrambles, lengths="3,5", dictionary=words)) == ["ele phant"]
    assert "ele phant" in unjumble(scrambles, lengths="3,5", limit=8)


def test_every_riddle_can_be_set_and_its_link_read():
    for seed, (caption, answer) in enumerate(riddles()):
        link = set_whole(caption, answer, Random(seed)).upper()
        puzzle = WHOLE_JUMBLE.read(link)
        assert (puzzle["answer"], puzzle["caption"]) == (letters_of(answer), caption.upper())
        assert not any(word["others"] for word in puzzle["words"])
        assert letters_of(answer) not in letters_of(link)


@given(WORDS, st.text("abcd", min_size=2, max_size=8), st.integers(1, 4), st.booleans())
def test_next_words_are_just_those_of_the_anagrams(words, letters, most, has_started):
    chosen = [letters[0]] * (has_started and most > 1)
    rest, words = letters[len(chosen) :], {*words, "abcd"}
    fitting = sorted(word for word in words if Counter(word) <= Counter(rest))
    sets = (combinations_with_replacement(fitting, n + 1) for n in range(most - len(chosen)))
    wanted = {
        w for own in sets for each in own if sorted("".join(each)) == sorted(rest) for w in each
    }
    options = {"include": chosen, "max_words": most, "dictionary": Dictionary.from_words(words)}
    found = list(anagrams(letters, next=True, limit=None, **options))
    assert sorted(texts(found)) == sorted(wanted)
    for each in found:
        assert list(each.left) == sorted(letters_of(each.completion))
        assert sorted(each.text + each.left) == sorted(rest)


def test_next_words_beyond_the_best_anagrams_are_all_there():
    common = Dictionary("common")
    every = anagrams("conversations", dictionary=common, limit=None)
    found = texts(anagrams("conversations", next=True, dictionary=common, limit=None))
    assert sorted(found) == sorted({word for each in every for word in each.text.split()})


def test_next_words_heed_the_other_options():
    reply = json.loads(run("anagram", "dormitory", "--next", "--include=dirty", "--json").stdout)
    assert reply["results"][0] == {"text": "room", "left": "", "completion": ""}
    assert {len(each.text) for each in anagrams("dormitory", next=True, lengths="5,4")} == {4, 5}
    assert "room" not in anagrams("dormitory", next=True, exclude="room", limit=None)
    assert anagrams("a man a plan", next=True, include="a a man", limit=1)[0].text == "plan"
    assert "within 3 words" in anagrams("qqqq", next=True, dictionary="common").notes[0]


def test_a_theme_brings_its_words_to_the_front():
    def leaders(theme):
        return set(texts(anagrams("william shakespeare", next=True, clue=theme, limit=8)))

    assert "sail" in leaders("sailing at sea") - leaders(None)
    assert "meal" in leaders("food and cooking") - leaders(None)
