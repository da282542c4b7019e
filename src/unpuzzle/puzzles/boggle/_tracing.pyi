from collections.abc import Iterator
from typing import Generic, TypeVar

from unpuzzle.core.budget import Budget
from unpuzzle.core.sections import Sections
from unpuzzle.lexicon.index._index import Index

_Item = TypeVar("_Item")

class Tracing(Generic[_Item], Iterator[_Item]):
    """The words on a board, longest and then commonest first.

    Each is a `kind` of named tuple: the text, its score by its length, and its rows and columns.
    If time runs out, the words found so far come before OutOfTime.
    """

    def __init__(
        self,
        index: Index,
        tries: list[Sections],
        width: int,
        tiles: list[bytes],
        shortest: int,
        scores: bytes,
        kind: type[_Item],
        budget: Budget,
    ) -> None: ...
    def __next__(self) -> _Item: ...
