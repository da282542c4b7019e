"""Whether facts hold in an arrangement, and which positions on a scale a comparison allows."""

from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache

from unpuzzle.puzzles.logic.model.puzzle import (
    Arrangement,
    Atom,
    Between,
    Choice,
    Clue,
    Compare,
    Item,
    Puzzle,
    Same,
    Sum,
    items_in,
)
from unpuzzle.puzzles.logic.model.scales import values_of
from unpuzzle.puzzles.logic.model.sheet import Category

# For each position of one item, a bit for each position that the other may have.
Supports = tuple[int, ...]


def bits_of(mask: int) -> list[int]:
    bits = []
    while mask:
        bits.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return bits


def supports(puzzle: Puzzle, atom: Compare) -> tuple[Supports, Supports]:
    """From the one's side, and from the other's."""
    return _supports(puzzle.categories[atom.scale], replace(atom, one=0, other=0, scale=0))


@lru_cache(maxsize=1024)
def _supports(category: Category, atom: Compare) -> tuple[Supports, Supports]:
    values = values_of(category, atom.unit)
    allows = {gap: atom.allows(gap) for gap in {a - b for a in values for b in values}}
    return (
        tuple(sum(allows[a - b] << at for at, b in enumerate(values)) for a in values),
        tuple(sum(allows[a - b] << at for at, a in enumerate(values)) for b in values),
    )


def between(puzzle: Puzzle, atom: Between) -> tuple[Supports, ...]:
    """For each position of one end and of the other, those that the middle item may have."""
    return _between(puzzle.categories[atom.scale], atom.true)


@lru_cache(maxsize=64)
def _between(category: Category, true: bool) -> tuple[Supports, ...]:
    ranks = values_of(category, "places")
    return tuple(
        tuple(
            sum(((min(a, b) < c < max(a, b)) == true) << at for at, c in enumerate(ranks))
            for b in ranks
        )
        for a in ranks
    )


def position(puzzle: Puzzle, arrangement: Arrangement, item: Item, scale: int) -> int:
    """Which of a category's items this one goes with."""
    return arrangement.index(arrangement[item], scale * puzzle.size) % puzzle.size


def holds(puzzle: Puzzle, fact: Atom | Choice, arrangement: Arrangement) -> bool:
    if isinstance(fact, Same):
        return (arrangement[fact.one] == arrangement[fact.other]) == fact.true
    if isinstance(fact, Choice):
        true = sum(holds(puzzle, option, arrangement) for option in fact.options)
        return true == 1 if fact.exclusive else true > 0
    places = [position(puzzle, arrangement, item, fact.scale) for item in items_in(fact)]
    return holds_at(puzzle, fact, places)


def holds_at(puzzle: Puzzle, atom: Atom, places: Sequence[int]) -> bool:
    """Given the position of each of its items on its scale."""
    if isinstance(atom, Same):
        return (places[0] == places[1]) == atom.true
    if isinstance(atom, Between):
        return bool(between(puzzle, atom)[places[1]][places[2]] >> places[0] & 1)
    if isinstance(atom, Sum):
        values = values_of(puzzle.categories[atom.scale])
        return atom.allows(values[at] for at in places)
    values = values_of(puzzle.categories[atom.scale], atom.unit)
    return atom.allows(values[places[0]] - values[places[1]])


def is_true(puzzle: Puzzle, clue: Clue, arrangement: Arrangement) -> bool:
    return all(holds(puzzle, part, arrangement) for part in clue.parts)
