from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.index._index import Index
from unpuzzle.puzzles.anagram.spaces import Space

class Pool:
    """The words that can take part in a space's anagrams."""

    @property
    def class_count(self) -> int: ...
    def __init__(self, index: Index, space: Space, budget: Budget) -> None: ...

def word_hash(codes: bytes) -> int:
    """The sum of these, modulo 2**64, identifies a set of words."""
