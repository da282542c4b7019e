"""Changes to the cache, which a look-up seldom needs to import."""

import os
import time
import warnings
from contextlib import suppress

from unpuzzle.core.atomic import InUse, write_atomically
from unpuzzle.core.folders import cache_folder

_DAY = 24 * 60 * 60
_UNUSED_DAYS_KEPT = 60


def save(path: str, pieces: list[bytes | memoryview]) -> bool:
    try:
        write_atomically(path, *pieces, may_be_mapped=True)
        # Backdated, so that even a write within this same clock tick breaks the seal.
        os.utime(path, (time.time(), time.time() - 60))
        _sweep(os.path.dirname(path))
    except InUse:
        # Another search is using the old one. A later run will keep the new.
        return False
    except OSError as error:
        warnings.warn(
            f"cannot keep an index in {cache_folder()} ({error.strerror}), "
            "so every start will be slow; set UNPUZZLE_HOME to a folder that can be written",
            stacklevel=1,
        )
        return False
    return True


def renew_seal(path: str, seal: bytes) -> None:
    with suppress(OSError), open(f"{path}.seal", "wb") as file:
        file.write(seal)


def forget(name: str) -> None:
    """Delete an index, and any that were derived from it."""
    with suppress(OSError):
        for item in os.scandir(cache_folder()):
            if item.name.startswith(f"{name}."):
                os.unlink(item.path)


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
