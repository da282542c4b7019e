"""Opens a shipped model, expanding it into the cache on first use."""

from unpuzzle.core.cache import cached
from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_shipped, shipped_stamp
from unpuzzle.language._tables import Vocabulary, expand_rows, expand_vocabulary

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


def row_of(sections: Sections, table: str, number: int) -> list[tuple[int, int]]:
    """Each cell's column and value."""
    starts, cells = (memoryview(sections[f"{table}_{part}"]) for part in ("starts", "cells"))
    first, end = starts.cast("I")[number : number + 2]
    return [divmod(cell, 256) for cell in cells.cast("I")[first:end]]


class Model:
    """A model's words and sparse tables, for a look-up that is too small to need a kernel."""

    def __init__(self, name: str) -> None:
        self.sections = open_model(name)
        self.vocabulary = Vocabulary(self.sections)

    def row(self, table: str, number: int | None) -> list[tuple[int, int]]:
        return [] if number is None else row_of(self.sections, table, number)

    def words_in(self, table: str, row: str | int) -> list[tuple[str, int]]:
        """The same where the columns are words. The row may be a word too."""
        number = self.vocabulary.find(row) if isinstance(row, str) else row
        return [(self.vocabulary.word(column), value) for column, value in self.row(table, number)]
