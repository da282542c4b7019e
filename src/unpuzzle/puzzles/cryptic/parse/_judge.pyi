from collections.abc import Mapping, Sequence
from typing import Any

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic.answers._shelf import Shelf
from unpuzzle.puzzles.cryptic.parse._chart import Chart
from unpuzzle.puzzles.cryptic.parse._definitions import Definitions

class Judge:
    def __init__(
        self,
        chart: Chart,
        definitions: Definitions,
        kinds: Sequence[str],
        weights: Mapping[str, float],
    ) -> None: ...
    def scores(self, shelf: Shelf, places: list[int], budget: Budget) -> list[float]:
        """Each candidate's prior, and the gain of its best reading."""
    def read(self, shelf: Shelf, place: int) -> list[float | None]:
        """The gain of the best reading of each kind, if it has one."""
    def verdict(self, kind: int) -> tuple[list[int], list[Any]]:
        """The places of the last-read candidate's definitions, and the trees of its wordplay.

        A tree is its table, the mask of its letters, its span, and its two branches. A leaf has
        None for a table, and its offer's tag and term for branches.
        """
