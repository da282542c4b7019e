"""Puts clues, as a file writes them, into the lights of a grid."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.crossword.grid import (
    join_cross_references,
    referred_to,
    run_from,
    runs,
    unclued_lights,
)
from unpuzzle.puzzles.crossword.markup import Marked, Span, plain, read_markup
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Cell, Direction, Light
from unpuzzle.puzzles.enumeration import split_clue

# A light that an answer goes on in: its direction, if that is said, and its number.
Onward = tuple[Direction | None, str]
_Key = tuple[Direction, str | int]

_NUMBER = re.compile(r"(\d+) ?(?:(a)(?:c|cross)?\b|(d)(?:n|own)?\b)?", re.IGNORECASE)


class WrittenClue(NamedTuple):
    direction: Direction
    number: str
    text: Marked
    label: str = ""
    onward: Sequence[Onward] = ()
    cells: tuple[int, ...] = ()  # of the whole answer, if the file lists them


def numbers_in(label: str) -> list[Onward]:
    """`2, 4a` has 2, and 4 across."""
    found = _NUMBER.findall(label)
    return [("across" if a else "down" if d else None, number) for number, a, d in found]


def with_lengths(source: str, lengths: str) -> Marked:
    """For formats that keep a clue's enumeration apart from it."""
    text = read_markup(source)
    if lengths and not split_clue(plain(text))[1]:
        lengths = re.sub(r"(?<=\d),? (?=\d)", ",", lengths.strip("()"))
        text += (Span(f" ({lengths})"),)
    return text


class _Placing:
    def __init__(self, cells: Sequence[Cell], width: int, clues: Sequence[WrittenClue]) -> None:
        self._cells, self._width = cells, width
        self._starts = {cell.given: at for at, cell in enumerate(cells) if cell.given}
        self._starts |= {cell.label: at for at, cell in enumerate(cells) if cell.label}
        self._runs = set(runs(cells, width))
        self._referrers = {
            (clue.direction, clue.number): referred_to(plain(clue.text)) for clue in clues
        }

    def run(self, direction: Direction, number: str) -> tuple[int, ...]:
        # Old puzzles name a light by both of its ends: "4-26".
        start = self._starts.get(number, self._starts.get(re.split(r"[-,/ &]", number)[0]))
        return () if start is None else run_from(self._cells, self._width, start, direction)

    def route(self, clue: WrittenClue) -> tuple[tuple[int, ...], list[tuple[Direction, str]]]:
        """A clue's own cells, and the lights that its answer goes on in."""
        own = self.run(clue.direction, clue.number)
        onward: list[tuple[Direction, str]] = []
        covered = list(own)
        for said, number in clue.onward:
            left = clue.cells[len(covered) : len(covered) + self._width * 2]
            onward.append((said or self._direction(clue, number, left), number))
            covered += self.run(*onward[-1])
        # Cells that are not just those lights' own may turn a corner.
        return (own, onward) if list(clue.cells) in ([], covered) else (clue.cells, [])

    def _direction(self, clue: WrittenClue, number: str, left: tuple[int, ...]) -> Direction:
        def merit(direction: Direction) -> tuple[bool, ...]:
            run, reference = self.run(direction, number), self._referrers.get((direction, number))
            says_see = reference is not None and reference[0] == clue.number
            is_unclued = (direction, number) not in self._referrers
            fits = run[:2] == left[:2]
            return (
                (direction, run) in self._runs,
                fits,
                says_see,
                is_unclued,
                direction == clue.direction,
            )

        return max(DIRECTIONS, key=merit)


def placed_lights(
    written: Iterable[WrittenClue], cells: Sequence[Cell], width: int, notes: list[str]
) -> tuple[Light, ...]:
    """Across and then down, with a light for whatever the clues leave out."""
    clues = list(written)
    placing = _Placing(cells, width, clues)
    lights: dict[_Key, Light] = {}
    chains = []
    for position, clue in enumerate(clues):
        direction, number = clue.direction, clue.number
        own, onward = placing.route(clue)
        if not own:
            notes.append(f"the {direction} clue {quoted(number)} has no place in the grid")
        key: _Key = (direction, position if (direction, number) in lights else number)
        lights[key] = Light(number, direction, own, clue.text, clue.label)
        if onward:
            chains.append((key, onward))
    for key, onward in chains:
        see = (Span(f"See {lights[key].number}"),)
        for direction, number in onward:
            follower = Light(number, direction, placing.run(direction, number), see)
            lights.setdefault((direction, number), follower)
    for position, light in enumerate(unclued_lights(cells, width, list(lights.values()))):
        lights[light.direction, -1 - position] = light

    order = sorted(lights, key=lambda key: (key[0], lights[key].cells[:1] or (len(cells),)))
    positions = {key: position for position, key in enumerate(order)}
    for key, onward in chains:
        group = tuple(dict.fromkeys(positions[each] for each in (key, *onward)))
        for each in group if len(group) > 1 else ():
            if each == group[0] or not lights[order[each]].group:
                lights[order[each]] = replace(lights[order[each]], group=group)
    return join_cross_references([lights[key] for key in order])
