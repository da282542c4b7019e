from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.anagram._pool import Pool
from unpuzzle.puzzles.anagram._walk import Turns

MAX_COUNT: int

class Counter:
    """Counts one thread's share of a pool's anagrams."""

    @property
    def finished(self) -> bool: ...
    def __init__(self, pool: Pool, turns: Turns, budget: Budget) -> None: ...
    def count_some(self) -> int:
        """The count for some more first words. It sticks at MAX_COUNT."""
