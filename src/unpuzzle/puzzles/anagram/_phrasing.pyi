from collections.abc import Collection

from unpuzzle.core.budget import Budget
from unpuzzle.language._ngrams import Ngrams
from unpuzzle.puzzles.anagram._cheapest import Cheapest
from unpuzzle.puzzles.anagram._pool import Pool
from unpuzzle.puzzles.anagram.phrase_weights import PhraseWeights

class Phrasing:
    def __init__(
        self,
        pool: Pool,
        ngrams: Ngrams,
        weights: PhraseWeights,
        fodder: Collection[int],
        budget: Budget,
    ) -> None:
        """Sets the cost of each of the pool's words. `fodder` has the hashes of its words."""
    def order(self, found: Cheapest, start: int, stop: int) -> list[float]:
        """Put these phrases' words in their most natural order, and give the phrases' costs."""
    def spell(self, found: Cheapest, slot: int) -> tuple[str, tuple[str, ...]]:
        """A phrase's text, and its folded words."""
