"""The ipuz format (ipuz.org).

It is read leniently, field by field: a validating library would refuse a playable puzzle over the
form of its date.
"""

import re
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.crossword.grid import join_cross_references, run_from, unclued_lights
from unpuzzle.puzzles.crossword.markup import Span, plain, read_markup
from unpuzzle.puzzles.crossword.model import (
    DIRECTIONS,
    MAX_CELL_LETTERS,
    Cell,
    Crossword,
    Direction,
    Light,
    require_playable_size,
)
from unpuzzle.puzzles.enumeration import split_clue
from unpuzzle.sources.loose_json import JsonObject, as_line, as_list, as_number, as_object, as_text

_UNPLAYABLE = re.compile(r"diagramless|acrostic|sudoku|wordsearch|block|answer|arrowword|fillin")


def read_ipuz(data: JsonObject) -> Crossword:
    kinds = " ".join(map(as_text, as_list(data.get("kind")) or [data.get("kind")])).lower()
    if unplayable := _UNPLAYABLE.search(kinds):
        raise InputError(f"this is a {unplayable[0]} puzzle, which cannot be played here")
    dimensions = as_object(data.get("dimensions"))
    width, height = as_number(dimensions.get("width"), 0), as_number(dimensions.get("height"), 0)
    require_playable_size(width, height)
    cells = _cells(data, width, height)
    solved = all(cell.solution for cell in cells if cell.kind == "letter")
    notes: list[str] = []
    remarks = (as_text(data.get(name)) for name in ("intro", "notes"))
    return Crossword(
        width,
        height,
        tuple(cells if solved else (replace(cell, solution="") for cell in cells)),
        _lights(data, cells, width, notes),
        title=as_line(data.get("title")),
        author=as_line(data.get("author")),
        date=as_line(data.get("date")),
        copyright=as_line(data.get("copyright")),
        instructions=read_markup("<br>".join(filter(None, remarks))),
        why_no_solution="" if solved else "the file has no solution",
        notes=notes,
    )


def _flat(rows: object, width: int, height: int) -> list[Any]:
    padded = [*map(as_list, as_list(rows)), *[[]] * height][:height]
    return [value for row in padded for value in [*row, *[None] * width][:width]]


def _cells(data: JsonObject, width: int, height: int) -> list[Cell]:
    block, empty = as_text(data.get("block")) or "#", as_text(data.get("empty")) or "0"

    def letters(value: object) -> str:
        value = value.get("value") if isinstance(value, dict) else value
        text = as_text(next(iter(value), "") if isinstance(value, list) else value)
        return "" if text in (block, empty) else text.upper()[:MAX_CELL_LETTERS]

    cells = []
    bars = []
    grids = (_flat(data.get(name), width, height) for name in ("puzzle", "solution", "saved"))
    for shown, solution, saved in zip(*grids, strict=True):
        details = shown if isinstance(shown, dict) else {"cell": shown}
        label = as_text(details.get("cell"))
        style = details.get("style")
        style = as_object(
            as_object(data.get("styles")).get(style) if isinstance(style, str) else style
        )
        bars.append(as_text(style.get("barred")).upper())
        if details.get("cell", empty) is None or label == block:
            cells.append(Cell("block" if label else "void"))
            continue
        marks = " ".join(map(as_text, as_object(style.get("mark")).values()))
        cells.append(
            Cell(
                label=("" if label == empty else label) or marks,
                solution=letters(solution) or letters(details.get("value")),
                given=letters(details.get("value")),
                saved=letters(saved),
                circled=bool(style.get("shapebg")),
                shaded=bool(style.get("highlight") or style.get("color")),
            )
        )
    bars += [""] * width
    return [
        replace(
            cell,
            bar_right="R" in bars[at] or ((at + 1) % width > 0 and "L" in bars[at + 1]),
            bar_below="B" in bars[at] or "T" in bars[at + width],
        )
        for at, cell in enumerate(cells)
    ]


def _direction(name: object) -> Direction | None:
    """A direction may have a caption after it: "Across:Horizontales"."""
    return next((d for d in DIRECTIONS if as_text(name).lower().partition(":")[0] == d), None)


def _clues(data: JsonObject) -> Iterator[tuple[Direction, JsonObject]]:
    for name, clues in as_object(data.get("clues")).items():
        direction = _direction(name)
        if direction is None and clues:
            raise InputError(
                f"this puzzle has {quoted(name)} clues; only Across and Down can be played"
            )
        for clue in as_list(clues) if direction else ():
            if isinstance(clue, list):
                clue = dict(zip(("number", "clue"), clue, strict=False))
            yield direction or "across", clue if isinstance(clue, dict) else {"clue": clue}


def _lights(data: JsonObject, cells: list[Cell], width: int, notes: list[str]) -> tuple[Light, ...]:
    starts = {cell.given: at for at, cell in enumerate(cells) if cell.given}
    starts |= {cell.label: at for at, cell in enumerate(cells) if cell.label}

    def placed(number: str, direction: Direction) -> Light:
        # Old puzzles name a light by both of its ends: "4-26".
        start = starts.get(number, starts.get(re.split(r"[-,/ &]", number)[0]))
        run = () if start is None else run_from(cells, width, start, direction)
        return Light(number, direction, run)

    lights: dict[tuple[Direction, str | int], Light] = {}
    chains = []
    for position, (direction, clue) in enumerate(_clues(data)):
        numbers = [as_text(n) for n in as_list(clue.get("numbers")) or [clue.get("number")]]
        light = replace(placed(numbers[0], direction), label=as_line(clue.get("label")))
        text = read_markup(as_text(clue.get("clue")))
        if (lengths := as_text(clue.get("enumeration"))) and not split_clue(plain(text))[1]:
            text += (Span(f" ({lengths.strip('()').replace(', ', ',').replace(' ', ',')})"),)
        if not light.cells:
            notes.append(f"the {direction} clue {quoted(numbers[0])} has no place in the grid")
        key = (direction, position if (direction, numbers[0]) in lights else numbers[0])
        lights[key] = replace(light, clue=text)
        onward = [(direction, number) for number in numbers[1:]] + [
            (_direction(more.get("direction")) or direction, as_text(more.get("number")))
            for more in map(as_object, as_list(clue.get("continued")))
        ]
        if onward:
            chains.append((key, onward))
    for key, onward in chains:
        for direction, number in onward:
            follower = replace(placed(number, direction), clue=(Span(f"See {lights[key].number}"),))
            lights.setdefault((direction, number), follower)
    for position, light in enumerate(unclued_lights(cells, width, list(lights.values()))):
        lights[light.direction, -1 - position] = light

    order = sorted(lights, key=lambda key: (key[0], lights[key].cells[:1] or (len(cells),)))
    positions = {key: position for position, key in enumerate(order)}
    for key, onward in chains:
        group = tuple(dict.fromkeys(positions[each] for each in (key, *onward)))
        for each in group:
            if each == group[0] or not lights[order[each]].group:
                lights[order[each]] = replace(lights[order[each]], group=group)
    return join_cross_references([lights[key] for key in order])
