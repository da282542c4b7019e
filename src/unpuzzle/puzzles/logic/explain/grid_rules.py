"""The deductions that need no clue, only the grid. Each looks at what surrounds one item."""

from itertools import combinations

from unpuzzle.puzzles.logic.explain.grid import Deduction, Grid, Mark, mark
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.model.truth import bits_of

_LARGEST_GROUP = 3


def only_one_left(grid: Grid, item: Item) -> Deduction | None:
    undecided = grid.possible[item] & ~grid.ticked[item]
    while undecided:
        other = undecided.bit_length() - 1
        if undecided & grid.mask_of(other) == 1 << other:
            why = grid.ruled_out(item, other // grid.size)
            return Deduction("only one left", (), {mark(item, other, True): why}, (item,))
        undecided &= ~grid.mask_of(other)
    return None


def one_correct(grid: Grid, item: Item) -> Deduction | None:
    if grid.puzzle.kind != "one-correct" or item < grid.size:
        return None
    homes = [(each % grid.size, each) for each in bits_of(grid.mask_of(item))]
    may_stay = [home for home in homes if grid.is_open(*home)]
    for home in homes:
        if may_stay and grid.ticked[home[0]] >> home[1] & 1:
            marks = {mark(*other, False): [mark(*home, True)] for other in may_stay}
            return Deduction("one in place already", (), marks, (item,))
    if len(may_stay) != 1:
        return None
    why = [
        each for row, own in homes if (row, own) != may_stay[0] for each in grid.why_not(own, [row])
    ]
    return Deduction("one must be in place", (), {mark(*may_stay[0], True): why}, (item,))


def none_would_stay(grid: Grid, item: Item) -> Deduction | None:
    """If only two items may be in place, neither can take the other's row."""
    if grid.puzzle.kind != "one-correct" or item < grid.size:
        return None
    column = bits_of(grid.mask_of(item))
    may_stay = [each for each in column if grid.possible[each] >> each % grid.size & 1]
    if len(may_stay) != 2:
        return None
    gone = (each for each in column if each not in may_stay)
    why = [found for each in gone for found in grid.why_not(each, [each % grid.size])]
    swaps = [(other % grid.size, one) for one, other in (may_stay, may_stay[::-1])]
    marks = {mark(*cell, False): why for cell in swaps if grid.is_open(*cell)}
    return Deduction("none would stay", (), marks, tuple(may_stay)) if marks else None


def carry_over(grid: Grid, item: Item) -> Deduction | None:
    """What is known of an item is true of any that it goes with."""
    for other in bits_of(grid.ticked[item] & ~(1 << item)):
        link = mark(item, other, True)
        for source, target in ((item, other), (other, item)):
            undecided = grid.possible[target] & ~grid.ticked[target] & grid.cells[source]
            marks: dict[Mark, list[Mark]] = {
                mark(target, third, True): [link, mark(source, third, True)]
                for third in bits_of(undecided & grid.ticked[source])
            } or {
                mark(target, third, False): [link, *grid.why_not(source, [third])]
                for third in bits_of(undecided & ~grid.possible[source])
            }
            if marks:
                return Deduction("carry over", (), marks)
    return None


def nothing_in_common(grid: Grid, item: Item) -> Deduction | None:
    """Two items are in different rows if no item of some category can go with both."""
    own = grid.possible[item]
    narrowed = [
        grid.block << start
        for start in range(0, len(grid.possible), grid.size)
        if grid.cells[item] >> start & 1 and own >> start & grid.block != grid.block
    ]
    for other in bits_of(own & ~grid.ticked[item]):
        shared = own & grid.possible[other]
        for block in narrowed:
            if not shared & block and block & grid.cells[other]:
                category = block.bit_length() // grid.size - 1
                why = grid.ruled_out(item, category)
                why += grid.ruled_out(other, category, grid.options(item, category))
                about = (category * grid.size,)
                return Deduction("nothing in common", (), {mark(item, other, False): why}, about)
    return None


def group(grid: Grid, item: Item) -> Deduction | None:
    """Two items that have only two options between them use both up; and likewise three."""
    siblings = bits_of(grid.mask_of(item) & ~(1 << item))
    for category in range(len(grid.puzzle.categories)):
        own = grid.options(item, category)
        if not 1 < own.bit_count() <= _LARGEST_GROUP:
            continue
        options = {each: grid.options(each, category) for each in siblings}
        close = [
            each
            for each, mask in options.items()
            if mask.bit_count() > 1 and (mask | own).bit_count() <= _LARGEST_GROUP
        ]
        for others in (*combinations(close, 1), *combinations(close, 2)):
            taken = own | options[others[0]] | options[others[-1]]
            losers = [each for each in siblings if each not in others and options[each] & taken]
            if taken.bit_count() == len(others) + 1 and losers:
                members = (item, *others)
                why = [m for each in members for m in grid.ruled_out(each, category, ~taken)]
                marks = {
                    mark(each, lost, False): why
                    for each in losers
                    for lost in bits_of((options[each] & taken) << category * grid.size)
                }
                return Deduction(
                    "group", (), marks, (*members, *bits_of(taken << category * grid.size))
                )
    return None
