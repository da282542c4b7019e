"""Categories whose items are in an order: numbers, money, places, times and dates."""

import re
from collections.abc import Sequence
from datetime import date
from fractions import Fraction
from functools import lru_cache
from itertools import pairwise
from typing import Literal, NamedTuple

from unpuzzle.puzzles.logic.model.sheet import Category
from unpuzzle.puzzles.logic.words.tokens import Token, singular, tokens_of
from unpuzzle.puzzles.logic.words.units import MONTHS, SEASONS, UNITS, WEEKDAYS, Unit, position_in

Number = Fraction | int
Values = tuple[Number, ...]

# What a comparison can count in, other than a scale's own unit.
MEASURES = ("places", "months", "years", "letters")
_IN_FIGURES = re.compile(r"(\d\d?)[./](\d\d?)(?:[./](\d\d|\d{4})?)?", re.ASCII)
_YEARS = re.compile(
    "built|born|birth|made|found|launch|open|publish|release|vintage", re.IGNORECASE
)
_DOTTED_TIME = re.compile(r"([01]?\d|2[0-3])\.([0-5][05])", re.ASCII)
_ERAS = {"bc": -1, "bce": -1, "ad": 1, "ce": 1}
_COMMON_YEAR, _LEAP_YEAR = 2001, 2004


class Scale(NamedTuple):
    kind: Literal["number", "money", "ordinal", "year", "time", "date", "cycle"]
    values: Values
    unit: Unit | None = None
    label: frozenset[str] = frozenset()  # the words round the items' numbers
    months: Values = ()  # of dates


@lru_cache(maxsize=256)
def scale_of(category: Category) -> Scale | None:
    items = [[t for t in tokens_of(item) if t.kind != "mark"] for item in category.items]
    scale = (
        _dates_in_figures(category)
        or _dotted_times(category)
        or _times(items)
        or _cycle(items)
        or _dates(items)
        or _numbers(category.name, items)
    )
    return scale if scale and len(set(scale.values)) == len(items) else None


@lru_cache(maxsize=256)
def values_of(category: Category, measure: str = "") -> Values:
    """A category that is no scale is in the order in which it is listed."""
    scale = scale_of(category)
    values = scale.values if scale else tuple(range(len(category.items)))
    if measure == "places":
        return tuple(map(sorted(values).index, values))
    if measure == "letters":
        return tuple(sum(map(str.isalpha, item)) for item in category.items)
    if measure and scale and scale.months:
        return tuple(month // 12 if measure == "years" else month for month in scale.months)
    return tuple(int(value) if value == int(value) else value for value in values)


def _unwound(values: Sequence[Number], period: int, *, always: bool = False) -> Values:
    """November, December, January go on into the next year."""
    drops = [at for at, (one, later) in enumerate(pairwise(values), 1) if later < one]
    if len(drops) == 1 and values[-1] < values[0]:
        unwound = (*values[: drops[0]], *(value + period for value in values[drops[0] :]))
        if always or unwound[-1] - unwound[0] < max(values) - min(values):
            return unwound
    return tuple(values)


def _times(items: list[list[Token]]) -> Scale | None:
    if not all(len(item) == 1 and item[0].kind == "time" for item in items):
        return None
    period = 720 if all(not t.form and t.value < 780 for (t,) in items) else 1440
    return Scale("time", _unwound([item[0].value for item in items], period), UNITS["minute"])


def _dotted_times(category: Category) -> Scale | None:
    """Under such a heading, 9.40 is twenty to ten."""
    found = [each for each in map(_DOTTED_TIME.fullmatch, category.items) if each]
    is_timed = re.search("time|start|depart|arriv|appoint|train|slot", category.name, re.IGNORECASE)
    if not is_timed or len(found) < len(category.items):
        return None
    minutes = [60 * int(each[1]) + int(each[2]) for each in found]
    return Scale("time", _unwound(minutes, 720 if max(minutes) < 780 else 1440), UNITS["minute"])


def _cycle(items: list[list[Token]]) -> Scale | None:
    words = [item[0].key if len(item) == 1 else "" for item in items]
    for positions, period, unit in (
        ([position_in(MONTHS, word) for word in words], 12, UNITS["month"]),
        ([position_in(WEEKDAYS, word) for word in words], 7, UNITS["day"]),
        ([SEASONS.get(word) for word in words], 4, None),
    ):
        known = [position for position in positions if position is not None]
        if len(known) == len(items):
            return Scale("cycle", _unwound(known, period, always=period < 12), unit)
    return None


def date_parts(tokens: Sequence[Token]) -> tuple[int | None, int, int | None] | None:
    """The year, the month from 0, and the day."""
    words = [t.key for t in tokens if t.kind == "word" and t.key not in ("of", "the")]
    words = [word for word in words if position_in(WEEKDAYS, word) is None]
    numbers = sorted(int(token.value) for token in tokens if token.kind == "number")
    month = position_in(MONTHS, words[0]) if len(words) == 1 else None
    days, years = [n for n in numbers if 1 <= n <= 31], [n for n in numbers if 31 < n <= 9999]
    if month is None or not numbers or max(len(days), len(years)) > 1 or days + years != numbers:
        return None
    return next(iter(years), None), month, next(iter(days), None)


def _dates_in_figures(category: Category) -> Scale | None:
    """The day comes before the month, unless only the other way gives dates, or dates in order."""
    found = [each for each in map(_IN_FIGURES.fullmatch, category.items) if each]
    is_dated = re.search("date|day|when|born", category.name, re.IGNORECASE)
    if len(found) < len(category.items) or not (
        is_dated or all(f[3] or f[0][-1] == "." for f in found)
    ):
        return None
    ways = []
    for day, month in ((1, 2), (2, 1)):
        if all(1 <= int(each[month]) <= 12 for each in found):
            years = [_in_full(int(each[3])) if each[3] else None for each in found]
            ways.append(
                _calendar(
                    [(y, int(f[month]) - 1, int(f[day])) for y, f in zip(years, found, strict=True)]
                )
            )
    scales = [scale for scale in ways if scale]
    in_order = (s for s in scales if list(s.values) in (sorted(s.values), sorted(s.values)[::-1]))
    return next(in_order, scales[0] if scales else None)


def _in_full(year: int) -> int:
    return year if year > 99 else year + (1900 if year > 50 else 2000)


def _dates(items: list[list[Token]]) -> Scale | None:
    dates = [parts for parts in map(date_parts, items) if parts]
    return _calendar(dates) if len(dates) == len(items) else None


def _calendar(dates: Sequence[tuple[int | None, int, int | None]]) -> Scale | None:
    usual = _LEAP_YEAR if (None, 1, 29) in dates else _COMMON_YEAR
    months = _unwound([12 * (year or usual) + month for year, month, _ in dates], 12)
    try:
        days = [
            date(int(count // 12), month + 1, day or 1).toordinal()
            for count, (_, month, day) in zip(months, dates, strict=True)
        ]
    except ValueError:
        return None
    return Scale("date", tuple(days), UNITS["day"], months=months)


def _numbers(name: str, items: list[list[Token]]) -> Scale | None:
    numbers = [[token for token in item if token.kind == "number"] for item in items]
    if any(len(own) != 1 for own in numbers):
        return None
    values: list[Number] = [number.value for (number,) in numbers]
    labels = [[token.key for token in item if token.kind != "number"] for item in items]
    label = frozenset(word for words in labels for word in words)
    named = [token.key for token in tokens_of(name)]
    if label & _ERAS.keys():
        eras = [min(_ERAS.get(word, 1) for word in [*words, ""]) for words in labels]
        years = tuple(value * era for value, era in zip(values, eras, strict=True))
        return Scale("year", years, UNITS["year"], label)
    units = [next(filter(None, map(UNITS.get, words)), None) for words in labels]
    if any(number.form == "money" for (number,) in numbers):
        cents = [unit.size if unit and unit.dimension == "money" else 1 for unit in units]
        amounts = tuple(value * size for value, size in zip(values, cents, strict=True))
        return Scale("money", amounts, UNITS["dollar"], label)
    unit = units[0]
    if unit and all(each and each.dimension == unit.dimension for each in units):
        sizes = [each.size / unit.size for each in units if each]
        amounts = tuple(value * size for value, size in zip(values, sizes, strict=True))
        return Scale("money" if unit.dimension == "money" else "number", amounts, unit, label)
    if len({tuple(map(singular, words)) for words in labels}) > 1:
        return None
    if all(number.form == "ordinal" for (number,) in numbers):
        return Scale("ordinal", tuple(values), None, label)
    is_dated = {"year", "years", "date", "dates"} & set(named) and min(values) > 200
    is_bare = not label and all(number.text.isdigit() for (number,) in numbers)
    if is_dated or (is_bare and min(values) > 1400 and max(values) < 2100 and _YEARS.search(name)):
        return Scale("year", tuple(values), UNITS["year"], label)
    unit = UNITS["year"] if {"age", "ages"} & set(named) else None
    return Scale(
        "number", tuple(values), unit or next(filter(None, map(UNITS.get, named)), None), label
    )


def amounts_on(scale: Scale, number: Fraction, word: str) -> list[tuple[Fraction, str]]:
    """What so many of a unit can mean on a scale: each amount, with its measure."""
    unit = (
        UNITS["dollar"] if scale.kind == "money" and word.startswith("pound") else UNITS.get(word)
    )
    if unit is None or scale.unit is None:
        return [(number, "")]
    if scale.months and unit.dimension == "calendar":
        return [(number, "years") if unit.size == 12 else (number * unit.size, "months")]
    if unit.dimension != scale.unit.dimension:
        return []
    amount = number * unit.size / scale.unit.size
    # 3:45 may be minutes and seconds.
    return [(amount, ""), (60 * amount, "")] if scale.kind == "time" else [(amount, "")]
