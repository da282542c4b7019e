from collections.abc import Mapping

from unpuzzle.puzzles.cryptic.wordplay._offers import Offers

RELATION_NAMES: tuple[str, ...]

class Chart:
    def __init__(
        self, offers: Offers, gains: list[tuple[int, int, int, float]], weights: Mapping[str, float]
    ) -> None:
        """Each of `gains` is a place in `parser.TABLES`, a span, and its gain in that role."""
    def best_indicators(self) -> tuple[float, float]:
        """The greatest gains of a reversal's indicator and of a container's."""
    def set_beam(self, beam: int, floor: float) -> None:
        """A span keeps its `beam` best items, of those that gain at least `floor`."""
