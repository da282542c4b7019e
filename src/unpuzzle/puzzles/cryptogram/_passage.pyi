from collections.abc import Sequence

from unpuzzle.core.budget import Budget
from unpuzzle.language._prose import Prose

class Passage:
    """A key is bytes: the code of each symbol's letter. Costs are in tenths of a nat."""

    def __init__(
        self,
        prose: Prose,
        symbols: bytes,
        marks: bytes,
        ignored: Sequence[bytes],
        s_code: int,
        budget: Budget,
    ) -> None:
        """`s_code` is the letter that makes a possessive, or -1."""
    @property
    def work(self) -> int:
        """What all searches of it have done, in units of about a nanosecond."""
    def cost(self, key: bytes) -> int: ...
    def words(self, key: bytes) -> list[tuple[int, int, int, bool]]:
        """Each word's start, end, letters before its apostrophe or 0, and whether it is listed."""
