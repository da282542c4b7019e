"""The parts of the cryptic solver's fit that need no training library, and what it ships."""

import numpy as np

from tests.support.clues import CLUES
from tools.fit_cryptic import written
from tools.fit_cryptic.cases import Solved, cases_among
from tools.fit_cryptic.contests import Contest
from tools.fit_cryptic.counting import tally_of
from tools.fit_cryptic.seen import unseen_among
from tools.fit_cryptic.tally import COLUMN_OF
from tools.fit_cryptic.weights import STARTS, improved
from tools.fit_weights.regression import save
from unpuzzle.core import shipped
from unpuzzle.puzzles.cryptic.grammar.devices import INDICATORS
from unpuzzle.puzzles.cryptic.grammar.roles import BETWEEN, LONGEST_PHRASE
from unpuzzle.puzzles.cryptic.model.fitted import shipped_model


def test_a_reading_is_counted_as_far_as_it_is_trusted():
    pairs = [each[:2] for each in CLUES] + [
        ("Zorble frang the wibble (7)", "kumquat"),
        ("See 4", "x"),
    ]
    cases, model = cases_among([Solved(*pair, "down", 9) for pair in pairs]), shipped_model()
    assert [case.fold for case in cases] == [1] * (len(pairs) - 1)
    tally, term = tally_of(cases, model), model.lore.terms.find
    assert tally.gives["sailor", term("tar")] > 0.8
    assert tally.defines["goal", term("target")] > 0.8
    assert tally.roles["swallowing", COLUMN_OF["around", BETWEEN]] > 0.8
    assert sum(n for (_, each), n in tally.defines.items() if each == term("kumquat")) < 0.1


def test_puzzles_that_the_model_may_have_seen_are_left_out():
    def puzzle(number, answers):
        return cases_among([Solved(f"A clue ({len(a)})", a, None, number) for a in answers])

    model = shipped_model()
    terms = bytes(model._associations["words"]).decode().splitlines()
    words = [(t, n) for t, n in zip(terms, model.counts["uses"], strict=True) if t.isalpha()]
    met, new = ([word for word, n in words if bool(n) == has][:12] for has in (True, False))
    seen, unseen, short = puzzle(1, met), puzzle(2, [*met, new[0]]), puzzle(3, met[:2])
    assert unseen_among(seen + unseen + short, model) == unseen + short
    assert unseen_among(seen + short, model) == []


def test_a_weight_falls_if_only_right_answers_use_it():
    rows = np.zeros((3, len(STARTS)), "f")
    rows[1, list(STARTS).index("split")] = 1
    before = {name: start.value for name, start in STARTS.items()}
    after = improved(before, [Contest({}, rows, 1)] * 50 + [Contest({}, rows, -1)])
    assert after.pop("split") < before.pop("split") - 2
    assert after == before


def test_a_new_weight_gets_a_line_among_the_fitted_ones(tmp_path, monkeypatch):
    before = shipped.read_weights("cryptic")
    fitted = {"split": 0.25, "a_role_with_a_very_long_name_mark": -1234.5678}
    save("cryptic", fitted, tmp_path)
    assert shipped.read_weights("cryptic") == before
    monkeypatch.setattr(shipped, "DATA_FOLDER", str(tmp_path))
    assert shipped.read_weights("cryptic") == before | fitted
    text = (tmp_path / "cryptic_weights.txt").read_text("utf-8")
    assert text.partition("\n\n# Chosen")[0].endswith("_mark -1234.5678")


def test_every_written_list_is_of_a_role_that_the_solver_has():
    assert set(written.indicators()) - set(INDICATORS) == {"link", "without", "leaving"}
    assert all(letters.replace(" ", "").isalpha() for _, letters in written.abbreviations())


def test_the_shipped_tables_have_no_long_phrase_from_a_clue():
    phrases = bytes(shipped_model().counts["words"]).decode().splitlines()
    assert len(phrases) > 10_000
    listed = {phrase for each in written.indicators().values() for phrase in each}
    listed |= {phrase for phrase, _ in written.abbreviations()}
    long = {each for each in phrases if len(each.split()) > LONGEST_PHRASE}
    assert all(shipped_model().lore.terms.find(each) for each in long - listed)
