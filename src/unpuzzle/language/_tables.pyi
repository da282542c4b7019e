from unpuzzle.core.sections import Sections

class Vocabulary:
    """Words and their numbers."""

    @property
    def size(self) -> int: ...
    def __init__(self, sections: Sections) -> None: ...
    def find(self, word: str) -> int | None: ...
    def word(self, number: int) -> str: ...

def expand_vocabulary(shipped: Sections) -> dict[str, bytes]:
    """Add a hash table to the section `words`, which has a word on each line."""

def expand_rows(shipped: Sections, name: str) -> dict[str, bytes]:
    """Expand a sparse table from three sections.

    `NAME_sizes` has each row's number of cells and `NAME_gaps` each cell's distance from the column
    before, both as LEB128 varints. `NAME_values` has a byte for each cell.
    """
