"""The ipuz format (ipuz.org).

It is read leniently, field by field: a validating library would refuse a playable puzzle over the
form of its date.
"""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.crossword.markup import read_markup
from unpuzzle.puzzles.crossword.model import (
    DIRECTIONS,
    Cell,
    Crossword,
    Direction,
    require_few_clues,
    require_playable_size,
)
from unpuzzle.puzzles.crossword.placing import (
    Onward,
    WrittenClue,
    direction_of,
    numbers_in,
    with_lengths,
)
from unpuzzle.sources.assembly import (
    assembled,
    read_side,
    require_few_letters,
    unplayable,
    with_bars,
)
from unpuzzle.sources.loose_json import JsonObject, as_line, as_list, as_number, as_object, as_text

_UNPLAYABLE = re.compile(r"diagramless|acrostic|sudoku|wordsearch|block|answer|arrowword|fillin")
_LINKED = re.compile(r"\d+ ?+[a-z]*(?: ?[,/&] ?\d+ ?+[a-z]*)+", re.IGNORECASE)


def read_ipuz(data: JsonObject) -> Crossword:
    kinds = " ".join(map(as_text, as_list(data.get("kind")) or [data.get("kind")])).lower()
    if found := _UNPLAYABLE.search(kinds):
        raise unplayable(f"{'an' if found[0][0] == 'a' else 'a'} {found[0]}")
    dimensions = as_object(data.get("dimensions"))
    width, height = (read_side(side, as_text(dimensions.get(side))) for side in ("width", "height"))
    require_playable_size(width, height)
    cells = _cells(data, width, height)
    remarks = (as_text(data.get(name)) for name in ("intro", "notes"))
    clues = list(_clues(data, cells, width))
    is_complete = all(clue.cells for clue in clues) or len({clue.direction for clue in clues}) == 1
    return assembled(
        cells,
        width,
        clues,
        words=() if is_complete else None,
        instructions=read_markup("<br>".join(filter(None, remarks))),
        **{name: as_line(data.get(name)) for name in ("title", "author", "date", "copyright")},
    )


def _flat(rows: object, width: int, height: int) -> list[Any]:
    padded = [*map(as_list, as_list(rows)), *[[]] * height][:height]
    return [value for row in padded for value in [*row, *[None] * width][:width]]


class _Style(NamedTuple):
    marks: str = ""
    bars: str = ""
    circled: bool = False
    shaded: bool = False


def _style(given: object) -> _Style:
    style = as_object(given)
    return _Style(
        " ".join(map(as_text, as_object(style.get("mark")).values())),
        "".join(set(as_text(style.get("barred")).upper()) & set("TRBL")),
        bool(style.get("shapebg")),
        bool(style.get("highlight") or style.get("color")),
    )


def _cells(data: JsonObject, width: int, height: int) -> list[Cell]:
    block, empty = as_text(data.get("block")) or "#", as_text(data.get("empty")) or "0"

    def letters(value: object) -> str:
        value = value.get("value") if isinstance(value, dict) else value
        text = as_text(next(iter(value), "") if isinstance(value, list) else value)
        return "" if text in (block, empty) else text.upper()

    named = {name: _style(each) for name, each in as_object(data.get("styles")).items()}
    cells = []
    bars = []
    grids = (_flat(data.get(name), width, height) for name in ("puzzle", "solution", "saved"))
    for shown, solution, saved in zip(*grids, strict=True):
        details = shown if isinstance(shown, dict) else {"cell": shown}
        label = as_text(details.get("cell"))
        given = details.get("style")
        style = named.get(given, _Style()) if isinstance(given, str) else _style(given)
        bars.append(style.bars)
        if details.get("cell", empty) is None or label == block:
            cells.append(Cell("block" if label else "void"))
            continue
        cells.append(
            Cell(
                label=("" if label == empty else label) or style.marks,
                solution=letters(solution) or letters(details.get("value")),
                given=letters(details.get("value")),
                saved=letters(saved),
                circled=style.circled,
                shaded=style.shaded,
            )
        )
    require_few_letters(cell.label for cell in cells)
    return with_bars(cells, width, bars)


def _direction(name: object) -> Direction | None:
    """A direction may have a caption after it: "Across:Horizontales"."""
    return next((d for d in DIRECTIONS if as_text(name).lower().partition(":")[0] == d), None)


def _clues(data: JsonObject, cells: list[Cell], width: int) -> Iterator[WrittenClue]:
    lists = as_object(data.get("clues"))
    directions = {name: _direction(name) for name in lists}
    listed = [(name, _as_fields(clue)) for name in lists for clue in as_list(lists[name])]
    require_few_clues(len(listed))
    squares = [[as_list(each) for each in as_list(clue.get("cells"))] for _, clue in listed]
    # The format counts from 1, but some programs count from 0.
    origin = int(all(0 not in map(as_number, pair) for own in squares for pair in own))
    for (name, clue), own in zip(listed, squares, strict=True):
        places = _places(own, origin, cells, width)
        direction = directions[name]
        if direction is None and len(places) < 2:
            raise InputError(
                f"this puzzle has {quoted(name)} clues; only Across and Down can be played"
            )
        direction = direction or direction_of(places)
        label = as_line(clue.get("label"))
        number, onward = _numbers(clue, label)
        text = with_lengths(as_text(clue.get("clue")), as_text(clue.get("enumeration")))
        hints = tuple(filter(None, map(read_markup, map(as_text, as_list(clue.get("hints"))))))
        yield WrittenClue(direction, number, text, label, onward, places, hints)


def _as_fields(clue: object) -> JsonObject:
    if isinstance(clue, list):
        return dict(zip(("number", "clue"), clue, strict=False))
    return clue if isinstance(clue, dict) else {"clue": clue}


def _places(
    squares: list[list[Any]], origin: int, cells: list[Cell], width: int
) -> tuple[int, ...]:
    """None, unless every square is a column and a row at which a letter goes."""
    pairs = [[as_number(each) - origin for each in [*pair, -1, -1][:2]] for pair in squares]
    places = tuple(
        y * width + x for x, y in pairs if 0 <= x < width and 0 <= y < len(cells) / width
    )
    is_whole = len(places) == len(pairs) and all(cells[at].kind == "letter" for at in places)
    return places if is_whole else ()


def _numbers(clue: JsonObject, label: str) -> tuple[str, list[Onward]]:
    """A clue's own, and the lights that it goes on in, whose directions only its label may give."""
    given = as_list(clue.get("numbers")) or as_list(clue.get("number")) or [clue.get("number")]
    first, *others = map(as_text, given)
    if not others and _LINKED.fullmatch(first):
        label, (first, *others) = first, (number for _, number in numbers_in(first))
    said = {number: direction for direction, number in numbers_in(label)[1:]}
    return first, [(said.get(number), number) for number in others] + [
        (_direction(more.get("direction")), as_text(more.get("number")))
        for more in map(as_object, as_list(clue.get("continued")))
    ]
