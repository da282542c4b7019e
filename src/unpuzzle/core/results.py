"""What every solver returns."""

import sys
from collections.abc import Generator, Iterable, Iterator
from itertools import chain

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime, require_positive
from unpuzzle.core.quick_typing import TYPE_CHECKING, Any, Generic, Self, TypeVar

if TYPE_CHECKING:
    from typing import Literal

DEFAULT_LIMIT = 20

Item = TypeVar("Item")
_Any = TypeVar("_Any")


def fields_of(result: Any) -> dict[str, Any]:
    """A result is a named tuple, whose fields are those of its JSON. None is withheld."""
    fields = {name: value for name, value in result._asdict().items() if value is not None}
    for name, value in fields.items():
        if isinstance(value, tuple) and value and hasattr(value[0], "_asdict"):
            fields[name] = list(map(fields_of, value))
    return fields


def require_limit(limit: int | None) -> None:
    require_positive("the limit", limit)


class Results(Generic[Item]):
    """A solver's results, best first.

    With a limit they are held in a list, and can be indexed and read again. With `limit=None`
    they are found as they are read, once, and `stopped` is final only after the last.
    """

    _TOP_LEVEL: tuple[str, ...] = ()  # the attributes that JSON has too, unless they are None

    def __init__(
        self,
        found: Iterable[Item],
        *,
        limit: int | None,
        notes: Iterable[str] = (),
        budget: Budget | None = None,
    ) -> None:
        self.notes: list[str] = list(notes)
        self.stopped: Literal["limit", "time"] | None = None
        self.count: int | None = None
        self._source = iter(found)
        self._pending: Iterator[Item] = self._until_time_is_up(self._source)
        self._held: list[Item] | None = None
        if limit is not None:
            self.hold(limit)
        # A search that ran out of time may still have more than enough results in hand.
        if self.stopped == "limit" and budget is not None and budget.spent:
            self.stopped = "time"

    def _until_time_is_up(self, found: Iterator[_Any]) -> Generator[_Any, None, None]:
        try:
            yield from found
        except OutOfTime:
            self.stopped = "time"

    def hold(self, limit: int) -> None:
        """Read this many lazy results into a list, and end the search."""
        held: list[Item] = []
        for item in self._pending:
            if len(held) == limit:
                self.stopped = "limit"
                break
            held.append(item)
        self.close()
        self._held = held

    def top_level(self) -> dict[str, Any]:
        """Any fields that stand beside `results` in JSON."""
        fields = ((name, getattr(self, name)) for name in self._TOP_LEVEL)
        return {name: value for name, value in fields if value is not None}

    @property
    def lazy(self) -> bool:
        return self._held is None

    def close(self) -> None:
        """Stop a lazy search, and free its threads."""
        getattr(self._source, "close", lambda: None)()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def __iter__(self) -> Iterator[Item]:
        return self._pending if self._held is None else iter(self._held)

    def __contains__(self, wanted: object) -> bool:
        """A string is looked for among the results' texts, whatever its capitals."""
        if isinstance(wanted, str):
            return any(getattr(item, "text", "").casefold() == wanted.casefold() for item in self)
        return any(item == wanted for item in self)

    def __bool__(self) -> bool:
        if self._held is not None:
            return bool(self._held or self.count)
        for first in self._pending:
            self._pending = chain([first], self._pending)
            return True
        return False

    def __len__(self) -> int:
        return len(self._list())

    def __getitem__(self, position: int) -> Item:
        return self._list()[position]

    def _list(self) -> list[Item]:
        if self._held is None:
            raise TypeError("results with limit=None are lazy: iterate over them")
        return self._held

    def __repr__(self) -> str:
        items = "..." if self._held is None else repr(self._held)
        return f"Results({items}, stopped={self.stopped!r}, notes={self.notes!r})"


def uncut(items: Iterable[Item], notes: Iterable[str] = ()) -> Results[Item]:
    """A list that is given whole, however long it is."""
    return Results(items, limit=sys.maxsize, notes=notes)


def none_in_time() -> Results[Any]:
    """For when the time ran out before there was a search to say so."""
    results = Results[Any]([], limit=1)
    results.stopped = "time"
    return results
