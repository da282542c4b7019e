"""Small model-written crosswords, in each format.

C A R T S
A # U # E
R A N G E
E # U # D
T Y P E S
"""

import html
import io
import json
import zipfile

import puz

from unpuzzle.sources.crossword_file import parse_crossword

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
    if isinstance(puzzle, bytes):
        return puzzle
    return puzzle.tobytes() if isinstance(puzzle, puz.Puzzle) else json.dumps(puzzle).encode()


GRID_TEXT = "\n".join(ROWS)
ACROSS_LITE_TEXT = f"""<ACROSS PUZZLE V2>
<TITLE>
\tFive by five
<SIZE>
\t5x5
<GRID>
{GRID_TEXT}
<ACROSS>
Wagons, with élan (5)
Stoves (5,5)
See 4
<DOWN>
Mark
Approach (3-2)
Pips
"""
XD = f"""Title: Five by five
Author: Model-written


{GRID_TEXT.replace(".", "#")}


A1. {{/Wagons/}}, with élan (5) ~ CARTS
A4. Stoves (5,5) ~ RANGE
A4 ^Refs: A5
A5. See 4 ~ TYPES

D1. Mark ~ CARET
D2. Approach (3-2) ~ RUNUP
D3. Pips ~ SEEDS
"""
EXOLVE = f"""exolve-begin
  exolve-title: Five by five  # a comment
  exolve-width: 5
  exolve-height: 5
  exolve-grid:
{GRID_TEXT}
  exolve-across:
    1 ~{{Wagons}}~, with élan (5) CARTS is SCART, turned round
    4, 5 Stoves (5,5) [RANGE TYPES] RANGE (5) and TYPES
    5 See 4
  exolve-down:
    1 Mark (5)* CARET
    2 Approach (3-2)
    3 Pips (?)* [] SEEDS
exolve-end
"""
_NUMBERS = {(0, 0): 1, (2, 0): 2, (4, 0): 3, (0, 2): 4, (0, 4): 5}
_CELLS = "\n".join(
    f'<cell x="{x + 1}" y="{y + 1}" '
    + ('type="block"/>' if c == "." else f'solution="{c}" number="{_NUMBERS.get((x, y), "")}"/>')
    for y, row in enumerate(ROWS)
    for x, c in enumerate(row)
)
JPZ = f"""<?xml version="1.0" encoding="UTF-8"?>
<crossword-compiler xmlns="http://crossword.info/xml/crossword-compiler">
<rectangular-puzzle xmlns="http://crossword.info/xml/rectangular-puzzle">
<metadata><title>Five by five</title></metadata>
<crossword><grid width="5" height="5">
{_CELLS}
</grid>
<word id="1" x="1-5" y="1"/>
<word id="2" x="1-5" y="3"><cells x="1-5" y="5"/></word>
<word id="3" x="1" y="1-5"/>
<word id="4"><cells x="3" y="1-2"/><cells x="3" y="3-5"/></word>
<word id="5" x="5" y="1-5"/>
<clues><title><b>Across</b></title>
<clue word="1" number="1" format="5" citation="CARTS"><i>Wagons</i>, with &eacute;lan</clue>
<clue word="2" number="4,5" format="5,5">Stoves</clue>
<clue word="2" number="5" is-link="1">See 4</clue></clues>
<clues><title><b>Down</b></title>
<clue word="3" number="1">Mark</clue>
<clue word="4" number="2" format="3-2"><span>Approach</span></clue>
<clue word="5" number="3">Pips</clue></clues>
</crossword></rectangular-puzzle></crossword-compiler>
"""


def zipped(*texts):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w", zipfile.ZIP_DEFLATED) as archive:
        for number, text in enumerate(texts):
            archive.writestr(zipfile.ZipInfo(f"{number}.xml"), text, zipfile.ZIP_DEFLATED)
    return packed.getvalue()


def changed(text, old, new):
    assert old in text
    return parse_crossword(text.replace(old, new, 1).encode())


# A second, smaller puzzle, in which 2 down starts where 1 across ends.
PIG_CLUES = ["Porker", "Skillet", "Chew"]
PIG_XD = """Title: Farm


PIG
A#N
N#A
##W


A1. Porker ~ PIG

D1. Skillet ~ PAN
D2. Chew ~ GNAW
"""
PIG_EXOLVE = """exolve-begin
  exolve-title: Farm
  exolve-width: 3
  exolve-height: 4
  exolve-grid:
    PIG
    A.N
    N.A
    ..W
  exolve-across:
    1 Porker (3)
  exolve-down:
    1 Skillet (3)
    2 Chew (4)
exolve-end
"""


def saved(letters):
    puzzle = across_lite()
    puzzle.fill = letters + puzzle.fill[len(letters) :]
    return as_bytes(puzzle)


ANSWERS = ["CARTS", "RANGE", "TYPES", "CARET", "RUNUP", "SEEDS"]


def read(puzzle, **options):
    return parse_crossword(as_bytes(puzzle), **options)


def answers(crossword):
    return [light.answer for light in crossword.lights]
