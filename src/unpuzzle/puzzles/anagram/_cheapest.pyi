from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.anagram._pool import Pool

class Cheapest:
    """The `wanted` cheapest sets of words met so far. A `Phrasing` must have costed the pool."""

    @property
    def size(self) -> int: ...
    @property
    def finished(self) -> bool: ...
    def __init__(self, pool: Pool, wanted: int, budget: Budget) -> None: ...
    def search(self, work: int) -> None:
        """Search on, for at most this much work. After OutOfTime, what was found still stands."""
