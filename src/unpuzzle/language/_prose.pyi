from collections.abc import Mapping

from unpuzzle.core.sections import Sections
from unpuzzle.language._ngrams import Ngrams

WORD_CLASSES: int

class Prose:
    def __init__(
        self, sections: Sections, alphabet: int, ngrams: Ngrams | None, weights: Mapping[str, int]
    ) -> None:
        """`alphabet` is how many letters the dictionary has."""
