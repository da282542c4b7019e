"""Exolve's format (github.com/viresh-ratnakar/exolve), alone or within a web page."""

import re
from collections.abc import Iterator
from dataclasses import replace

from unpuzzle.puzzles.crossword.markup import printable, read_markup
from unpuzzle.puzzles.crossword.model import Cell, Crossword
from unpuzzle.sources.assembly import assembled, flattened, numbered, read_side, unplayable
from unpuzzle.sources.exolve_clues import Section, read_clues, squares
from unpuzzle.sources.exolve_endings import without_stray_annotation
from unpuzzle.sources.loose_json import as_line
from unpuzzle.sources.spoilers import Line, left_out

# A blog may show the puzzle as text, with a tag at the end of each line.
_SHOWN_AS_HTML = re.compile(r"exolve-(?:begin|grid:) ?<(?:br|BR)\b")
START = re.compile(
    rf"^[ \t]*exolve-(?:begin\b|width[ \t]*:)|{_SHOWN_AS_HTML.pattern}", re.MULTILINE
)

_BREAK = re.compile(r"<br ?/?>\n?", re.IGNORECASE)
_BEGIN = re.compile(r"^[ \t]*exolve-begin\b", re.MULTILINE)
_END = re.compile(r"^[ \t]*exolve-end", re.MULTILINE)
# If a misspelt name were missed, its section's answers would run on in the section above.
_SECTION = re.compile(
    r"exolve(?:-|[_ \u2010-\u2014](?=[\w-]{1,40}:))([a-z0-9-]++)[ \t]*+(?::(.*))?", re.IGNORECASE
)
# In words, "C# perhaps" is no comment.
_COMMENT = re.compile(r"(?<!\S)#(?:\s.*)?$", re.DOTALL)
_TIGHT_COMMENT = re.compile(r"#(?: .*)?$", re.DOTALL)
_NOT_WORDS = ("width", "height", "grid", "option")
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|$)", re.DOTALL)
# Numbers in braces name a cell's decorations, which are dropped.
_MARKS = r"((?:[\s|_+@*!~]|\{\d[\d, ]*+\})*)"
_CELL = re.compile(rf"(&.|[^\s|_+@*!~]){_MARKS}")
_REBUS_CELL = re.compile(rf"(\.|(?>(?:&.|(?!\{{\d)[^\s|_+@*!~.])+)){_MARKS}")


def read_exolve(text: str) -> Crossword:
    if _SHOWN_AS_HTML.search(text):
        text = _BREAK.sub("\n", text).replace("&nbsp;", " ")
    sections = list(_sections(text))

    def lines(*names: str) -> list[str]:
        return [line.text for each in sections if each.name in names for line in each.all_lines]

    def value(name: str) -> str:
        return next(iter(lines(name)), "")

    for name, kind in (("3d", "a three-dimensional"), ("reversals", "a reversed-light")):
        if any(section.name == name for section in sections):
            raise unplayable(kind)
    width, height = (read_side(side, value(side)) for side in ("width", "height"))
    cells = _cells(lines("grid"), " ".join(lines("option")), width, height)
    for at in set(squares(" ".join(lines("colour", "color")), width, height)):
        cells[at] = replace(cells[at], shaded=True)
    clues, unplaced = read_clues(sections, cells, width)
    used = {clue.number for clue in clues if clue.start is None}
    for clue in clues:
        if clue.start is not None and cells[clue.start].label not in used:
            cells[clue.start] = replace(cells[clue.start], label=clue.number)
            used.add(clue.number)
    preamble = map(without_stray_annotation, lines("preamble", "prelude"))
    return assembled(
        cells,
        width,
        clues,
        title=as_line(value("title")),
        author=as_line(value("setter")),
        copyright=as_line(value("copyright")),
        instructions=read_markup(_HTML_COMMENT.sub("", " ".join(preamble))),
        notes=left_out(unplaced),
    )


def first_puzzle(page: str) -> str:
    start, end = _bounds(page)
    return page[start:end]


def _bounds(text: str) -> tuple[int, int]:
    start = found.start() if (found := _BEGIN.search(text)) else 0
    return start, found.start() if (found := _END.search(text, start)) else len(text)


def _sections(text: str) -> Iterator[Section]:
    """Of the first puzzle."""
    start, end = _bounds(text)
    section = Section("", Line(0, ""), [])
    for number, raw in enumerate(text[start:end].split("\n"), text.count("\n", 0, start) + 1):
        line = printable(raw).strip()
        if found := _SECTION.fullmatch(_TIGHT_COMMENT.sub("", line).strip()):
            yield section
            name = found[1].lower()
            value = _uncommented(line.partition(":")[2] if found[2] else "", name)
            section = Section(name, Line(number, value), [])
        elif line := _uncommented(line, section.name):
            section.lines.append(Line(number, line))
    yield section


def _uncommented(line: str, section: str) -> str:
    if section in ("across", "down", "nodir"):
        line = _HTML_COMMENT.sub("", line)
    return (_TIGHT_COMMENT if section in _NOT_WORDS else _COMMENT).sub("", line).strip()


def _cells(lines: list[str], options: str, width: int, height: int) -> list[Cell]:
    pattern = _REBUS_CELL if "rebus-cells" in options else _CELL
    written = [pattern.findall(line) for line in lines]
    if any("*" in marks for row in written for _, marks in row):
        raise unplayable("a diagramless")
    has_letters = any(letters not in ".0" for row in written for letters, _ in row)
    digits = has_letters and "allow-digits" in options
    rows = [[_cell(letters, marks, digits) for letters, marks in row] for row in written]
    all_marks = (marks for row in written for _, marks in row)
    unnumbered = (at for at, marks in enumerate(all_marks) if "~" in marks)
    return numbered(flattened(rows, width, height), width, unnumbered)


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
