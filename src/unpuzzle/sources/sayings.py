"""The project's own sayings, four to a day."""

import os
from datetime import date
from functools import cache

from unpuzzle.core.folders import DATA_FOLDER

_EACH_DAY = 4


@cache
def all_sayings() -> tuple[str, ...]:
    with open(os.path.join(DATA_FOLDER, "sayings.txt"), encoding="utf-8") as file:
        return tuple(line.strip() for line in file if not line.startswith("#"))


def sayings_for(day: date) -> list[str]:
    """None comes round again until all have been used."""
    sayings, first = all_sayings(), day.toordinal() * _EACH_DAY
    return [sayings[at % len(sayings)] for at in range(first, first + _EACH_DAY)]
