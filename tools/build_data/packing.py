"""Writes the shipped forms of the data, which `unpuzzle.language._tables` expands."""

import lzma
from collections.abc import Iterable
from pathlib import Path

import numpy as np
from numpy.typing import ArrayLike

from unpuzzle.core.sections import Sections, pack_sections


def lines(texts: Iterable[str]) -> bytes:
    return "".join(f"{text}\n" for text in texts).encode()


def as_bytes(values: ArrayLike) -> bytes:
    rounded = np.rint(np.asarray(values))
    if rounded.size and not 0 <= rounded.min() <= rounded.max() <= 255:
        raise ValueError(f"{rounded.min()} to {rounded.max()} does not fit a byte")
    return bytes(rounded.astype(np.uint8))


def _varints(values: ArrayLike) -> bytes:
    shifted = np.asarray(values, np.int64)[:, None] >> np.arange(0, 35, 7)
    needed = shifted > 0
    needed[:, 0] = True
    return as_bytes((shifted & 0x7F | (shifted > 0x7F) << 7)[needed])


def sparse_table(
    name: str, row_count: int, rows: ArrayLike, columns: ArrayLike, values: ArrayLike
) -> dict[str, bytes]:
    row_of, column_of = np.asarray(rows, np.int64), np.asarray(columns, np.int64)
    order = np.lexsort((column_of, row_of))
    row_of, column_of = row_of[order], column_of[order]
    starts_row = np.diff(row_of, prepend=-1) != 0
    return {
        f"{name}_sizes": _varints(np.bincount(row_of, minlength=row_count)),
        f"{name}_gaps": _varints(np.where(starts_row, column_of, np.diff(column_of, prepend=0))),
        f"{name}_values": as_bytes(np.asarray(values)[order]),
    }


def write_shipped(path: Path, sections: Sections) -> None:
    # A small window keeps the memory for expanding it small.
    options = {"id": lzma.FILTER_LZMA2, "preset": 9 | lzma.PRESET_EXTREME, "dict_size": 1 << 23}
    path.write_bytes(lzma.compress(pack_sections(sections), filters=[{**options, "pb": 0}]))
    print(f"{path.name}: {path.stat().st_size:,} bytes")
