"""Across Lite's .puz format."""

import struct

import puz

from unpuzzle.core.errors import InputError
from unpuzzle.puzzles.crossword.grid import (
    across_first,
    join_cross_references,
    runs,
    unclued_lights,
)
from unpuzzle.puzzles.crossword.markup import printable, read_markup
from unpuzzle.puzzles.crossword.model import (
    MAX_CELL_LETTERS,
    Cell,
    Crossword,
    Light,
    require_playable_size,
)
from unpuzzle.sources.loose_json import as_line

MAGIC = b"ACROSS&DOWN"

_NO_SOLUTION = 0x0002


def _load(data: bytes) -> puz.Puzzle:
    try:
        return puz.load(data)
    except (puz.PuzzleFormatError, struct.error, ValueError, IndexError) as error:
        cause = getattr(error, "message", "")
        if not cause or cause.startswith("could not unpack"):
            cause = "it is cut short"
        raise InputError(f"this .puz file is damaged: {cause}") from None


def _text(puzzle: puz.Puzzle, text: str) -> str:
    """Older files are said to be Latin-1, but were written on Windows, with its curly quotes."""
    if puzzle.encoding.upper() == "UTF-8":
        return text
    return text.encode("latin-1").decode("cp1252", errors="ignore")


def _why_no_solution(puzzle: puz.Puzzle, key: int | None) -> str:
    letters = set(puzzle.solution) - {"."}
    # Publishers hide a prize puzzle's solution by filling it with one letter.
    if puzzle.solution_state == _NO_SOLUTION or "-" in letters or letters == {"X"}:
        return "the file has no solution"
    if not puzzle.is_solution_locked():
        return ""
    if key is None:
        return "the solution is locked; open the file with its four-digit key to unlock it"
    if not puzzle.unlock_solution(key):
        raise InputError(f"{key} is not the key to this puzzle's solution")
    return ""


def _solutions(puzzle: puz.Puzzle) -> list[str]:
    solutions = list(puzzle.solution)
    try:
        if puzzle.has_rebus():
            rebus = puzzle.rebus()
            for at in rebus.get_rebus_squares():
                solutions[at] = rebus.get_rebus_solution(at) or solutions[at]
    except (KeyError, ValueError, IndexError):
        raise InputError("this .puz file is damaged: its rebus table is wrong") from None
    return [printable(letters).upper()[:MAX_CELL_LETTERS] for letters in solutions]


def read_puz(data: bytes, key: int | None = None) -> Crossword:
    puzzle = _load(data)
    if puzzle.puzzletype == puz.PuzzleType.Diagramless or ":" in puzzle.fill:
        raise InputError("this is a diagramless puzzle, which cannot be played here")
    require_playable_size(puzzle.width, puzzle.height)
    if not len(puzzle.fill) == len(puzzle.solution) == puzzle.width * puzzle.height:
        raise InputError("this .puz file is damaged: its grid is the wrong size")
    why_no_solution = _why_no_solution(puzzle, key)
    solutions = _solutions(puzzle)
    marks = puzzle.extensions.get(puz.Extensions.Markup, b"").ljust(len(solutions), b"\0")

    shape = [Cell("block" if letter == "." else "letter") for letter in puzzle.fill]
    found = list(runs(shape, puzzle.width))
    if len(found) > len(puzzle.clues):
        raise InputError(f"this .puz file has {len(puzzle.clues)} clues for {len(found)} lights")
    starts = dict.fromkeys(run[0] for _, run in found)
    labels = {start: str(number) for number, start in enumerate(starts, 1)}
    cells = [
        Cell(
            label=labels.get(at, ""),
            solution="" if why_no_solution else solutions[at],
            saved=letter.upper() if letter.isalnum() else "",
            circled=bool(marks[at] & puz.GridMarkup.Circled),
        )
        if letter != "."
        else Cell("block")
        for at, letter in enumerate(puzzle.fill)
    ]
    lights = [
        Light(labels[run[0]], direction, run, read_markup(_text(puzzle, clue)))
        for (direction, run), clue in zip(found, puzzle.clues, strict=False)
    ]
    lights += unclued_lights(cells, puzzle.width, lights)
    return Crossword(
        puzzle.width,
        puzzle.height,
        tuple(cells),
        join_cross_references(across_first(lights)),
        title=as_line(_text(puzzle, puzzle.title)),
        author=as_line(_text(puzzle, puzzle.author)).removeprefix("By ").removeprefix("by "),
        copyright=as_line(_text(puzzle, puzzle.copyright)),
        instructions=read_markup(_text(puzzle, puzzle.notes)),
        why_no_solution=why_no_solution,
    )
