"""The deductions that take one clue: what it says outright, and what it says given the grid."""

from collections.abc import Iterator
from itertools import combinations, product

from unpuzzle.puzzles.logic.explain.grid import Deduction, Grid, Mark, mark
from unpuzzle.puzzles.logic.model.puzzle import (
    Atom,
    Between,
    Choice,
    Compare,
    Item,
    Same,
    Sum,
    items_in,
    negated,
)
from unpuzzle.puzzles.logic.model.truth import Supports, between, bits_of, holds_at, supports

Marks = dict[Mark, list[Mark]]


def stated(grid: Grid, clue: int) -> Deduction | None:
    found = (new for part in grid.puzzle.clues[clue].parts for new in _outright(grid, part))
    marks: Marks = {new: [] for new in found if grid.is_open(new.one, new.other)}
    return Deduction("stated", (clue,), marks) if marks else None


def _outright(grid: Grid, part: Atom | Choice) -> Iterator[Mark]:
    if isinstance(part, Same):
        yield mark(part.one, part.other, part.true)
    elif isinstance(part, Choice):
        if (others := _alternatives(part)) and len({other // grid.size for other in others}) == 1:
            rest = set(bits_of(grid.mask_of(others[0]))) - set(others)
            yield from (mark(part.options[0].one, other, False) for other in sorted(rest))
        elif len(others) == 2 and part.exclusive:
            yield mark(others[0], others[1], False)
    elif part.true and not isinstance(part, Sum):
        yield from (mark(one, other, False) for one, other in combinations(items_in(part), 2))


def _alternatives(choice: Choice) -> list[Item]:
    """The others, if it says that one item goes with one of some others."""
    item = choice.options[0].one
    others = [o.other for o in choice.options if isinstance(o, Same) and o.true and o.one == item]
    return others if len(others) == len(choice.options) else []


def applied(grid: Grid, clue: int) -> Deduction | None:
    for part in grid.puzzle.clues[clue].parts:
        if marks := _chosen(grid, part) if isinstance(part, Choice) else _enforced(grid, part):
            rule = "either or" if isinstance(part, Choice) else "no room"
            return Deduction(rule, (clue,), marks)
    return None


def is_spent(grid: Grid, clue: int) -> bool:
    """Whether the grid already shows all that it says."""
    return all(
        all(
            _refuted(grid, each) is not None or _proved(grid, each) is not None
            for each in part.options
        )
        if isinstance(part, Choice)
        else _proved(grid, part) is not None
        for part in grid.puzzle.clues[clue].parts
    )


def _allowed(grid: Grid, atom: Same | Compare) -> tuple[int, tuple[Supports, Supports]]:
    """The category along which to reason about two items, and what each position allows."""
    if isinstance(atom, Compare):
        return atom.scale, supports(grid.puzzle, atom)
    masks = tuple(1 << at if atom.true else grid.block & ~(1 << at) for at in range(grid.size))
    return 0, (masks, masks)


def _unsupported(grid: Grid, atom: Atom) -> Iterator[tuple[Item, Item, list[Mark]]]:
    """Each item and position that would leave no room for the other items, and why."""
    if not isinstance(atom, Same) and atom.scale and grid.is_list:
        return
    if isinstance(atom, Between | Sum):
        yield from _in_no_combination(grid, atom)
        return
    scale, sides = _allowed(grid, atom)
    are_siblings = atom.one != atom.other and atom.one // grid.size == atom.other // grid.size
    for item, other, masks in zip(
        (atom.one, atom.other), (atom.other, atom.one), sides, strict=True
    ):
        theirs = grid.options(other, scale)
        for at in bits_of(grid.options(item, scale)):
            wanted = masks[at] & ~(are_siblings << at)
            if not wanted & theirs:
                yield item, scale * grid.size + at, grid.ruled_out(other, scale, wanted)


def _in_no_combination(grid: Grid, atom: Between | Sum) -> Iterator[tuple[Item, Item, list[Mark]]]:
    items = (*atom.ends, atom.one) if isinstance(atom, Between) else atom.items
    options = [grid.options(item, atom.scale) for item in items]
    for item, own, fitting in zip(items, options, _fitting(grid, atom, options), strict=True):
        for at in bits_of(own & ~fitting):
            why = [m for each in items if each != item for m in grid.ruled_out(each, atom.scale)]
            yield item, atom.scale * grid.size + at, why


def _fitting(grid: Grid, atom: Between | Sum, options: list[int]) -> list[int]:
    """Those of each item's options that some options of the others make true."""
    used = [0] * len(options)
    if isinstance(atom, Sum):
        for places in product(*map(bits_of, options)):
            if holds_at(grid.puzzle, atom, places):
                used = [mask | 1 << at for mask, at in zip(used, places, strict=True)]
        return used
    allowed = between(grid.puzzle, atom)
    for one in bits_of(options[0]):
        for other in bits_of(options[1]):
            if middles := allowed[one][other] & options[2]:
                used = [used[0] | 1 << one, used[1] | 1 << other, used[2] | middles]
    return used


def _enforced(grid: Grid, atom: Atom) -> Marks:
    if isinstance(atom, Same) and grid.has_cell(atom.one, atom.other):
        is_open = grid.is_open(atom.one, atom.other)
        return {mark(atom.one, atom.other, atom.true): []} if is_open else {}
    return {
        mark(item, other, False): why
        for item, other, why in _unsupported(grid, atom)
        if grid.is_open(item, other)
    }


def _refuted(grid: Grid, atom: Atom) -> list[Mark] | None:
    """The marks that show it to be false, if they do."""
    if isinstance(atom, Same) and (
        grid.has_cell(atom.one, atom.other) or atom.one // grid.size == atom.other // grid.size
    ):
        if atom.true:
            is_crossed = not grid.possible[atom.one] >> atom.other & 1
            return grid.why_not(atom.one, [atom.other]) if is_crossed else None
        is_ticked = grid.ticked[atom.one] >> atom.other & 1
        return [mark(atom.one, atom.other, True)] * (atom.one != atom.other) if is_ticked else None
    scale = 0 if isinstance(atom, Same) else atom.scale
    reasons = {other: why for item, other, why in _unsupported(grid, atom) if item == atom.one}
    if not reasons or len(reasons) < grid.options(atom.one, scale).bit_count():
        return None
    return [*grid.ruled_out(atom.one, scale), *(each for why in reasons.values() for each in why)]


def _proved(grid: Grid, atom: Atom) -> list[Mark] | None:
    return _refuted(grid, negated(atom))


def _chosen(grid: Grid, choice: Choice) -> Marks:
    refuted = [_refuted(grid, option) for option in choice.options]
    live = [option for option, why in zip(choice.options, refuted, strict=True) if why is None]
    gone = [each for why in refuted for each in why or ()]
    if len(live) == 1:
        return {new: [*gone, *why] for new, why in _enforced(grid, live[0]).items()}
    for option in live if choice.exclusive else ():
        if (proof := _proved(grid, option)) is not None:
            denials = (_enforced(grid, negated(other)) for other in live if other is not option)
            return {new: [*proof, *why] for marks in denials for new, why in marks.items()}
    if not (others := _alternatives(Choice(tuple(live))) if live else []):
        return {}
    # The item can go with nothing that none of the others can.
    item = live[0].one
    lost = grid.possible[item] & ~grid.ticked[item]
    for other in others:
        lost &= ~grid.possible[other] & (grid.cells[other] | grid.mask_of(other))
    return {
        mark(item, third, False): [
            *gone,
            *(m for other in others for m in grid.why_not(other, [third])),
        ]
        for third in bits_of(lost)
    }
