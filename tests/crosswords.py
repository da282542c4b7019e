"""Small model-written crosswords, in each format.

C A R T S
A # U # E
R A N G E
E # U # D
T Y P E S
"""

import html
import json

import puz

ROWS = ["CARTS", "A.U.E", "RANGE", "E.U.D", "TYPES"]


def _entry(name, x, y, solution, clue, group=None, breaks=None):
    number, direction = name.split("-")
    return {
        "id": name,
        "number": int(number),
        "humanNumber": "4, 5" if name == "4-across" else number,
        "clue": clue,
        "direction": direction,
        "length": len(solution),
        "group": group or [name],
        "position": {"x": x, "y": y},
        "separatorLocations": breaks or {},
        "solution": solution,
    }


def guardian(number=100, **changes):
    linked = ["4-across", "5-across"]
    return {
        "name": f"Cryptic crossword No {number}",
        "creator": {"name": "Model-written"},
        "date": 1_781_737_200_000,
        "dimensions": {"cols": 5, "rows": 5},
        "solutionAvailable": True,
        "entries": [
            _entry("1-across", 0, 0, "CARTS", "Wagons <i>scart</i> made, with élan (5)"),
            _entry(
                "4-across", 0, 2, "RANGE", "Anger, pesty, stirs stoves (5,5)", linked, {",": [5]}
            ),
            _entry("5-across", 0, 4, "TYPES", "See 4", linked),
            _entry("1-down", 0, 0, "CARET", "Mark nature's trace, oddly (5)"),
            _entry("2-down", 2, 0, "RUNUP", "Approach (3-2)", breaks={"-": [3]}),
            _entry("3-down", 4, 0, "SEEDS", "Pips &amp; <b>players</b> (5)"),
        ],
        **changes,
    }


def guardian_page(data):
    props = html.escape(json.dumps({"data": data, "canRenderAds": True}))
    return f'<html><gu-island name="CrosswordComponent" props="{props}"></gu-island></html>'


def ipuz(**changes):
    numbers = {(0, 0): 1, (0, 2): 2, (0, 4): 3, (2, 0): 4, (4, 0): 5}
    return {
        "version": "http://ipuz.org/v2",
        "kind": ["http://ipuz.org/crossword#1"],
        "title": "Five by five",
        "dimensions": {"width": 5, "height": 5},
        "puzzle": [
            ["#" if letter == "." else numbers.get((y, x), 0) for x, letter in enumerate(row)]
            for y, row in enumerate(ROWS)
        ],
        "solution": [list(row.replace(".", "#")) for row in ROWS],
        "clues": {
            "Across": [[1, "Wagons"], [4, "Stove"], [5, "Kinds"]],
            "Down": [
                [1, "Mark"],
                {"number": 2, "clue": "Approach", "enumeration": "3-2"},
                [3, "Pips"],
            ],
        },
        **changes,
    }


def across_lite():
    puzzle = puz.Puzzle()
    puzzle.width = puzzle.height = 5
    puzzle.title, puzzle.notes = "Five by five", "A note"
    puzzle.solution = "".join(ROWS)
    puzzle.fill = "".join(letter if letter == "." else "-" for letter in puzzle.solution)
    puzzle.clues = ["Wagons", "Mark", "Approach", "Pips", "Stove", "Kinds"]
    return puzzle


def as_bytes(puzzle):
    return puzzle.tobytes() if isinstance(puzzle, puz.Puzzle) else json.dumps(puzzle).encode()
