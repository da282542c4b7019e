"""The Guardian's crossword data.

Each entry is a light. The first id in an entry's `group` holds the clue and the whole enumeration,
while `length`, `solution` and `separatorLocations` are for each entry.
"""

import math
import time
from dataclasses import replace
from datetime import UTC, datetime

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.crossword.grid import join_cross_references
from unpuzzle.puzzles.crossword.links import links_by_enumerations
from unpuzzle.puzzles.crossword.markup import read_markup
from unpuzzle.puzzles.crossword.model import (
    DIRECTIONS,
    Cell,
    Crossword,
    Light,
    require_few_clues,
    require_playable_size,
)
from unpuzzle.sources.assembly import read_side, why_unsolved
from unpuzzle.sources.guardian import find_path
from unpuzzle.sources.loose_json import JsonObject, as_line, as_list, as_number, as_object, as_text

_DATES = range(10**11, 4 * 10**12)  # 1973 to 2096 in milliseconds; some tools save seconds


def read_guardian(data: JsonObject) -> Crossword:
    dimensions = as_object(data.get("dimensions"))
    width = read_side("width", as_text(dimensions.get("cols")))
    height = read_side("height", as_text(dimensions.get("rows")))
    require_playable_size(width, height)
    entries = [entry for entry in as_list(data.get("entries")) if isinstance(entry, dict)]
    linked = max((len(as_list(entry.get("group"))) for entry in entries), default=0)
    require_few_clues(len(entries), linked=linked)
    entries.sort(key=_is_down)
    notes: list[str] = []
    lights = [_light(entry, width, height, notes) for entry in entries]
    require_few_clues(0, sum(len(light.cells) for light in lights))

    cells = [Cell("block")] * (width * height)
    due = data.get("dateSolutionAvailable")
    withheld = data.get("solutionAvailable") is False and not _is_past(due)
    for entry, light in zip(entries, lights, strict=True):
        solution = "".join(filter(str.isalnum, as_text(entry.get("solution")).upper()))
        usable = len(solution) == len(light.cells) and not withheld
        for place, at in enumerate(light.cells):
            cells[at] = Cell(
                label=cells[at].label or ("" if place else light.number),
                solution=cells[at].solution or (solution[place] if usable else ""),
            )
    solved = not why_unsolved(cells)
    return Crossword(
        width,
        height,
        tuple(cells if solved else (replace(cell, solution="") for cell in cells)),
        join_cross_references(links_by_enumerations(_grouped(entries, lights, notes), notes)),
        title=as_line(data.get("name")),
        author=as_line(as_object(data.get("creator")).get("name")),
        date=_date(data.get("date"), notes),
        instructions=read_markup(as_text(data.get("instructions"))),
        why_no_solution="" if solved else "the solution had not been published",
        allows_rebus=False,
        notes=notes,
        guardian_path=_path(as_text(data.get("id"))),
    )


def _path(name: str) -> str | None:
    path = find_path(name)
    return str(path) if path and path.number else None


def _milliseconds(value: object) -> int | None:
    number = as_number(value)
    return next((each for each in (number, 1000 * number) if each in _DATES), None)


def _is_past(value: object) -> bool:
    return (_milliseconds(value) or math.inf) <= 1000 * time.time()


def _date(value: object, notes: list[str]) -> str:
    if (milliseconds := _milliseconds(value)) is None:
        if value:
            notes.append(f"the date {quoted(as_text(str(value)))} could not be read")
        return ""
    # Midnight in a British summer is 23:00 UTC on the day before.
    day = datetime.fromtimestamp(milliseconds / 1000 + 3600, UTC)
    return f"{day.day} {day:%B %Y}"


def _is_down(entry: JsonObject) -> bool:
    direction = as_text(entry.get("direction")).lower()
    if direction not in DIRECTIONS:
        name = quoted(as_text(entry.get("id")))
        raise InputError(f"the entry {name} runs {quoted(direction)}, not across or down")
    return direction == "down"


def _light(entry: JsonObject, width: int, height: int, notes: list[str]) -> Light:
    number = as_text(entry.get("number"))
    down = _is_down(entry)
    position = as_object(entry.get("position"))
    x, y = as_number(position.get("x")), as_number(position.get("y"))
    if not (0 <= x < width and 0 <= y < height):
        raise InputError(f"the entry {quoted(as_text(entry.get('id')))} has no place in the grid")
    length = as_number(entry.get("length"), len(as_text(entry.get("solution"))))
    room = height - y if down else width - x
    if length > room:
        notes.append(f"clue {number} ran off the grid, and was shortened to fit")
    breaks = {
        as_number(before): "-" if mark == "-" else " "
        for mark, places in as_object(entry.get("separatorLocations")).items()
        for before in as_list(places)
        if mark != "'"
    }
    return Light(
        number,
        "down" if down else "across",
        tuple(y * width + x + step * (width if down else 1) for step in range(min(length, room))),
        read_markup(as_text(entry.get("clue"))),
        label=as_line(entry.get("humanNumber")),
        breaks=breaks or None,
    )


def _grouped(entries: list[JsonObject], lights: list[Light], notes: list[str]) -> list[Light]:
    positions = {as_text(entry.get("id")): position for position, entry in enumerate(entries)}
    groups = []
    missing: dict[str, None] = {}
    for position, entry in enumerate(entries):
        ids = [as_text(name) for name in as_list(entry.get("group"))]
        missing |= dict.fromkeys(quoted(name) for name in ids if name not in positions)
        group = tuple(dict.fromkeys(positions[name] for name in ids if name in positions))
        groups.append(group if position in group and len(group) > 1 else ())
    notes += [f"a linked clue names {name}, which is not in the puzzle" for name in missing]
    says_see = [light.text.lower().startswith("see ") for light in lights]
    # A light may be claimed by two leads, or not know that it is claimed at all.
    for lead, group in enumerate(groups):
        for follower in group[1:] if group[:1] == (lead,) else ():
            if not groups[follower] and says_see[follower]:
                groups[follower] = group
    return [replace(light, group=group) for light, group in zip(lights, groups, strict=True)]
