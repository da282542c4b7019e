from collections.abc import Mapping

from unpuzzle.puzzles.cryptic.answers._shelf import Shelf
from unpuzzle.puzzles.cryptic.model._lore import Lore, Phrase

class Definitions:
    def __init__(
        self,
        lore: Lore,
        definitions: list[tuple[int, int, Phrase, float]],
        phrases: list[tuple[int, int, Phrase]],
        weights: Mapping[str, float],
    ) -> None:
        """Up to 32 spans, each with its own gain; and every span that the tables know."""
    def evidence(self, shelf: Shelf, place: int) -> list[tuple[float, float, float, float, float]]:
        """Each definition has its whole gain, its cosine, `akin`, `means` and `inner`."""
