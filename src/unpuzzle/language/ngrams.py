"""The English word-trigram model."""

from functools import cache
from math import log

from unpuzzle.language._ngrams import Ngrams
from unpuzzle.language.tables import open_model
from unpuzzle.lexicon.entry import UNRATED


@cache
def english_ngrams() -> Ngrams:
    return Ngrams(open_model("ngrams"))


def commonness_from_cost(cost: float) -> float:
    """An entry's commonness, from its cost in the language model."""
    return 110 - cost / log(10)


def english_commonness(text: str) -> float:
    """For an entry whose list does not rate it."""
    try:
        return commonness_from_cost(english_ngrams().cost(text.lower()))
    except KeyError:
        return UNRATED
