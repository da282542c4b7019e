from collections.abc import Sequence

from unpuzzle.puzzles.cryptogram._passage import Passage

class Judge:
    def __init__(self, passage: Passage, allowed: Sequence[int]) -> None: ...
    @property
    def passage(self) -> Passage: ...
    def allow(self, allowed: Sequence[int]) -> None:
        """From now on, each symbol may have only the letters in its mask.

        One with a single letter keeps it from no other symbol: the others' masks must do that.
        """
    def lean(self, key: bytes, bonus: int, refund: int) -> None:
        """Make searches favour each of this key's letters by `bonus`."""
    def improve(self, key: bytes) -> None:
        """Judge a key, and its neighbours for as long as they are better."""
    def leaders(self) -> list[tuple[int, bytes]]:
        """The best keys so far, in order, each after its cost."""
