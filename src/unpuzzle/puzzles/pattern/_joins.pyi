from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.index._index import Index
from unpuzzle.puzzles.pattern.equations import Equations

class Joins:
    @property
    def is_between_entries(self) -> bool:
        """Whether no set that has come can come again."""
    def __init__(
        self, index: Index, equations: Equations, ranked: memoryview, budget: Budget
    ) -> None:
        """`ranked` has the numbers of the entries to try, in order."""
    def next_batch(self) -> list[tuple[int, ...]]:
        """An entry for each pattern. Each set comes once its last entry has been reached.

        A set may come once for each way in which it fits. An empty batch is the end.
        """
