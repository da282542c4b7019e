from collections.abc import Mapping

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic.answers._shelf import Shelf
from unpuzzle.puzzles.cryptic.parse._definitions import Definitions
from unpuzzle.puzzles.cryptic.wordplay._offers import Offers

def sift(
    shelf: Shelf,
    offers: Offers,
    definitions: Definitions,
    short_definitions: int,
    known: bytes,
    wanted: int,
    reversal: float,
    container: float,
    weights: Mapping[str, float],
    budget: Budget,
) -> list[int]:
    """The places of the `wanted` best candidates that have the `known` letters, best first.

    Only the first `short_definitions` are tried. `reversal` and `container` are the gains of the
    clue's best indicators of those devices.
    """
