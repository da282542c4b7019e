"""A word list as a file holds it: spellings, flags, and scores on the list's own scale."""

import math
from array import array
from collections.abc import Iterable, Iterator
from itertools import compress, repeat
from typing import NamedTuple

from unpuzzle.core.shipped import read_shipped
from unpuzzle.lexicon.entry import UNRATED

NO_SCORE = math.nan

_CHUNK = 1 << 20
_HIGHEST_MARK = 1000  # beyond this, scores are counts of uses
_COMMONEST = 96


def lines_in(text: str) -> Iterator[list[str]]:
    """A batch at a time, since millions of lines take far more memory apart than together."""
    start = 0
    while start < len(text):
        end = text.find("\n", start + _CHUNK)
        end = len(text) - text.endswith("\n") if end < 0 else end
        yield text[start:end].split("\n")
        start = end + 1


class EntryTable(NamedTuple):
    """Many entries, a column at a time, which is far quicker to index than one object each."""

    texts: str  # each ends in a newline
    commonness: bytes
    flags: bytes
    scores: "array[float] | None" = None  # on the list's own scale


class WordList(NamedTuple):
    texts: str  # each ends in a newline
    flags: bytes
    scores: "array[float] | None" = None  # NO_SCORE where an entry has none
    distinct: str = ""  # letters that keep their marks

    def rows(self) -> Iterator[tuple[str, float, int]]:
        texts = (text for batch in lines_in(self.texts) for text in batch)
        return zip(texts, self.scores or repeat(NO_SCORE), self.flags, strict=False)

    def only(self, kept: Iterable[int]) -> "WordList":
        """The entries for which `kept` is true."""
        wanted = bytes(kept)
        each = iter(wanted)
        batches = (
            [f"{text}\n" for text in compress(batch, each)] for batch in lines_in(self.texts)
        )
        return self._replace(
            texts="".join(map("".join, batches)),
            flags=bytes(compress(self.flags, wanted)),
            scores=self.scores and array("d", compress(self.scores, wanted)),
        )

    def table(self) -> EntryTable:
        ratings = _ratings(self.scores) if self.scores else bytes([UNRATED]) * len(self.flags)
        return EntryTable(self.texts, ratings, self.flags, self.scores)


def _ratings(scores: "array[float]") -> bytes:
    """Marks, such as setters' 0 to 100, are scaled evenly; counts and shares by their logarithm."""
    given = {score for score in scores if not math.isnan(score)}
    low, high = min(given, default=0), max(given, default=0)

    def rating(score: float) -> float:
        if low < 0:
            return 100 * (score - low) / (high - low or 1)
        if high > _HIGHEST_MARK or high < 1:
            return score and _COMMONEST + 10 * (math.log10(score) - math.log10(high))
        return 100 * score / (10 if high <= 10 else max(high, 100))

    ratings = {score: max(1, round(rating(score))) for score in given}
    return bytes(ratings.get(score, UNRATED) for score in scores)


def read_built_in(name: str) -> WordList:
    columns = read_shipped(name)
    scores = array("d", iter(columns["commonness"]))
    return WordList(str(columns["texts"], "utf-8"), bytes(columns["flags"]), scores)
