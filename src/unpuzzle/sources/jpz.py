"""Crossword Compiler's XML, which a .jpz file holds."""

import html
import re
from collections.abc import Iterator
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.crossword.markup import Marked, plain, printable, read_markup
from unpuzzle.puzzles.crossword.model import Cell, Crossword, Direction, require_playable_size
from unpuzzle.puzzles.crossword.placing import WrittenClue, direction_of, numbers_in, with_lengths
from unpuzzle.sources.assembly import assembled, read_side, unplayable, with_bars
from unpuzzle.sources.loose_json import as_number, as_text

# Crossword Compiler's web export holds the XML as a string in a script.
SCRIPT = re.compile(
    r"""\bCrosswordPuzzleData\s*+=\s*+("(?:[^"\\]++|\\.)*+"|'(?:[^'\\]++|\\.)*+')""", re.DOTALL
)
START = re.compile(r"<(?:\w{1,20}:)?rectangular-puzzle\b|\bCrosswordPuzzleData\s*+=")

_OTHER_KINDS = {"acrostic": "an acrostic", "coded": "a coded", "sudoku": "a sudoku"}
_OTHER_KINDS |= {"kakuro": "a kakuro", "word-search": "a wordsearch"}
_STYLES = ("i", "em", "b", "strong", "sub", "sup", "br", "p", "div")
_SIDES = {"top": "T", "right": "R", "bottom": "B", "left": "L"}
_ENTITY = re.compile(r"&(?!(?:amp|lt|gt|quot|apos);)(\w{2,31};)")
_SPOILERS = ("answer", "citation", "explanation", "hint", "solution")
_ESCAPE = re.compile(r"\\(u[0-9a-fA-F]{4}|x[0-9a-fA-F]{2}|.)", re.DOTALL)
_ESCAPED = {"n": "\n", "r": "\r", "t": "\t", "\n": ""}
# An old XWord wrote a tag with no name before its colon.
_STRAY_TAG = re.compile(r"</?:[^<>]*+>")
_BARE_AMPERSAND = re.compile(r"&(?!#?\w{1,31};)")
_DEEPEST = 50


class Grid(NamedTuple):
    width: int
    height: int
    cells: list[Cell]  # row by row


def read_jpz_grid(text: str) -> Grid:
    """The cells alone, of a crossword or of a coded puzzle, which has numbers and no clues."""
    return _grid(_body(_puzzle_in(text), "crossword", "coded"))


def read_jpz(text: str) -> Crossword:
    puzzle = _puzzle_in(text)
    body = _body(puzzle, "crossword")
    width, height, cells = _grid(body)
    words = {
        word.get("id"): tuple(
            at
            for part in (word, *word.iterfind("{*}cells"))
            for at in _places(part, width, height)
            if cells[at].kind == "letter"
        )
        for word in body.iterfind("{*}word")
    }

    def marked(path: str) -> Marked:
        return read_markup("".join(map(_as_html, puzzle.findall(path))))

    return assembled(
        cells,
        width,
        _clues(body, words),
        words=set(words.values()) or None,
        title=plain(marked("{*}metadata/{*}title")),
        author=plain(marked("{*}metadata/{*}creator")).removeprefix("By ").removeprefix("by "),
        copyright=plain(marked("{*}metadata/{*}copyright")),
        instructions=marked("{*}instructions") or marked("{*}metadata/{*}description"),
    )


def _puzzle_in(text: str) -> Element:
    if script := SCRIPT.search(text):
        text = _unescaped(script[1][1:-1])
    # A few lines of these can stand for gigabytes, and no setter's program writes any.
    if "<!ENTITY" in text:
        raise InputError("this .jpz file declares XML entities, which are not read")
    # Some programs write HTML's names for characters, which XML lacks.
    text = _ENTITY.sub(lambda found: html.escape(html.unescape(found[0])), text.strip())
    try:
        root = _parsed(text)
    except (ElementTree.ParseError, ValueError) as error:
        raise InputError(f"this .jpz file is damaged: {error}") from None
    found = root.find(".//{*}rectangular-puzzle")
    return root if found is None else found


def _unescaped(string: str) -> str:
    def meant(found: re.Match[str]) -> str:
        code = found[1][1:]
        return chr(int(code, 16)) if code else _ESCAPED.get(found[1], found[1])

    # A script writes a rare character as two halves.
    halves = _ESCAPE.sub(meant, string).encode("utf-16", "surrogatepass")
    return halves.decode("utf-16", "replace")


def _parsed(text: str) -> Element:
    try:
        return ElementTree.fromstring(text)
    except ElementTree.ParseError:
        mended = _BARE_AMPERSAND.sub("&amp;", _STRAY_TAG.sub("", printable(text)))
        return ElementTree.fromstring(mended)


def _body(puzzle: Element, *wanted: str) -> Element:
    for tag in wanted:
        if (body := puzzle.find(f"{{*}}{tag}/{{*}}grid/..")) is not None:
            return body
    kinds = (kind for tag, kind in _OTHER_KINDS.items() if puzzle.findall(f"{{*}}{tag}"))
    raise unplayable(next(kinds, "an unknown kind of"))


def _grid(body: Element) -> Grid:
    grid = body.findall("{*}grid")[0]
    width, height = (read_side(side, grid.get(side, "")) for side in ("width", "height"))
    require_playable_size(width, height)
    cells, sides = [Cell("void")] * (width * height), [""] * (width * height)
    for each in grid.iterfind("{*}cell"):
        for at in _places(each, width, height)[:1]:
            cells[at] = _cell(each)
            sides[at] = "".join(
                mark for side, mark in _SIDES.items() if _is_on(each, f"{side}-bar")
            )
    return Grid(width, height, with_bars(cells, width, sides))


def _is_on(element: Element, name: str) -> bool:
    return element.get(name, "").lower() in ("true", "1")


def _cell(element: Element) -> Cell:
    kind = element.get("type", "letter").lower()
    if kind == "clue" and element.find("{*}clue") is not None:
        raise unplayable("an arrowword")
    if kind in ("block", "void"):
        return Cell("block" if kind == "block" else "void")
    solution, saved = (as_text(element.get(name)).upper() for name in ("solution", "solve-state"))
    return Cell(
        label=as_text(element.get("number")),
        solution=solution,
        given=solution if kind == "clue" or _is_on(element, "hint") else "",
        saved=saved,
        circled=bool(element.get("background-shape")),
        shaded=element.get("background-color", "#FFFFFF").upper() not in ("#FFFFFF", ""),
    )


def _places(element: Element, width: int, height: int) -> list[int]:
    """`x` and `y` count from 1, and either may be a range: `2-6`."""

    def along(name: str, size: int) -> range:
        first, _, last = element.get(name, "").partition("-")
        start, end = as_number(first), as_number(last or first)
        step = 1 if start <= end else -1
        is_within = min(start, end) >= 1 and max(start, end) <= size
        return range(start - 1, end - 1 + step, step) if is_within else range(0)

    columns, rows = along("x", width), along("y", height)
    is_a_line = min(len(columns), len(rows)) == 1
    return [y * width + x for y in rows for x in columns] if is_a_line else []


def _clues(body: Element, words: dict[str | None, tuple[int, ...]]) -> Iterator[WrittenClue]:
    for listed in body.iterfind("{*}clues"):
        heading = "".join(map(_as_html, listed.findall("{*}title"))).lower()
        named = {word for word in ("across", "down", "vertic") if word in heading}
        for clue in listed.iterfind("{*}clue"):
            # "See 1" names the whole answer's word, and not its own part of it.
            is_link = clue.get("is-link", "false").lower() not in ("false", "0")
            places = () if is_link else words.get(clue.get("word"), ())
            label = as_text(clue.get("number"))
            numbers = numbers_in(label) if re.search("[,/&]", label) else []
            (_, number), *onward = numbers or [(None, label)]
            text = with_lengths(_as_html(clue), "" if is_link else as_text(clue.get("format")))
            direction = _direction(named, places)
            yield WrittenClue(direction, number, text, label if onward else "", onward, places)


def _direction(named: set[str], places: tuple[int, ...]) -> Direction:
    """The heading may be in any language, or stand over clues of both kinds."""
    if len(places) > 1 and ("across" in named) == ("down" in named):
        return direction_of(places)
    return "down" if named & {"down", "vertic"} else "across"


def _as_html(element: Element, depth: int = 0) -> str:
    pieces = [html.escape(element.text or "")]
    for child in element if depth < _DEEPEST else ():
        tag, inner = child.tag.rpartition("}")[2].lower(), _as_html(child, depth + 1)
        inner = "" if tag in _SPOILERS else inner
        styled = "<br>" if tag == "br" else f"<{tag}>{inner}</{tag}>"
        pieces += [styled if tag in _STYLES else inner, html.escape(child.tail or "")]
    return "".join(pieces)
