from collections.abc import Iterable

from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.index._index import Index

class Neighbours:
    """Words one letter apart. A word is known by the number that `Index.find` gives it."""

    def __init__(self, index: Index, add_drop: bool, budget: Budget) -> None: ...
    def of(self, word: int) -> list[int]: ...
    def around(self, words: Iterable[int]) -> set[int]:
        """The neighbours of any of these."""
