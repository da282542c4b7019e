from unpuzzle.lexicon._index import Index

MAX_DISTINCT: int

class Likeness:
    """How word-like an arrangement of some letters is, by a dictionary's runs of four letters."""

    def __init__(self, index: Index, codes: bytes) -> None: ...
    def of(self, codes: bytes) -> float:
        """The mean log-probability of each letter, and of the end, after those before it."""
