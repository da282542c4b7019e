"""A puzzle as it is written down, before its clues are understood."""

from typing import Literal, NamedTuple, get_args

from unpuzzle.core.errors import InputError, plural, quoted

MAX_ROWS = 20
MAX_CATEGORIES = 12
MAX_CLUES = 2000
MAX_NAME = 100
MAX_CLUE = 1000
MAX_CHARACTERS = 300_000

# Of a generated puzzle.
DEFAULT_KIND, DEFAULT_ROWS, DEFAULT_CATEGORIES = "grid", 4, 3

# A list runs from top to bottom, and houses from left to right. A grid's rows have no places.
Kind = Literal["one-correct", "list", "houses", "grid"]
KINDS: tuple[Kind, ...] = get_args(Kind)


class Category(NamedTuple):
    name: str
    items: tuple[str, ...]


class Written(NamedTuple):
    """A clue, in English or in the notation. `notation`, if it is given too, overrules `text`."""

    text: str
    notation: str | None = None


class Sheet(NamedTuple):
    title: str
    story: str
    kind: Kind | None  # None to tell by the clues
    categories: tuple[Category, ...]
    clues: tuple[Written, ...]
    notes: tuple[str, ...] = ()


def same_name(name: str) -> str:
    """Names that give the same here are one name."""
    return " ".join(name.casefold().replace("’", "'").split())


def require_size(rows: int, categories: int, kind: Kind | None) -> None:
    if not 2 <= rows <= MAX_ROWS:
        raise InputError(f"a puzzle has from 2 to {MAX_ROWS} rows, not {rows:,}")
    fewest = 2 if kind == "grid" else 1
    if not fewest <= categories <= MAX_CATEGORIES:
        raise InputError(
            f"this kind of puzzle has from {fewest} to {MAX_CATEGORIES} categories, "
            f"not {categories:,}"
        )
    if kind == "one-correct" and rows == 2:
        raise InputError(
            "a one-correct list of two rows can have no solution: "
            "if one item is in its right row, so is the other"
        )


def require_sound(sheet: Sheet) -> None:
    if not sheet.categories:
        raise InputError("no categories were found: give lines like Name: Ann, Bob, or a table")
    sizes = [len(category.items) for category in sheet.categories]
    usual = max(sizes, key=sizes.count)
    _require_distinct([category.name for category in sheet.categories], "among the categories")
    for name, items in sheet.categories:
        if len(items) != usual:
            other = sheet.categories[sizes.index(usual)].name
            raise InputError(
                f"the categories are uneven: {quoted(name)} has {plural(len(items), 'item')}, "
                f"and {quoted(other)} has {usual}"
            )
        _require_distinct(list(items), f"in {quoted(name)}")
    require_size(usual, len(sizes), sheet.kind)
    if len(sheet.clues) > MAX_CLUES:
        raise InputError(f"there are {len(sheet.clues):,} clues; the limit is {MAX_CLUES:,}")


def _require_distinct(names: list[str], where: str) -> None:
    seen = set()
    for name in names:
        if not name.strip():
            raise InputError(f"a name is blank {where}")
        if len(name) > MAX_NAME:
            raise InputError(f"{quoted(name)} is longer than the limit of {MAX_NAME} characters")
        if same_name(name) in seen:
            raise InputError(f"{quoted(name)} occurs twice {where}")
        seen.add(same_name(name))
