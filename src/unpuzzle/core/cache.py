"""Indexes, built on first use and rebuilt when stale or damaged.

Kernels trust an index, so its checksum must hold. Checking it takes longer than a search, so a
small seal file beside it records the state in which it last passed. Any write to the index breaks
the seal, and so does the next day, which catches a failing disk.
"""

import mmap
import os
import time
from collections.abc import Callable
from contextlib import suppress

from unpuzzle.core.folders import cache_folder
from unpuzzle.core.sections import Sections, packed_pieces, unpack_sections

_DAY = 24 * 60 * 60
_UNUSED_DAYS_KEPT = 60

_is_mapping = False


def map_indexes() -> None:
    """Map files in place of reading them, which is quicker, but only for a short-lived process.

    A process is killed if a file that it has mapped is cut short.
    """
    global _is_mapping
    _is_mapping = True


def file_state(status: os.stat_result) -> str:
    """Changes whenever the file does."""
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def cached(name: str, stamp: str, build: Callable[[], Sections]) -> Sections:
    """The index called `name`. `stamp` describes its format and sources: a change rebuilds it."""
    path = os.path.join(cache_folder(), f"{name}.index")
    encoded_stamp = os.fsencode(stamp)
    with suppress(OSError, ValueError, KeyError):
        return _open(path, encoded_stamp)
    pieces = packed_pieces({"name": name.encode(), "stamp": encoded_stamp, **build()})
    try:
        _save(path, pieces)
        # Another writer may have replaced it already.
        with suppress(ValueError, KeyError, FileNotFoundError):
            return _open(path, encoded_stamp)
    except OSError as error:
        import warnings

        warnings.warn(
            f"cannot keep an index in {cache_folder()} ({error.strerror}), "
            "so every start will be slow; set UNPUZZLE_HOME to a folder that can be written",
            stacklevel=1,
        )
    return unpack_sections(memoryview(b"".join(pieces)), verify=False)


def forget(name: str) -> None:
    """Delete an index, and any that were derived from it."""
    with suppress(OSError):
        for item in os.scandir(cache_folder()):
            if item.name.startswith(f"{name}."):
                os.unlink(item.path)


def _open(path: str, stamp: bytes) -> Sections:
    with open(path, "rb") as file:
        seal = f"{file_state(os.fstat(file.fileno()))} {time.time() // _DAY}".encode()
        data = memoryview(
            mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if _is_mapping else file.read()
        )
    sealed = False
    with suppress(OSError), open(f"{path}.seal", "rb") as file:
        sealed = file.read(len(seal) + 1) == seal
    sections = unpack_sections(data, verify=not sealed)
    if sections["stamp"] != stamp:
        raise ValueError("stale index")
    if not sealed:
        with suppress(OSError), open(f"{path}.seal", "wb") as file:
            file.write(seal)
    return sections


def _save(path: str, pieces: list[bytes | memoryview]) -> None:
    from unpuzzle.core.atomic import write_atomically

    write_atomically(path, *pieces)
    # Backdated, so that even a write within this same clock tick breaks the seal.
    os.utime(path, (time.time(), time.time() - 60))
    _sweep(os.path.dirname(path))


def _sweep(folder: str) -> None:
    """Delete indexes that have long gone unused, and drafts left by a killed process."""
    for item in os.scandir(folder):
        with suppress(OSError):
            idle_days = (time.time() - item.stat().st_mtime) / _DAY
            if item.name.endswith(".index.seal") and idle_days > _UNUSED_DAYS_KEPT:
                os.unlink(item.path)
                os.unlink(item.path.removesuffix(".seal"))
            elif ".index." in item.name and item.name.endswith(".draft") and idle_days > 1:
                os.unlink(item.path)
