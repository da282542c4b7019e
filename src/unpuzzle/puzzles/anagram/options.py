"""The keywords that the solvers of anagrams and clues share, for typing their overloads."""

from collections.abc import Iterable, Sequence
from typing import TypedDict

from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.dictionary import DictionaryChoice, Kinds


class SearchOptions(TypedDict, total=False):
    lengths: str | int | Sequence[int] | None
    pattern: str | None
    dictionary: DictionaryChoice
    leave_out: Kinds
    min_score: float | None
    encoding: str | None
    limit: int | None
    time_limit: float | None
    budget: Budget | None


class AnagramOptions(SearchOptions, total=False):
    drop: str
    clue: str | None
    max_words: int | None
    min_length: int | None
    max_length: int | None
    include: str | Iterable[str]
    exclude: str | Iterable[str]
    count: bool
