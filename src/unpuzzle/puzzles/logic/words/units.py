"""Units of measure, and the names of months and days."""

from fractions import Fraction
from typing import NamedTuple


class Unit(NamedTuple):
    dimension: str
    size: Fraction


# For each dimension: sizes, each before its names.
_UNITS = {
    "time": "1/60 second sec, 1 minute min, 60 hour hr, 1440 day night, 10080 week, "
    "20160 fortnight",
    "calendar": "1 month, 12 year yr, 120 decade, 1200 century centuries",
    "length": "1 inch inches, 12 foot feet ft, 36 yard yd, 63360 mile mi",
    "metric length": "1 mm millimetre millimeter, 10 cm centimetre centimeter, "
    "1000 m metre meter, 1000000 km kilometre kilometer",
    "weight": "1 ounce oz, 16 pound lb",
    "metric weight": "1 g gram, 1000 kg kilo kilogram",
    "money": "1/100 cent penny pence p, 1 dollar buck euro",
}
UNITS = {
    form: Unit(dimension, Fraction(size))
    for dimension, units in _UNITS.items()
    for size, *names in map(str.split, units.split(","))
    for name in names
    for form in (name, f"{name}s")
}
FRACTIONS = {
    f"{name}{ending}": Fraction(1, parts)
    for name, parts in (("half", 2), ("quarter", 4), ("tenth", 10), ("hundredth", 100))
    for ending in ("", "s")
}
MONTHS = """january february march april may june july august september october november
    december""".split()
WEEKDAYS = "monday tuesday wednesday thursday friday saturday sunday".split()
SEASONS = {"spring": 0, "summer": 1, "autumn": 2, "fall": 2, "winter": 3}


def position_in(names: list[str], word: str) -> int | None:
    """Of a name, which may be cut short."""
    return next(
        (n for n, name in enumerate(names) if len(word) > 2 and name.startswith(word)), None
    )
