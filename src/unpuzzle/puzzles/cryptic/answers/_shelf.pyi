from array import array

from unpuzzle.lexicon.index._index import Index
from unpuzzle.puzzles.cryptic.model._lore import Lore

class Shelf:
    """Candidates are known by their places on it."""

    @property
    def size(self) -> int: ...
    def fields(self, place: int) -> tuple[str, int, int, float]:
        """The letters, the term, the dictionary's entry and the prior. -1 stands for none."""

def shelve_texts(lore: Lore, texts: list[tuple[str, float]]) -> Shelf:
    """Each text is folded words between spaces, and comes with its prior."""

def shelve_entries(
    lore: Lore,
    index: Index,
    numbers: memoryview,
    lengths: tuple[int, ...],
    words: int,
    by_commonness: array[float],
    by_flags: array[float],
    by_uses: array[float],
    per_break: float,
) -> Shelf:
    """The entries from a to z that have these `lengths` and this many `words`, if either is given.

    Of those with the same letters, the likeliest is kept. Each table has 256 parts of the prior.
    The last of `by_uses` is for an entry that is no term.
    """
