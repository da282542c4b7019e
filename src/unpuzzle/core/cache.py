"""Indexes, built on first use and rebuilt when stale or damaged.

Kernels trust an index, so its checksum must hold. Checking it takes longer than a search, so a
small seal file beside it records the state in which it last passed. Any write to the index breaks
the seal, and so does the next day, which catches a failing disk.
"""

import mmap
import os
import time
from collections.abc import Callable

from unpuzzle.core import platform
from unpuzzle.core.folders import cache_folder
from unpuzzle.core.sections import Sections, packed_pieces, unpack_sections

_DAY = 24 * 60 * 60

_is_mapping = False


def map_indexes() -> None:
    """Map files in place of reading them, which is quicker, but only for a short-lived process.

    A process is killed if a file that it has mapped is cut short.
    """
    global _is_mapping
    _is_mapping = True


def file_state(status: os.stat_result) -> str:
    """Changes whenever the file does."""
    if platform.IN_A_BROWSER:
        # Files are laid out afresh at each start, and only this much of them is kept.
        return f"{status.st_size} {status.st_mtime_ns}"
    return f"{status.st_ino} {status.st_size} {status.st_mtime_ns} {status.st_ctime_ns}"


def cached(name: str, stamp: str, build: Callable[[], Sections]) -> Sections:
    """The index called `name`. `stamp` describes its format and sources: a change rebuilds it."""
    path = os.path.join(cache_folder(), f"{name}.index")
    encoded_stamp = os.fsencode(stamp)
    if sections := _open(path, encoded_stamp):
        return sections
    from unpuzzle.core.cache_writer import save

    pieces = packed_pieces({"name": name.encode(), "stamp": encoded_stamp, **build()})
    if save(path, pieces):
        # A browser never gives memory back, so the pieces must not be held beside their copy.
        if platform.IN_A_BROWSER:
            pieces.clear()
        # Another writer may have replaced it already.
        if kept := _open(path, encoded_stamp):
            return kept
    return unpack_sections(memoryview(b"".join(pieces)), verify=False)


def _open(path: str, stamp: bytes) -> Sections | None:
    platform.before_opening(path)
    try:
        with open(path, "rb") as file:
            seal = f"{file_state(os.fstat(file.fileno()))} {time.time() // _DAY}".encode()
            data = memoryview(
                mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) if _is_mapping else file.read()
            )
        # A browser checks what it keeps.
        sealed = platform.IN_A_BROWSER or _is_sealed(path, seal)
        sections = unpack_sections(data, verify=not sealed)
        if bytes(sections["stamp"]) != stamp:
            return None
    except (OSError, ValueError, KeyError):
        return None
    if not sealed:
        from unpuzzle.core.cache_writer import renew_seal

        renew_seal(path, seal)
    return sections


def _is_sealed(path: str, seal: bytes) -> bool:
    try:
        with open(f"{path}.seal", "rb") as file:
            return file.read(len(seal) + 1) == seal
    except OSError:
        return False
