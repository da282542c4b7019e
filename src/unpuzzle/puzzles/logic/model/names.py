"""Finds an item or a category by its exact name, and says what was probably meant if it cannot."""

import re
from collections.abc import Sequence

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle
from unpuzzle.puzzles.logic.model.sheet import same_name
from unpuzzle.puzzles.logic.words.numbers import ORDINALS


def nearest(name: str, names: Sequence[str], likeness: float = 0.0) -> str | None:
    from difflib import get_close_matches

    by_key = {same_name(each): each for each in names}
    return next(
        (by_key[key] for key in get_close_matches(same_name(name), by_key, 1, likeness)), None
    )


def unknown_item(puzzle: Puzzle, name: str, meant: str | None = None) -> InputError:
    meant = meant or nearest(name, puzzle.names) or ""
    return InputError(f"there is no item {quoted(name)}; the nearest is {quoted(meant)}")


def beyond_last_row(puzzle: Puzzle, place: str) -> InputError:
    rows = plural(puzzle.size, "house" if puzzle.kind == "houses" else "row")
    return InputError(f"{quoted(place)} is beyond the last row: there are {rows}")


def _called(puzzle: Puzzle, name: str) -> list[Item]:
    """A listed item comes before a place of the same name."""
    items = puzzle.items_by_name.get(same_name(name), [])
    return items[1:] if len(items) > 1 and puzzle.has_places and items[0] < puzzle.size else items


def is_ambiguous(puzzle: Puzzle, item: Item) -> bool:
    return _called(puzzle, puzzle.names[item]) != [item]


def category_named(puzzle: Puzzle, name: str) -> int:
    names = [category.name for category in puzzle.categories]
    for number in reversed(range(len(names))):
        if same_name(names[number]) == same_name(name):
            return number
    meant = quoted(nearest(name, names) or "")
    raise InputError(f"there is no category {quoted(name.strip())}; the nearest is {meant}")


def item_named(puzzle: Puzzle, *parts: str) -> Item:
    """From its name, which may come after its category's."""
    name = ":".join(parts).strip()
    items = _called(puzzle, name)
    if not items and len(parts) > 1:
        category_named(puzzle, parts[0])
        name = parts[1].strip()
        items = [
            item
            for item in puzzle.items_by_name.get(same_name(name), [])
            if same_name(puzzle.heading_of(item)) == same_name(parts[0])
        ]
    if len(items) > 1:
        owners = [puzzle.heading_of(item) for item in items]
        raise InputError(
            f"{quoted(name)} is in both {quoted(owners[0])} and {quoted(owners[1])}; "
            f"write [{owners[0]}: {name}]"
        )
    if items:
        return items[0]
    figures = re.fullmatch(r"(\d{1,9})(?:st|nd|rd|th)?", name.lower())
    if not puzzle.has_places or not (figures or name.lower() in ORDINALS):
        raise unknown_item(puzzle, name)
    if figures and 1 <= int(figures[1]) <= puzzle.size:
        return int(figures[1]) - 1
    raise beyond_last_row(puzzle, name)
