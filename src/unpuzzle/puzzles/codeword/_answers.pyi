from collections.abc import Sequence

from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.index._index import Index

class Answers:
    def __init__(
        self,
        index: Index,
        sections: Sections,
        by_commonness: Sequence[Sequence[float]],
        by_flags: Sequence[float],
        by_last_letter: Sequence[float],
        in_text: Sequence[float],
    ) -> None:
        """An entry's weight is the product of three tables. The first has a row for phrases."""
    def chances(self, codes: bytes) -> tuple[float, float, float]:
        """As an entry of its length, as a new word, and as some listed words run together."""

def build_spelling(index: Index) -> Sections:
    """A letter model of all the entries."""
