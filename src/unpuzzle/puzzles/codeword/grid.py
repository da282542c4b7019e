"""A codeword's grid and its given letters."""

from collections.abc import Mapping
from itertools import groupby
from typing import NamedTuple

BLOCK = 0

Run = tuple[int, ...]


class Grid(NamedTuple):
    rows: tuple[tuple[int, ...], ...]
    known: Mapping[int, str] = {}
    is_a_list: bool = False  # of words, one to a row, which are padded with blocks

    def numbers(self) -> list[int]:
        return sorted({number for row in self.rows for number in row} - {BLOCK})

    def runs(self) -> list[Run]:
        """The answers' numbers, across and then down. One that repeats is given once."""
        lines = self.rows if self.is_a_list else (*self.rows, *zip(*self.rows, strict=True))
        runs = (tuple(run) for line in lines for is_open, run in groupby(line, bool) if is_open)
        return list(dict.fromkeys(run for run in runs if len(run) > 1))

    def filled(self, key: Mapping[int, str]) -> list[str]:
        return ["".join(key[n] if n else "#" for n in row) for row in self._unpadded()]

    def given(self) -> list[str]:
        return [f"{number}={letter.upper()}" for number, letter in sorted(self.known.items())]

    def written(self) -> str:
        lines = (" ".join(f"{number or '#':>2}" for number in row) for row in self._unpadded())
        return "\n".join([*lines, *[f"Given: {' '.join(self.given())}"] * bool(self.known)])

    def for_a_link(self) -> str:
        rows = (",".join(map(str, row)) for row in self._unpadded())
        return "/".join(filter(None, [*rows, ",".join(self.given())]))

    def _unpadded(self) -> list[tuple[int, ...]]:
        return [tuple(filter(None, row)) if self.is_a_list else row for row in self.rows]
