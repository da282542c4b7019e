from collections.abc import Sequence

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.codeword._answers import Answers

class Keys:
    """Symbols are numbered from 0, in the order in which they are to be given letters."""

    def __init__(
        self, answers: Answers, runs: Sequence[bytes], allowed: Sequence[int], budget: Budget
    ) -> None:
        """`allowed` has a mask of letters for each symbol."""
    def search(self, width: int, margin: float, unlisted: float) -> tuple[list[bytes], bool]:
        """The likeliest keys, and whether the beam was too narrow for all within the margin.

        The margin is in nats. `unlisted` is the chance that an answer is not an entry.
        """
