from array import array
from collections.abc import Mapping

from unpuzzle.core.sections import Sections
from unpuzzle.language._tables import Vocabulary

class Lore:
    @property
    def terms(self) -> Vocabulary: ...
    @property
    def phrases(self) -> Vocabulary: ...
    def __init__(
        self, associations: Sections, counts: Sections, weights: Mapping[str, float]
    ) -> None: ...

class Phrase:
    """`novel` is the cost of its standing for something that it was never counted as giving."""

    @property
    def listed(self) -> int:
        """How many terms the tables have for it."""
    def __init__(self, lore: Lore, key: str, novel: float) -> None: ...
    def guess(
        self, least_cosine: float, only: array[int] | None, heads: tuple[Phrase, ...]
    ) -> None:
        """Add the terms whose vectors are near, from `only` these if they are given.

        Otherwise they are from the common words, and what the tables have for `heads`, its words.
        """
    def evidence(self, term: int) -> tuple[float, float, float, float, float, float | None]:
        """The fields of `reading.Evidence`."""
    def pieces(self, dearest: float, longest: int) -> list[tuple[float, int]]:
        """Costs and terms, the cheapest first."""
