"""The Permute page shows its two methods at work."""

import time
from collections import deque
from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple

from unpuzzle.puzzles.permute import METHODS, places_for, symbols_of

_MOST_WOVEN = 5
_TIMED_LETTERS = 40_000


class Timing(NamedTuple):
    method: str
    arrangements: int
    milliseconds: float


def extras(given: dict[str, Any]) -> dict[str, Any]:
    symbols = symbols_of(given["letters"])
    return {"timings": list(_timings(symbols)), "weaving": _weaving(symbols)}


def _timings(symbols: str) -> Iterator[Timing]:
    for name, arrange in METHODS.items():
        start = time.perf_counter()
        made = deque(enumerate(islice(arrange(symbols), _TIMED_LETTERS // len(symbols)), 1), 1)
        yield Timing(name, made[0][0], 1000 * (time.perf_counter() - start))


def _weaving(symbols: str) -> Iterator[tuple[str, list[tuple[str, str]]]]:
    """Each of the first few letters, and what stands before and after it in each place."""
    made = [""]
    for letter in symbols[:_MOST_WOVEN]:
        places = [(each[:at], each[at:]) for each in made for at in places_for(letter, each)]
        yield letter, places
        made = [before + letter + after for before, after in places]
