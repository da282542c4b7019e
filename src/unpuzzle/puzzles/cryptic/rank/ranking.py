"""Turns findings into answers with probabilities, wherever their candidates came from."""

from collections.abc import Iterable, Iterator
from math import exp, log
from typing import NamedTuple

from unpuzzle.puzzles.cryptic.model.fitted import Features, Model
from unpuzzle.puzzles.cryptic.rank.features import together
from unpuzzle.puzzles.cryptic.rank.finding import Finding

_HIGH, _MEDIUM = 0.9, 0.5


class Ranked(NamedTuple):
    log_probability: float
    finding: Finding

    @property
    def probability(self) -> float:
        return exp(self.log_probability)


def confidence_in(probability: float) -> str:
    return "high" if probability >= _HIGH else "medium" if probability >= _MEDIUM else "low"


class Ranking:
    """A softmax over the finalists and "none of these". Their probabilities add up to 1."""

    def __init__(self, finalists: list[Finding], query: Features, model: Model) -> None:
        self._query, self._model = query, model
        scores, nobody = list(map(self._score, finalists)), model.score("nobody", query)
        self._top = max([nobody, *scores])
        self._log_total = self._top + log(sum([exp(s - self._top) for s in (nobody, *scores)]))
        self.log_none_of_these = nobody - self._log_total
        ranked = map(Ranked, [score - self._log_total for score in scores], finalists)
        self.finalists = sorted(ranked, key=lambda each: -each.log_probability)

    def _score(self, finding: Finding) -> float:
        features = together(self._query, finding.of_wordplay, finding.of_answer)
        return self._model.score("finalist", features)

    def of_others(self, others: Iterable[Finding]) -> Iterator[Ranked]:
        """Ranks those that follow the finalists. None is called likelier than the one before it."""
        ceiling = self.finalists[-1].log_probability if self.finalists else 0
        for finding in others:
            ceiling = min(ceiling, min(self._score(finding), self._top) - self._log_total)
            yield Ranked(ceiling, finding)
