"""Opens a shipped model, expanding it into the cache on first use."""

from unpuzzle.core.cache import cached
from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_shipped, shipped_stamp
from unpuzzle.language._tables import expand_rows, expand_vocabulary

# Raise this whenever the expanded layout changes.
_LAYOUT_VERSION = 1


def expand(shipped: Sections) -> Sections:
    """The quick form of a model: its vocabulary hashed, and its sparse tables unpacked."""
    sections = {**shipped, **expand_vocabulary(shipped)}
    for name in [name.removesuffix("_gaps") for name in shipped if name.endswith("_gaps")]:
        sections |= expand_rows(shipped, name)
        for part in ("sizes", "gaps", "values"):
            del sections[f"{name}_{part}"]
    return sections


def open_model(name: str) -> Sections:
    return cached(
        name,
        f"{_LAYOUT_VERSION} {shipped_stamp(name)}",
        lambda: expand(read_shipped(name)),
    )
