"""The model is tied to the code by names, and the ranking takes candidates from anywhere."""

from math import exp

import pytest

from unpuzzle import Budget, Dictionary
from unpuzzle.puzzles.cryptic.answers.candidates import Candidates, candidates_in
from unpuzzle.puzzles.cryptic.grammar.roles import COLUMNS
from unpuzzle.puzzles.cryptic.model import fitted
from unpuzzle.puzzles.cryptic.model.fitted import StaleModel, shipped_model
from unpuzzle.puzzles.cryptic.query import read_clue
from unpuzzle.puzzles.cryptic.rank import features
from unpuzzle.puzzles.cryptic.rank.ranking import Ranking
from unpuzzle.puzzles.cryptic.rank.search import Search

CLUE = "Sailor to obtain goal (6)"


def ranking_of(text, candidates, **options):
    clue, shape, _ = read_clue(text)
    finalists, _ = Search(clue, None, candidates, Budget()).shaped(shape, "", **options)
    return Ranking(finalists, features.of_query(clue, shape.letters, 1, 0), candidates.model)


def chances_in(ranking):
    return [(each.finding.candidate.letters, each.log_probability) for each in ranking.finalists]


@pytest.mark.parametrize(
    ("columns", "said"),
    [
        ((*COLUMNS, ("swap_ends", "leading")), "it lacks swap_ends leading"),
        (COLUMNS[1:], "the code lacks link between"),
    ],
)
def test_a_model_that_was_fitted_for_other_roles_is_refused(monkeypatch, columns, said):
    monkeypatch.setattr(fitted, "COLUMNS", columns)
    with pytest.raises(StaleModel, match=said):
        shipped_model.__wrapped__()


def test_and_so_is_one_that_was_fitted_for_other_features():
    query = features.of_query(read_clue(CLUE)[0], 6, 1, 0)
    query["is_riddle"] = query.pop("is_question")
    with pytest.raises(StaleModel, match="it lacks is_riddle; the code lacks is_question"):
        shipped_model.__wrapped__().score("nobody", query)


def test_two_features_cannot_share_a_name():
    with pytest.raises(ValueError, match="two features are called links"):
        features.together({"links": 1}, {"trees": 1}, {"links": 2})


def test_the_order_of_roles_and_features_does_not_matter(monkeypatch):
    usual = chances_in(ranking_of(CLUE, candidates_in(Dictionary())))
    of_wordplay = features.of_wordplay
    monkeypatch.setattr(fitted, "COLUMNS", COLUMNS[::-1])
    monkeypatch.setattr(features, "of_wordplay", lambda *a: dict(reversed(of_wordplay(*a).items())))
    candidates = Candidates(shipped_model.__wrapped__(), Dictionary())
    assert chances_in(ranking_of(CLUE, candidates)) == usual


def test_the_finalists_and_none_of_these_share_all_the_probability():
    sure, unsure = (ranking_of(c, candidates_in(Dictionary())) for c in (CLUE, "Zorble frang (6)"))
    for ranking in (sure, unsure):
        shares = [each.probability for each in ranking.finalists]
        assert sum(shares) + exp(ranking.log_none_of_these) == pytest.approx(1)
    assert exp(sure.log_none_of_these) < 0.01 < 0.3 < exp(unsure.log_none_of_these)
    assert -100 < sure.finalists[-1].log_probability < -10


def test_any_proposers_candidates_are_ranked_with_the_rest():
    def propose(wanted, candidates, budget):
        return [candidates.unlisted(text, text) for text in ("zqzqzq", "target")]

    usual = candidates_in(Dictionary())
    found = [text for text, _ in chances_in(ranking_of(CLUE, usual, proposers=[propose]))]
    assert (found[0], found.count("target"), "zqzqzq" in found) == ("target", 1, True)
