from collections.abc import Collection

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.anagram._pool import Pool
from unpuzzle.puzzles.anagram._walk import Turns

class Stream:
    """One thread's share of a pool's anagrams, less the sets of words whose hashes are skipped."""

    @property
    def finished(self) -> bool: ...
    def __init__(
        self, pool: Pool, turns: Turns, budget: Budget, skipped: Collection[int]
    ) -> None: ...
    def next_block(self) -> bytes:
        """Whole lines of UTF-8. It may be empty before the end."""
