"""Shares a job among processes, which are forked so that they need no copy of its data."""

import gc
import multiprocessing
import os
import sys
from collections.abc import Callable, Sequence
from typing import Any, TypeVar

Item = TypeVar("Item")
Made = TypeVar("Made")

CORES = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1

_job: list[Any] = []


def in_parallel(make: Callable[[Item], Made], items: Sequence[Item]) -> list[Made]:
    _job[:] = make, items
    # Otherwise each process's collector would walk, and so copy, all that it inherits.
    gc.freeze()
    with multiprocessing.get_context("fork").Pool(CORES) as pool:
        return pool.map(_make, range(len(items)), chunksize=max(len(items) // (16 * CORES), 1))


def _make(number: int) -> Any:
    make, items = _job
    return make(items[number])
