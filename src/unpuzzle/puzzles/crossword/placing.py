"""Puts clues, as a file writes them, into the lights of a grid."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from itertools import islice, pairwise
from typing import NamedTuple

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.crossword.grid import (
    Words,
    join_cross_references,
    referred_to,
    run_from,
    runs,
    unclued_lights,
)
from unpuzzle.puzzles.crossword.markup import Marked, Span, plain, read_markup
from unpuzzle.puzzles.crossword.model import (
    DIRECTIONS,
    MAX_CLUES,
    Cell,
    Direction,
    Light,
    require_few_clues,
)
from unpuzzle.puzzles.enumeration import split_clue

# A light that an answer goes on in: its direction, if that is said, and its number.
Onward = tuple[Direction | None, str]
_Key = tuple[Direction, str | int]

_LONGEST_NUMBER = 100
_NUMBER = re.compile(r"(\d+) ?(?:(a)(?:c|cross)?\b|(d)(?:n|own)?\b)?", re.IGNORECASE)


class WrittenClue(NamedTuple):
    direction: Direction
    number: str
    text: Marked
    label: str = ""
    onward: Sequence[Onward] = ()
    cells: tuple[int, ...] = ()  # of the whole answer, if the file lists them
    hints: tuple[Marked, ...] = ()
    heading: str = ""
    start: int | None = None  # its first cell, if the file says so in place of a number there
    is_jigsaw: bool = False  # finding its light is part of the puzzle
    shares_corners: bool = False  # a cell that ends one light and starts the next counts once


def numbers_in(label: str) -> list[Onward]:
    """`2, 4a` has 2, and 4 across."""
    found = _NUMBER.findall(label)
    return [("across" if a else "down" if d else None, number) for number, a, d in found]


def direction_of(cells: Sequence[int]) -> Direction:
    return "across" if len(cells) < 2 or abs(cells[1] - cells[0]) == 1 else "down"


def with_lengths(source: str, lengths: str) -> Marked:
    """For formats that keep a clue's enumeration apart from it."""
    text = read_markup(source)
    if lengths and not split_clue(plain(text))[1]:
        lengths = re.sub(r"(?<=\d),? (?=\d)", ",", lengths.strip("()"))
        text += (Span(f" ({lengths})"),)
    return text


class Placing:
    def __init__(self, cells: Sequence[Cell], width: int, clues: Sequence[WrittenClue]) -> None:
        linked = max((1 + len(clue.onward) for clue in clues), default=0)
        require_few_clues(len(clues), sum(len(clue.cells) for clue in clues), linked)
        self._cells, self._width = cells, width
        self._starts = {cell.given: at for at, cell in enumerate(cells) if cell.given}
        self._starts |= {cell.label: at for at, cell in enumerate(cells) if cell.label}
        self._stated = {clue[:2]: clue.start for clue in clues if clue.start is not None}
        self._runs = set(runs(cells, width))
        self._referrers = {
            clue[:2]: referred_to(plain(clue.text)) for clue in clues if not clue.is_jigsaw
        }
        self._covered = 0

    def run(self, direction: Direction, number: str) -> tuple[int, ...]:
        # Old puzzles name a light by both of its ends: "4-26".
        start = self._starts.get(number, self._starts.get(re.split(r"[-,/ &]", number)[0]))
        start = self._stated.get((direction, number), start)
        return () if start is None else run_from(self._cells, self._width, start, direction)

    def route(self, clue: WrittenClue) -> tuple[tuple[int, ...], list[tuple[Direction, str]]]:
        """A clue's own cells, and the lights that its answer goes on in."""
        if clue.is_jigsaw:
            return (), []
        own = self.run(clue.direction, clue.number)
        onward: list[tuple[Direction, str]] = []
        covered = list(own)
        for said, number in clue.onward:
            left = clue.cells[len(covered) : len(covered) + self._width * 2]
            taken = [clue[:2], *onward]
            onward.append((said or self._direction(clue, number, left, taken), number))
            covered += self.run(*onward[-1])
        self._covered += len(covered) + len(onward)
        require_few_clues(0, self._covered)
        # Cells that are not just those lights' own may turn a corner.
        return (own, onward) if list(clue.cells) in ([], covered) else (clue.cells, [])

    def letters(self, clue: WrittenClue) -> list[str]:
        """What each cell of a clue's answer holds."""
        own, onward = self.route(clue)
        places = list(own)
        for run in (self.run(*each) for each in onward):
            places += run[1:] if clue.shares_corners and list(run[:1]) == places[-1:] else run
        return [self._cells[at].solution for at in places]

    def _direction(
        self,
        clue: WrittenClue,
        number: str,
        left: tuple[int, ...],
        taken: list[tuple[Direction, str]],
    ) -> Direction:
        def merit(direction: Direction) -> tuple[bool, ...]:
            run, reference = self.run(direction, number), self._referrers.get((direction, number))
            says_see = reference is not None and reference[0] == clue.number
            is_unclued = (direction, number) not in self._referrers
            fits = run[:2] == left[:2]
            return (
                (direction, run) in self._runs,
                fits,
                (direction, number) not in taken,
                says_see,
                is_unclued,
                direction == clue.direction,
            )

        return max(DIRECTIONS, key=merit)


def placed_lights(
    written: Iterable[WrittenClue],
    cells: Sequence[Cell],
    width: int,
    notes: list[str],
    words: Words = None,
) -> tuple[Light, ...]:
    """Across, down and then any other lists, with a light for whatever the clues leave out."""
    clues = list(islice(written, MAX_CLUES + 1))
    placing = Placing(cells, width, clues)
    lights: dict[_Key, Light] = {}
    chains = []
    for position, clue in enumerate(clues):
        direction, number = clue.direction, clue.number
        own, onward = placing.route(clue)
        if not (own or clue.is_jigsaw):
            notes.append(f"the {direction} clue {quoted(number)} has no place in the grid")
        is_spare = clue.is_jigsaw or (direction, number) in lights
        key: _Key = (direction, position if is_spare else number)
        lights[key] = Light(
            number, direction, own, clue.text, clue.label, hints=clue.hints, heading=clue.heading
        )
        if onward:
            chains.append((key, onward, clue.shares_corners))
    for key, onward, _ in chains:
        see = (Span(f"See {lights[key].number[:_LONGEST_NUMBER]}"),)
        for direction, number in onward:
            follower = Light(number, direction, placing.run(direction, number), see)
            lights.setdefault((direction, number), follower)
    for position, light in enumerate(unclued_lights(cells, width, list(lights.values()), words)):
        lights[light.direction, -1 - position] = light

    headings = {name: at for at, name in enumerate(dict.fromkeys(c.heading for c in clues))}

    def rank(key: _Key) -> tuple[object, ...]:
        if heading := lights[key].heading:
            return 1, headings[heading]
        return 0, key[0], lights[key].cells[:1] or (len(cells),)

    order = sorted(lights, key=rank)
    positions = {key: position for position, key in enumerate(order)}
    placed = [lights[key] for key in order]
    for key, onward, shares_corners in chains:
        group = tuple(dict.fromkeys(positions[each] for each in (key, *onward)))
        if len(group) > 1:
            _link(placed, group, shares_corners)
    return join_cross_references(placed)


def _link(lights: list[Light], group: tuple[int, ...], shares_corners: bool) -> None:
    corners = {
        later
        for earlier, later in pairwise(group)
        if len(lights[later].cells) > 1 and lights[later].cells[:1] == lights[earlier].cells[-1:]
    }
    if enumeration := split_clue(lights[group[0]].text)[1]:
        squares = sum(len(lights[each].cells) for each in group)
        shares_corners = enumeration.letters == squares - len(corners)
    for each in group:
        if each == group[0] or not lights[each].group:
            shares_start = shares_corners and each in corners
            lights[each] = replace(lights[each], group=group, shares_start=shares_start)
