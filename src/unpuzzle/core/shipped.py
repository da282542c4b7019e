"""The word lists, models and weights in `data/`."""

import os
from functools import cache

from unpuzzle.core import platform
from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.core.quick_typing import Any
from unpuzzle.core.sections import Sections, unpack_sections


def _path(name: str) -> str:
    return os.path.join(DATA_FOLDER, f"{name}.xz")


def read_shipped(name: str) -> Sections:
    import lzma

    platform.before_opening(_path(name))
    with open(_path(name), "rb") as file:
        return unpack_sections(memoryview(lzma.decompress(file.read())))


@cache
def shipped_stamp(name: str) -> str:
    """Identifies the file's content, so that two installations of one release share indexes."""
    with open(_path(name), "rb") as file:
        # An xz file ends with its content's checksum and size.
        file.seek(-64, os.SEEK_END)
        return file.read().hex()


def weights_path(solver: str) -> str:
    return os.path.join(DATA_FOLDER, f"{solver}_weights.txt")


def read_weights(solver: str) -> dict[str, Any]:
    """A name and a number on each line. A number with no point is whole, as kernels need."""
    with open(weights_path(solver), encoding="utf-8") as file:
        pairs = filter(None, (line.partition("#")[0].split() for line in file))
        return {name: float(value) if "." in value else int(value) for name, value in pairs}
