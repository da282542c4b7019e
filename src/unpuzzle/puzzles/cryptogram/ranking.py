"""How likely each reading is, by its words' meanings as well as by their order."""

from collections.abc import Iterable
from functools import cache
from math import exp, log1p
from typing import Literal, NamedTuple

Confidence = Literal["high", "medium", "low"]

# The weights here were fitted on the benchmark's quotations, and on WordNet's example sentences.
# Costs overstate the odds between readings, so a tenth of a nat counts for a little less.
_PER_COST = 0.066
_PER_BOND = 5.5
_PER_CONTENT_WORD = 15
_CLOSENESS_SCALE = 500
_NEAR_WORDS = 8

# A reading is as likely as not to be real if it beats chance by this much, in tenths of a nat.
_EVEN_ODDS = 60
_PER_EVIDENCE = 0.025
# Beyond this share of the letters, unlisted words suggest that the key is partly wrong.
_USUAL_UNLISTED = 0.3

_HIGH, _MEDIUM = 0.95, 0.5
SETTLED = 0.9


class Candidate(NamedTuple):
    cost: float
    key: bytes


class Bonds:
    """The cost of a reading's content words, which is less the more they have to do with others."""

    def __init__(self) -> None:
        from unpuzzle.language.meanings import FUNCTION_WORDS, profile_of

        @cache
        def bond(one: str, other: str) -> float:
            first, second = profile_of((one,)), profile_of((other,))
            return log1p(_CLOSENESS_SCALE * first.closeness(second)) if first and second else 0

        self._bond, self._function_words = bond, FUNCTION_WORDS

    def cost(self, words: Iterable[str]) -> float:
        content = [w for w in dict.fromkeys(words) if len(w) > 2 and w not in self._function_words]
        cost = float(_PER_CONTENT_WORD * len(content))
        for at, word in enumerate(content):
            near = content[max(0, at - _NEAR_WORDS) : at + _NEAR_WORDS + 1]
            bonds = (self._bond(*sorted((word, other))) for other in near if other != word)
            cost -= _PER_BOND * max(bonds, default=0)
        return cost


def shares(candidates: list[Candidate]) -> list[float]:
    """Each one's chance, if one of them is right. They are in order."""
    weights = [exp(_PER_COST * (candidates[0].cost - each.cost)) for each in candidates]
    total = sum(weights)
    return [weight / total for weight in weights]


def letter_shares(candidates: list[Candidate]) -> list[dict[int, float]]:
    """For each symbol, the chance of each of its letters."""
    chances: list[dict[int, float]] = [{} for _ in candidates[0].key]
    for candidate, share in zip(candidates, shares(candidates), strict=True):
        for own, code in zip(chances, candidate.key, strict=True) if share > 1e-4 else ():
            own[code] = own.get(code, 0) + share
    return chances


def belief(evidence: float, unlisted_share: float) -> float:
    """The chance that the text is a substitution cipher, and that the search found its key."""
    log_odds = max(-50.0, _PER_EVIDENCE * (evidence - _EVEN_ODDS))
    doubt = max(0.0, unlisted_share - _USUAL_UNLISTED) / (1 - _USUAL_UNLISTED)
    return (1 - doubt) ** 2 / (1 + exp(-log_odds))


def confidence_of(probability: float) -> Confidence:
    return "high" if probability >= _HIGH else "medium" if probability >= _MEDIUM else "low"
