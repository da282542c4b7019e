from collections.abc import Mapping

from unpuzzle.core.sections import Sections
from unpuzzle.language._ngrams import Ngrams
from unpuzzle.lexicon.index._index import Index

def build_prose(
    index: Index,
    ngrams: Ngrams | None,
    built_in: bool,
    with_counted: bool,
    weights: Mapping[str, float],
) -> Sections:
    """`ngrams` is for English, whose counts are preferred to any but `built_in` ratings.

    `with_counted` adds the words of `ngrams` that the index lacks.
    """
