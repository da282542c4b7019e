"""The tool that fits the weights finds known ones, and covers all that the files call fitted."""

import math
import re
import shutil
from pathlib import Path
from random import Random

import pytest

from tools.fit_weights import anagram, codeword, cryptogram, regression
from tools.fit_weights.cases import is_held_out
from tools.fit_weights.regression import improve, starts
from unpuzzle import encrypt
from unpuzzle.core import shipped
from unpuzzle.sources.sayings import all_sayings

SOLVERS = {"anagram": anagram, "codeword": codeword, "cryptogram": cryptogram}


def test_it_recovers_the_weights_that_chose_the_winners():
    random, weights = Random(0), {"size": 0.0, "age": 0}

    def contest():
        rows = [(random.gauss(0, 2), random.gauss(0, 2)) for _ in range(5)]
        chances = [math.exp(-(7.5 * size - 3 * age) / 10) for size, age in rows]
        rows.insert(0, rows.pop(random.choices(range(5), chances)[0]))
        return lambda: [weights["size"] * size + weights["age"] * age for size, age in rows]

    improve(weights, starts(0.0, 2, "size") | starts(0, 2, "age"), [contest() for _ in range(4000)])
    assert weights == {"size": pytest.approx(7.5, abs=0.4), "age": -3}


@pytest.mark.parametrize("solver", SOLVERS)
def test_every_fitted_number_can_be_fitted_again(solver):
    fitted = Path(shipped.weights_path(solver)).read_text("utf-8").partition("# Chosen")[0]
    assert set(re.findall(r"^\w+", fitted, re.M)) == set(SOLVERS[solver].FITTED)


def test_saving_changes_only_the_fitted_numbers(tmp_path, monkeypatch):
    before = shipped.read_weights("cryptogram")
    shutil.copy(shipped.weights_path("cryptogram"), tmp_path)
    monkeypatch.setattr(shipped, "DATA_FOLDER", str(tmp_path))
    regression.save("cryptogram", {"unknown": 1, "bond": 1e-5})
    assert shipped.read_weights("cryptogram") == before | {"unknown": 1, "bond": 1e-5}


@pytest.fixture
def _weights_restored():
    before = [(each.WEIGHTS, dict(each.WEIGHTS)) for each in SOLVERS.values()]
    yield
    for weights, values in before:
        weights.update(values)
    anagram.phrase_weights.cache_clear()
    codeword.chances.answers_in.cache_clear()


@pytest.mark.usefixtures("_weights_restored")
def test_an_anagram_fit_learns_from_its_cases_and_not_from_those_held_out():
    pairs = {"DISOWNED": "downside", "TEACHER": "cheater", "LISTEN": "tinsel", "SILENT": "enlist"}
    pairs |= {"DANGER": "garden", "MASTER": "stream", "COLD PEAR": "lord cape", "NOTE": "tone"}
    cases = [
        {
            "clue": f"Planet in a tale, say, of awkward {fodder} ({lengths})",
            "fodder": fodder,
            "lengths": lengths,
        }
        | {"answer": answer}
        for answer, fodder in pairs.items()
        for lengths in [",".join(str(len(word)) for word in answer.split())]
    ]
    fitted_on = [case for case in cases if not is_held_out(case["answer"])]
    assert len(fitted_on) < len(cases)
    fitted = anagram.fit(cases)
    assert fitted != {name: start.value for name, start in anagram.FITTED.items()}
    assert fitted == anagram.fit(fitted_on)


@pytest.mark.usefixtures("_weights_restored")
def test_a_cryptogram_fit_keeps_the_kernels_weights_whole():
    cases = [{"cipher": encrypt(text, seed=1)[0].text, "plain": text} for text in all_sayings()[:6]]
    fitted = cryptogram.fit(cases)
    assert fitted != {name: start.value for name, start in cryptogram.FITTED.items()}
    assert all(type(fitted[name]) is type(each.value) for name, each in cryptogram.FITTED.items())


@pytest.mark.usefixtures("_weights_restored")
def test_a_codeword_fit_learns_what_its_answers_are_like():
    plurals = "cats dogs hats pens cups bags ships trees boats lamps".split()
    fitted = codeword.fit([{"answer": each} for each in [*plurals, "catshatspens"] * 5])
    assert fitted["ends_in_s"] < -10
    assert fitted["spelled"] + fitted["composed"] == pytest.approx(1 / 11, abs=0.02)
