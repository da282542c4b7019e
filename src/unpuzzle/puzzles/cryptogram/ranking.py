"""How likely each reading is, by its words' meanings as well as by their order."""

from collections.abc import Iterable
from functools import cache
from math import exp, log1p
from typing import Literal, NamedTuple

from unpuzzle.language.prose import WEIGHTS

Confidence = Literal["high", "medium", "low"]


SETTLED: float = WEIGHTS["settled"]


class Candidate(NamedTuple):
    cost: float
    key: bytes


class Bonds:
    def __init__(self) -> None:
        from unpuzzle.language.meanings import FUNCTION_WORDS, profile_of

        @cache
        def bond(one: str, other: str) -> float:
            first, second = profile_of((one,)), profile_of((other,))
            closeness = first.closeness(second) if first and second else 0
            return log1p(WEIGHTS["closeness_scale"] * closeness)

        self._bond, self._function_words = bond, FUNCTION_WORDS

    def among(self, words: Iterable[str]) -> list[float]:
        """Each content word's strongest bond with one nearby."""
        content = [w for w in dict.fromkeys(words) if len(w) > 2 and w not in self._function_words]
        reach, strongest = WEIGHTS["near_words"], []
        for at, word in enumerate(content):
            near = content[max(0, at - reach) : at + reach + 1]
            bonds = (self._bond(*sorted((word, other))) for other in near if other != word)
            strongest.append(max(bonds, default=0))
        return strongest


def meaning_cost(bonds: list[float]) -> float:
    """The cost of a reading's content words, which is less the more they have to do with others."""
    return float(WEIGHTS["content_word"] * len(bonds) - WEIGHTS["bond"] * sum(bonds))


def shares(candidates: list[Candidate]) -> list[float]:
    """Each one's chance, if one of them is right. They are in order."""
    weights = [
        exp(WEIGHTS["nats_per_cost"] * (candidates[0].cost - each.cost)) for each in candidates
    ]
    total = sum(weights)
    return [weight / total for weight in weights]


def letter_shares(candidates: list[Candidate]) -> list[dict[int, float]]:
    """For each symbol, the chance of each of its letters."""
    chances: list[dict[int, float]] = [{} for _ in candidates[0].key]
    for candidate, share in zip(candidates, shares(candidates), strict=True):
        for own, code in zip(chances, candidate.key, strict=True) if share > 1e-4 else ():
            own[code] = own.get(code, 0) + share
    return chances


def odds_of_real(evidence: float) -> float:
    """In nats, for a reading that beats chance by this much."""
    return float(WEIGHTS["nats_per_evidence"] * (evidence - WEIGHTS["even_odds"]))


def belief(evidence: float, unlisted_share: float) -> float:
    """The chance that the text is a substitution cipher, and that the search found its key."""
    usual: float = WEIGHTS["usual_unlisted"]
    doubt = max(0.0, unlisted_share - usual) / (1 - usual)
    return (1 - doubt) ** 2 / (1 + exp(min(50.0, -odds_of_real(evidence))))


def confidence_of(probability: float) -> Confidence:
    if probability >= WEIGHTS["high_confidence"]:
        return "high"
    return "medium" if probability >= WEIGHTS["medium_confidence"] else "low"
