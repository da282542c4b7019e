from unpuzzle.lexicon.index._index import Index

class Likeness:
    def __init__(self, index: Index, codes: bytes) -> None: ...
    def of(self, codes: bytes) -> float:
        """From 0 to 1: how usual an arrangement's runs of two to five letters are in words."""
