"""The weights for composed phrases, as the tables that the kernel reads."""

from functools import cache

from unpuzzle.core.quick_typing import NamedTuple
from unpuzzle.language.ngrams import commonness_from_cost
from unpuzzle.lexicon.entry import ABBREVIATION, MAX_LETTERS, OFFENSIVE, PROPER
from unpuzzle.puzzles.anagram.weights import WEIGHTS, reuse_cost

_MIDDLING_COMMONNESS = 50


class PhraseWeights(NamedTuple):
    """The tables give a word's cost, and `gains` scale what its neighbours take off."""

    by_commonness: bytes
    by_count: bytes  # for an unrated word, by its cost in the language model
    by_flags: bytes
    for_reuse: bytes  # by length
    name_flag: int
    gains: dict[str, float]


@cache
def phrase_weights() -> PhraseWeights:
    short, rude = (max(0, round(WEIGHTS[name])) for name in ("word_abbreviation", "word_offensive"))
    return PhraseWeights(
        bytes(map(_word_cost, (WEIGHTS["unknown_commonness"], *range(1, 256)))),
        bytes(_word_cost(commonness_from_cost(cost)) for cost in range(256)),
        bytes(short * bool(f & ABBREVIATION) + rude * bool(f & OFFENSIVE) for f in range(256)),
        bytes(map(reuse_cost, range(MAX_LETTERS + 1))),
        PROPER,
        WEIGHTS,
    )


def _word_cost(commonness: float) -> int:
    cost = WEIGHTS["word"] + WEIGHTS["word_commonness"] * (commonness - _MIDDLING_COMMONNESS)
    if commonness > WEIGHTS["word_knee"]:
        cost += WEIGHTS["word_past_knee"] * (commonness - WEIGHTS["word_knee"])
    return round(cost) if 0 < cost < 255 else 255 * (cost > 0)
