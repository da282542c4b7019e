import json
from itertools import groupby

import pytest

from tests.support.command import run, texts
from tools.build_data.sounds import british
from unpuzzle import InputError, related
from unpuzzle.puzzles.related import GROUPS


def by(relation, word):
    return [each.text for each in related(word, limit=None) if each.relation == relation]


def test_the_likeliest_meaning_is_first():
    assert related("ESURIENT")[0] == ("hungry", "synonym")


@pytest.mark.parametrize(
    ("word", "relation", "expected"),
    [
        ("runs", "kind of", "hurries"),
        ("ran", "kind of", "sped"),
        ("running", "kind", "sprinting"),
        ("taken", "synonym", "chosen"),
        ("took", "synonym", "chose"),
        ("geese", "kind", "ganders"),
        ("bigger", "synonym", "bulkier"),
        ("gave up", "synonym", "dropped out"),
        ("river", "example", "Thames"),
        ("Paris", "kind of", "national capital"),
        ("river", "near", "brook"),
    ],
)
def test_relations_agree_with_the_word(word, relation, expected):
    assert expected in by(relation, word)


def test_a_compound_has_no_comparative():
    assert not {"full-sizer", "too larger"} & set(by("synonym", "bigger"))


@pytest.mark.parametrize(
    ("word", "wrong"),
    [("runs", "hurry"), ("ran", "leaved"), ("took", "chosen"), ("was", "American states")],
)
def test_a_form_that_does_not_agree_is_left_out(word, wrong):
    assert wrong not in texts(related(word, limit=None))


def test_no_slur_is_offered():
    assert not {"Guinea", "dago", "wop"} & set(texts(related("Italian", limit=None)))


@pytest.mark.parametrize(
    "alike",
    [
        *("caught court", "sauce source", "father farther", "tuna tuner", "poor paw", "law lore"),
        *("aunt aren't", "passed past", "flour flower", "whine wine", "dew due", "night knight"),
    ],
)
def test_sound_alikes_in_british_speech(alike):
    one, other = alike.split()
    assert other in by("sounds like", one)
    assert one in by("sounds like", other)


@pytest.mark.parametrize(
    "unlike", ["caught cot", "cart cot", "do due", "marry merry", "bird bud", "balm bomb"]
)
def test_what_only_americans_say_alike_is_not_offered(unlike):
    one, other = unlike.split()
    assert other not in by("sounds like", one)


def test_a_phrase_may_sound_like_a_word():
    assert by("sounds like", "a tack") == ["attack"]
    assert by("sounds like", "ice cream") == []


def test_an_r_is_sounded_only_before_a_vowel():
    assert british("roarer", "R AO R ER".split()) == "R AO R AH"
    assert british("roared", "R AO R D".split()) == "R AO D"


def test_a_short_list_has_every_relation_in_its_group():
    everything, few = list(related("saw", limit=None)), related("saw", limit=8)
    relations = [relation for relation, _ in groupby(each.relation for each in few)]
    assert relations == [each for each in GROUPS if any(x.relation == each for x in everything)]
    assert (len(few), few.stopped, len(set(everything))) == (8, "limit", len(everything))
    assert "saw" not in texts(everything)


def test_an_unknown_word_and_no_word():
    assert "no word is known" in related("qxzzy").notes[0]
    with pytest.raises(InputError, match="no letters"):
        related("...")


def test_the_command():
    reply = json.loads(run("related", "esurient", "--limit=1", "--json").stdout)
    assert reply["results"] == [{"text": "hungry", "relation": "synonym"}]
    assert run("related", "qxzzy").returncode == 1
