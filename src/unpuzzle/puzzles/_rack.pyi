from collections.abc import Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.index._index import Index

def plays(
    index: Index, tiles: bytes, pattern: bytes, values: bytes, bonuses: bytes, budget: Budget
) -> Iterator[tuple[int, int]]:
    """The score and number of each word that can be played: by score, and then commonest first.

    `values` is by letter, and `bonuses` by how many tiles are used. `pattern` may be empty.
    """
