from typing import TypeVar

from unpuzzle.lexicon.index._index import Index

_Word = TypeVar("_Word", bound=tuple[str])

class Distinct:
    def __init__(self, index: Index) -> None: ...
    def words(self, numbers: list[int], kind: type[_Word]) -> list[_Word]:
        """Less any that differs only in capitals and hyphens from one that has been given."""
