"""How long a search may run, and the way to stop it sooner."""

from time import monotonic

from unpuzzle.core import platform
from unpuzzle.core.errors import InputError, OutOfTime

DEFAULT_TIME_LIMIT = 5.0
UNLIMITED = float("inf")


class Budget:
    """A time limit in seconds, counted from now, that any thread may also cancel."""

    __slots__ = ("_cancelled", "_deadline", "_parent")

    def __init__(self, time_limit: float = UNLIMITED, *, parent: "Budget | None" = None) -> None:
        if not time_limit > 0:
            raise InputError(f"the time limit must be more than 0 seconds, not {time_limit:g}")
        self._deadline = monotonic() + time_limit
        self._cancelled = False
        self._parent = parent

    def cancel(self) -> None:
        """Stop every search that runs on this budget."""
        self._cancelled = True

    @property
    def spent(self) -> bool:
        """Whether the time is up, or this budget or its parent was cancelled."""
        if platform.clock() >= self._deadline or self._cancelled:
            return True
        return self._parent is not None and self._parent.spent

    @property
    def _seconds_left(self) -> float:
        own = self._deadline - monotonic()
        return own if self._parent is None else min(own, self._parent._seconds_left)

    def check(self) -> None:
        if self.spent:
            raise OutOfTime


def seconds_left(budget: Budget) -> float:
    return budget._seconds_left


def search_budget(time_limit: float | None, parent: Budget | None, *, ranked: bool) -> Budget:
    """By default, only a ranked search has a time limit."""
    if time_limit is None:
        time_limit = DEFAULT_TIME_LIMIT if ranked else UNLIMITED
    return Budget(time_limit, parent=parent)
