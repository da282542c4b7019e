"""Puts quantities that take several words into figures: half past two, 5 ft 4 in, 2024-03-01."""

import re
from fractions import Fraction

from unpuzzle.puzzles.logic.words.numbers import CARDINALS, SPELLED, in_figures
from unpuzzle.puzzles.logic.words.units import MONTHS, UNITS

_COUNT = rf"(?<![\w.,:$£€-])(\d{{1,4}}|(?:an?|{'|'.join(CARDINALS)})\b)"
_HOUR = rf"(\d\d?|{'|'.join(CARDINALS[:12])})\b"
_MINUTES = {"half past": 30, "quarter past": 15, "quarter after": 15, "quarter to": -15}


def _count(text: str) -> int:
    return int(text) if text.isdigit() else SPELLED.get(text.lower(), 1)


def _time(found: re.Match[str]) -> str:
    minutes = _MINUTES.get(found[1].lower().replace("-", " "), 0)
    hour, minute = divmod(60 * _count(found[2]) + minutes, 60)
    return f"{hour or 12}:{minute:02}"


def _and_a_half(found: re.Match[str]) -> str:
    unit = found[2] or ""
    if unit and unit.strip().lower() not in UNITS:
        return found[0]
    return in_figures(_count(found[1]) + Fraction(1, 2)) + unit


def _in_the_smaller_unit(found: re.Match[str]) -> str:
    name = "inches" if found[5].lower() == "in" else found[5].lower()
    large, small = UNITS.get(found[2].lower()), UNITS.get(name)
    # "The 2 hour and 30 minute films" are two films.
    is_list = found[3] and not name.endswith("s")
    if is_list or not (large and small and large.dimension == small.dimension):
        return found[0]
    if _count(found[4]) * small.size >= large.size:
        return found[0]
    return f"{in_figures(_count(found[1]) * large.size / small.size + _count(found[4]))} {name}"


def _date(found: re.Match[str]) -> str:
    return f"{int(found[3])} {MONTHS[int(found[2]) - 1]} {found[1]}"


def _in_thousands(found: re.Match[str]) -> str:
    return in_figures(1000 * Fraction(found[1]))


_UNIT = rf"({'|'.join(UNITS)}|in)\b"
_SPELLINGS = [
    (re.compile(pattern, re.IGNORECASE | re.ASCII), respell)
    for pattern, respell in (
        (rf"\b(?:a )?(half[ -]past|quarter[ -](?:past|after|to))[ -]{_HOUR}", _time),
        (rf"\b(){_HOUR}(?: o'clock|(?<=[a-z])(?= [ap]\.?m\b))", _time),
        (rf"{_COUNT}( [a-z]+)?[ -]and[ -]a[ -]half\b", _and_a_half),
        (rf"{_COUNT} ?{_UNIT}\.? (and )?{_COUNT} ?{_UNIT}", _in_the_smaller_unit),
        (r"\b(\d{4})-(0[1-9]|1[0-2])-([0-3]\d)\b", _date),
        (r"(?<=[$£€])(\d{1,9}(?:\.\d{1,3})?)k\b", _in_thousands),
    )
]


def with_plain_figures(text: str) -> str:
    for pattern, respell in _SPELLINGS:
        text = pattern.sub(respell, text)
    return text
