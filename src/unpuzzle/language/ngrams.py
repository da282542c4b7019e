"""The English word-trigram model."""

from functools import cache

from unpuzzle.language._ngrams import Ngrams
from unpuzzle.language.tables import open_model


@cache
def english_ngrams() -> Ngrams:
    return Ngrams(open_model("ngrams"))
