"""An entry: a listed word or phrase."""

from unpuzzle.core.quick_typing import NamedTuple

MAX_LETTERS = 100

PROPER = 1
ABBREVIATION = 2
FOREIGN = 4
OFFENSIVE = 8
INFLECTED = 16  # a phrase made from a listed one: "died down" from "die down"
CRYPTIC = 32  # in a list made for crossword setters
HEADWORD = 64  # has a definition of its own, as "die" has and "died" has not
HIDDEN = 128  # never found; in `mine`, it hides a built-in entry too

# As lists and messages spell the flags that users see.
FLAG_NAMES = {
    "proper": PROPER,
    "abbreviation": ABBREVIATION,
    "foreign": FOREIGN,
    "offensive": OFFENSIVE,
    "hidden": HIDDEN,
}

# The commonness of an entry whose list gives none.
UNRATED = 0


class Entry(NamedTuple):
    """`commonness` runs from 1 to 100. Ten more means ten times as frequent; "the" has 96."""

    text: str
    commonness: int = UNRATED
    flags: int = 0


def flag_names(flags: int) -> list[str]:
    return [name for name, flag in FLAG_NAMES.items() if flags & flag]


def frequency(commonness: int) -> float:
    """The share of running text that an entry of this commonness makes up."""
    return 10 ** (commonness / 10 - 11)
