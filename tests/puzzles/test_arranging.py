"""`permute` and `evolve`."""

import subprocess
from itertools import islice, permutations
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.support.command import COMMAND, run, texts
from unpuzzle import Dictionary, anagrams, evolve, permute, rack
from unpuzzle.language._likeness import Likeness
from unpuzzle.puzzles.genetic import crossover, mutation


@given(
    st.text("abcd", min_size=1, max_size=6),
    st.sampled_from(["recursive", "interweave"]),
    st.booleans(),
)
def test_permute_agrees_with_itertools(letters, method, subsets):
    sizes = range(1 if subsets else len(letters), len(letters) + 1)
    expected = {"".join(each) for size in sizes for each in permutations(letters, size)}
    assert sorted(texts(permute(letters, method=method, subsets=subsets, limit=None))) == sorted(
        expected
    )


def test_permute_keeps_its_order_and_is_lazy():
    assert run("permute", "DAD", "--method", "interweave").stdout.split() == ["dad", "add", "dda"]
    assert texts(permute("ab", subsets=True)) == ["a", "b", "ab", "ba"]
    for method in ("recursive", "interweave"):
        assert len(list(islice(permute("abcdefghij" * 10, method=method, limit=None), 5))) == 5


@given(st.binary(min_size=1, max_size=9), st.integers())
def test_breeding_keeps_the_letters(letters, seed):
    random = Random(seed)
    other = bytes(random.sample(letters, len(letters)))
    assert (
        sorted(crossover(letters, other, random))
        == sorted(mutation(letters, random))
        == sorted(letters)
    )


def test_fitness_rises_by_degrees():
    dictionary = Dictionary("game")
    encode = dictionary.alphabet.encode
    likeness = Likeness(dictionary.index, encode("printing"))
    ratings = [
        likeness.of(encode(text)) for text in ("nptgrnii", "rpnitnig", "rpniting", "printing")
    ]
    assert ratings == sorted(set(ratings))


@pytest.mark.parametrize("letters", ["rose", "carthorse", "aaabcehillpt", "a"])
def test_evolve_stops_at_a_true_anagram_and_repeats_with_its_seed(letters):
    [found] = evolve(letters, seed=1, time_limit=60)
    assert found.text in texts(anagrams(letters, max_words=1))
    assert evolve(letters, seed=1, time_limit=60)[0] == found


def test_continuous_reports_each_word_once():
    found = evolve("ROSE", continuous=True, dictionary="game")
    assert (sorted(texts(found)), found.stopped) == (["eros", "ores", "roes", "rose", "sore"], None)
    assert evolve("qqqqqjjjjjxxxxxzzzzz", time_limit=0.05).stopped == "time"


def test_the_command_prints_each_word_as_it_is_found():
    with subprocess.Popen(
        [*COMMAND, "evolve", "considerate", "--continuous"], stdout=subprocess.PIPE
    ) as running:
        line = running.stdout.readline().strip().lower()
        running.kill()
    assert sorted(line) == sorted(b"considerate")


@pytest.mark.parametrize("tiles", ["retains", "qzaxiot", "bcdfghe"])
def test_score_climbs_to_the_best_rack_word(tiles):
    assert evolve(tiles, fitness="score", seed=2, time_limit=60)[0].score == rack(tiles)[0].score
    steps = [
        each.score for each in evolve(tiles, fitness="score", seed=2, continuous=True, limit=None)
    ]
    assert steps == sorted(set(steps))
