"""Finding lights in a grid, and joining those that share an answer."""

import re
from collections.abc import Container, Iterator, Sequence
from dataclasses import replace
from itertools import pairwise

from unpuzzle.puzzles.crossword.model import DIRECTIONS, MAX_LINKED, Cell, Direction, Light
from unpuzzle.puzzles.enumeration import split_clue

# The cells of each answer, if a file lists them all. Other runs of cells then spell nothing.
Words = Container[tuple[int, ...]] | None

_CROSS_REFERENCE = re.compile(r"see (\d+) ?(a|d)?[a-z]*\.?", re.I)


def referred_to(clue: str) -> tuple[str, str] | None:
    """The number in "See 5", and the first letter of any direction."""
    found = _CROSS_REFERENCE.fullmatch(split_clue(clue)[0])
    return (found[1], (found[2] or "").lower()) if found else None


def run_from(
    cells: Sequence[Cell], width: int, start: int, direction: Direction
) -> tuple[int, ...]:
    """The cells from `start` up to a block, a bar or the edge."""
    step, end = (1, (start // width + 1) * width) if direction == "across" else (width, len(cells))
    run = []
    for at in range(start, end, step):
        if cells[at].kind != "letter":
            break
        run.append(at)
        if cells[at].bar_right if direction == "across" else cells[at].bar_below:
            break
    return tuple(run)


def runs(cells: Sequence[Cell], width: int) -> Iterator[tuple[Direction, tuple[int, ...]]]:
    """Every run of two cells or more, in the order in which they are numbered."""
    taken: set[tuple[Direction, int]] = set()
    for start in range(len(cells)):
        for direction in DIRECTIONS:
            if (direction, start) not in taken:
                run = run_from(cells, width, start, direction)
                taken.update((direction, cell) for cell in run)
                if len(run) > 1:
                    yield direction, run


def unclued_lights(
    cells: Sequence[Cell], width: int, lights: Sequence[Light], words: Words = None
) -> list[Light]:
    """Lights for whatever the clues leave out, so that every cell can be typed in."""
    clued = {(light.direction, cell) for light in lights for cell in light.cells}
    # A light may turn a corner.
    steps = {step for light in lights for step in pairwise(light.cells)}
    extra = [
        Light(cells[run[0]].label, direction, run)
        for direction, run in runs(cells, width)
        if run[:2] not in steps and not any((direction, cell) in clued for cell in run)
    ]
    if words is not None:
        reached = {cell for _, cell in clued}.union(*(e.cells for e in extra if e.cells in words))
        extra = [e for e in extra if e.cells in words or not reached.issuperset(e.cells)]
    reached = {cell for light in (*lights, *extra) for cell in light.cells}
    return extra + [
        Light(cell.label, "across", (at,))
        for at, cell in enumerate(cells)
        if cell.kind == "letter" and at not in reached
    ]


def join_cross_references(lights: Sequence[Light]) -> tuple[Light, ...]:
    """Link "See 5" to 5, where the source does not, if 5's enumeration covers them exactly."""
    followers: dict[int, list[int]] = {}
    references = {
        position: reference
        for position, light in enumerate(lights)
        if not light.group and (reference := referred_to(light.text))
    }
    numbered: dict[str, list[int]] = {}
    for position, light in enumerate(lights):
        if not light.group and position not in references:
            numbered.setdefault(light.number, []).append(position)
    for position, (number, direction) in references.items():
        # A number has two lights at most, whatever a faulty file repeats.
        for lead in numbered.get(number, [])[: len(DIRECTIONS)]:
            if lights[lead].direction.startswith(direction):
                followers.setdefault(lead, []).append(position)

    joined = list(lights)
    for lead, others in followers.items():
        enumeration = split_clue(lights[lead].text)[1]
        named = re.findall(r"\d+", lights[lead].label or split_clue(lights[lead].text)[0])
        order = {number: place for place, number in enumerate(named)}
        # With more than one follower, only the lead can say which comes first.
        is_ordered = len(others) == 1 or all(lights[each].number in order for each in others)
        if not is_ordered or len(others) >= MAX_LINKED:
            continue
        group = (lead, *sorted(others, key=lambda each: order.get(lights[each].number, 0)))
        if enumeration and enumeration.letters == sum(len(lights[each].cells) for each in group):
            for each in group:
                joined[each] = replace(lights[each], group=group)
    return tuple(joined)
