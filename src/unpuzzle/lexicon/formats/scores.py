"""Scores and counts, as people and spreadsheets write them."""

import math
import re
from collections.abc import Collection

from unpuzzle.lexicon.wordlist import NO_SCORE

_PADDING = re.compile(r"[\s'’%]")
_NUMBER = re.compile(r"[-+]?(\d++\.?\d*+|\.\d++)(e[-+]?\d+)?", re.IGNORECASE)
_COMMA_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?")
_POINT_THOUSANDS = re.compile(r"[-+]?[1-9]\d{0,2}(\.\d{3})+(,\d*|\.\d{3})")
_DECIMAL_COMMA = re.compile(r"[-+]?(\d++|[1-9]\d{0,2}(\.\d{3})++)(,\d++)?")
_LARGEST = 1e100


def read_score(text: str) -> float:
    """NO_SCORE if it is not a number."""
    if not text.isdecimal():
        text = _PADDING.sub("", text).replace("\u2212", "-")
        if _COMMA_THOUSANDS.fullmatch(text):
            text = text.replace(",", "")
        elif _POINT_THOUSANDS.fullmatch(text):
            text = text.replace(".", "")
        if not _NUMBER.fullmatch(text := text.replace(",", ".")):
            return NO_SCORE
    score = float(text)
    return score if abs(score) < _LARGEST else NO_SCORE


def is_score(text: str) -> bool:
    return not math.isnan(read_score(text))


def have_decimal_commas(texts: Collection[str]) -> bool:
    """Whether one such as 42,5 shows that, among these, 1.200 is large and 1,200 is small."""
    is_shown = any("," in text and not _COMMA_THOUSANDS.fullmatch(text) for text in texts)
    return is_shown and all(map(_DECIMAL_COMMA.fullmatch, texts))


def written_score(score: float) -> str:
    return "" if math.isnan(score) else repr(score).removesuffix(".0")
