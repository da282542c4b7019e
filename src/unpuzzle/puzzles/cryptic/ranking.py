"""Turns a search's findings into answers with probabilities."""

from collections.abc import Iterator
from math import exp

from unpuzzle.puzzles.cryptic.finding import Finding
from unpuzzle.puzzles.cryptic.lore import Model

Chance = tuple[float, Finding]

_HIGH, _MEDIUM = 0.9, 0.5


def confidence_in(chance: float) -> str:
    return "high" if chance >= _HIGH else "medium" if chance >= _MEDIUM else "low"


class Ranking:
    """A softmax over the finalists and `nobody`, which stands for every other answer."""

    def __init__(self, finalists: list[Finding], query: list[float], model: Model) -> None:
        self._query, self._network = query, model.network("finalist")
        scores, nobody = list(map(self._score, finalists)), model.network("nobody")(query)
        self._top = max([nobody, *scores])
        self._total = sum([exp(score - self._top) for score in (nobody, *scores)])
        chances = zip(map(self._chance, scores), finalists, strict=True)
        self.finalists: list[Chance] = sorted(chances, key=lambda each: -each[0])

    def _score(self, finding: Finding) -> float:
        return self._network(self._query + finding.of_wordplay + finding.of_answer)

    def _chance(self, score: float) -> float:
        return exp(min(score - self._top, 0)) / self._total

    def of_others(self, others: Iterator[Finding]) -> Iterator[Chance]:
        """For those that follow the finalists. None is called likelier than the one before it."""
        chance = self.finalists[-1][0] if self.finalists else 1
        for finding in others:
            yield (chance := min(chance, self._chance(self._score(finding)))), finding
