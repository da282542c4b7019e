"""Exolve's format (github.com/viresh-ratnakar/exolve), alone or within a web page."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.crossword.markup import printable, read_markup
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Cell, Crossword, Direction
from unpuzzle.puzzles.crossword.placing import WrittenClue, numbers_in
from unpuzzle.sources.assembly import assembled, flattened, numbered, read_side, unplayable
from unpuzzle.sources.loose_json import as_line

START = re.compile(r"^[ \t]*exolve-(?:begin\b|width[ \t]*:)", re.MULTILINE)

_SECTION = re.compile(r"exolve-([a-z0-9-]+)[ \t]*(?::(.*))?")
_COMMENT = re.compile(r"#(?: .*)?$")
_MARKS = r"([\s|_+@*!~]*)"
_CELL = re.compile(rf"(&.|[^\s|_+@*!~]){_MARKS}")
_REBUS_CELL = re.compile(rf"(\.|(?:&.|[^\s|_+@*!~.])+){_MARKS}")
_NUMBER = r"\d+(?:[ad]\b)?"
_CLUE = re.compile(
    rf"(?:#\w+\s+)*(?:({_NUMBER}(?:\s*[,&]\s*{_NUMBER})*)\.?|\[([^\]]*)\])\s*(.*)", re.IGNORECASE
)
_LENGTHS = re.compile(r"\(\d[\d\s,.'’-]*\)\*?")
_WORDED_LENGTHS = re.compile(r"\((?:[^()]*\b\d*[wl][a-z]*|[^()]*\?)\)\*?", re.IGNORECASE)
_ANNOTATION_MARKS = re.compile(r"~\{(?:\{[^{}]*\})?|\}~")
_SQUARE = re.compile(r"([a-z])(\d{1,3})|c(\d{1,3})r(\d{1,3})|r(\d{1,3})c(\d{1,3})")


def read_exolve(text: str) -> Crossword:
    parts = _sections(text)
    for section, kind in (("3d", "a three-dimensional"), ("reversals", "a reversed-light")):
        if section in parts:
            raise unplayable(kind)
    width, height = (read_side(side, "".join(parts[side])) for side in ("width", "height"))
    pattern = _REBUS_CELL if "rebus-cells" in " ".join(parts["option"]) else _CELL
    written = [pattern.findall(line) for line in parts["grid"]]
    if any("*" in marks for row in written for _, marks in row):
        raise unplayable("a diagramless")
    has_letters = any(letters not in ".0" for row in written for letters, _ in row)
    digits = has_letters and "allow-digits" in " ".join(parts["option"])
    rows = [[_cell(letters, marks, digits) for letters, marks in row] for row in written]
    cells = flattened(rows, width, height)
    all_marks = (marks for row in written for _, marks in row)
    cells = numbered(cells, width, (at for at, marks in enumerate(all_marks) if "~" in marks))
    for at in _squares(" ".join([*parts["colour"], *parts["color"]]), width, height):
        cells[at] = replace(cells[at], shaded=True)
    notes: list[str] = []
    clues = [clue for way in DIRECTIONS for clue in _clues(parts[way], way, notes)]
    # A jigsaw's clues are listed, and finding their lights is the puzzle.
    jigsaw = _clues(parts["nodir"], "across", notes)
    clues += [clue._replace(number="", label=clue.label or clue.number) for clue in jigsaw]
    return assembled(
        cells,
        width,
        clues,
        title=as_line(" ".join(parts["title"])),
        author=as_line(" ".join(parts["setter"])),
        copyright=as_line(" ".join(parts["copyright"])),
        instructions=read_markup(" ".join([*parts["preamble"], *parts["prelude"]])),
        notes=notes,
    )


def _sections(text: str) -> dict[str, list[str]]:
    """Of the first puzzle."""
    start = re.search(r"^[ \t]*exolve-begin\b", text, re.MULTILINE)
    parts: dict[str, list[str]] = defaultdict(list)
    name = ""
    for raw in text[start.start() if start else 0 :].split("\n"):
        line = _COMMENT.sub("", printable(raw).rstrip()).strip()
        if line.startswith("exolve-end"):
            break
        if found := _SECTION.fullmatch(line):
            name, line = found[1], (found[2] or "").strip()
        parts[name] += [line] if line else []
    return parts


def _cell(letters: str, marks: str, zero_is_a_letter: bool) -> Cell:
    if letters == ".":
        return Cell("block")
    solution = "" if letters == "0" and not zero_is_a_letter else re.sub("&(.)", r"\1", letters)
    return Cell(
        solution=solution.upper(),
        given=solution.upper() if "!" in marks else "",
        circled="@" in marks,
        bar_right="|" in marks or "+" in marks,
        bar_below="_" in marks or "+" in marks,
    )


def _squares(text: str, width: int, height: int) -> Iterator[int]:
    """They are named as on a chessboard, with rows counted from the bottom."""
    for found in filter(None, map(_SQUARE.fullmatch, text.split())):
        column = ord(found[1]) - ord("a") if found[1] else int(found[3] or found[6]) - 1
        row = height - int(found[2] or found[4] or found[5])
        if 0 <= column < width and 0 <= row < height:
            yield row * width + column


def _clues(lines: list[str], direction: Direction, notes: list[str]) -> Iterator[WrittenClue]:
    for line in lines:
        if found := _CLUE.fullmatch(line):
            text = read_markup(_ANNOTATION_MARKS.sub("", _without_annotation(found[3])))
            (_, number), *onward = numbers_in(found[1] or "") or [(None, found[2])]
            yield WrittenClue(direction, number, text, found[1] if onward else "", onward)
        elif not line.startswith("---"):
            notes.append(f"left out {quoted(_without_annotation(line))}, which has no number")


def _without_annotation(text: str) -> str:
    """What follows the enumeration explains the answer. A star after it hides it too."""
    text, marker, _ = text.partition("[]")
    if marker and not text.rstrip().endswith("*"):
        return text
    numeric = list(_LENGTHS.finditer(text))
    before_answer = (each for each in numeric if text[each.end() :].lstrip().startswith("["))
    lengths = next(before_answer, numeric[-1] if numeric else None)
    if lengths is None and (worded := list(_WORDED_LENGTHS.finditer(text))):
        lengths = next((each for each in worded if each[0][1].isdigit()), worded[-1])
    if lengths is None:
        return text
    return text[: lengths.start() if lengths[0].endswith("*") else lengths.end()]
