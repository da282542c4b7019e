"""A reading of a cryptogram, and the parts of it that are worth marking."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.puzzles.cryptogram.plaintext import substituted
from unpuzzle.puzzles.cryptogram.ranking import Confidence

_WORD = re.compile(r"([^\W\d_]+(?:['’][^\W\d_]+)*)")


class Reading(NamedTuple):
    """`key` gives each coded letter's plain one. `unsettled` has the coded letters in doubt.

    `probability` is the chance that every letter is right, and `confidence` says it in a word.
    `unlisted` has the words that the dictionary lacks. The rest name a key that follows a rule;
    `keyword` is only as much of the keyword as is sure.
    """

    text: str
    key: dict[str, str]
    confidence: Confidence
    probability: float
    unsettled: list[str]
    unlisted: list[str]
    shift: int | None = None
    atbash: bool | None = None
    keyword: str | None = None


class Piece(NamedTuple):
    """A word, or what stands between two, for which `coded` is empty."""

    text: str
    coded: str
    unlisted: bool
    unsettled: list[bool]  # by character


def pieces_of(reading: Reading) -> Iterator[Piece]:
    coding = {plain.casefold(): coded.casefold() for coded, plain in reading.key.items()}
    unlisted = {word.upper() for word in reading.unlisted}
    doubtful = {reading.key[coded] for coded in reading.unsettled}
    for number, text in enumerate(_WORD.split(reading.text)):
        coded = substituted(text, coding).upper() if number % 2 else ""
        if text:
            marks = [char.upper() in doubtful for char in text]
            yield Piece(text, coded, text.upper() in unlisted, marks)
