"""Across Lite's .puz format."""

import struct

import puz

from unpuzzle.core.errors import InputError
from unpuzzle.core.text import encoding_of
from unpuzzle.puzzles.crossword.grid import runs
from unpuzzle.puzzles.crossword.markup import printable, read_markup
from unpuzzle.puzzles.crossword.model import Cell, Crossword, require_playable_size
from unpuzzle.puzzles.crossword.placing import WrittenClue
from unpuzzle.sources.assembly import assembled, numbered, require_few_letters, unplayable
from unpuzzle.sources.loose_json import as_line

MAGIC = b"ACROSS&DOWN"

_NO_SOLUTION = 0x0002
_MAGIC_TO_VERSION = 22
_HEADER_BYTES = 52
_UNWRITTEN = {".": Cell("block"), ":": Cell("void")}


def _with_version(data: bytes) -> bytes:
    """Some programs leave it blank."""
    at = data.index(MAGIC) + _MAGIC_TO_VERSION
    is_blank = not data[at : at + 3].strip().replace(b".", b"").isdigit()
    return data[:at] + b"1.3" + data[at + 3 :] if is_blank else data


def _load(data: bytes, notes: list[str]) -> puz.Puzzle:
    puzzle = puz.Puzzle()
    try:
        puzzle.load(_with_version(data))
    except (puz.PuzzleFormatError, struct.error, ValueError, IndexError) as error:
        cause = getattr(error, "message", "")
        # Checksums are looked at last. The title, author, copyright and clues each end in a zero.
        texts = data[len(puzzle.preamble) + _HEADER_BYTES + 2 * len(puzzle.fill) :]
        if "checksum" not in cause or texts.count(0) < 3 + len(puzzle.clues):
            is_short = not cause or "checksum" in cause or cause.startswith("could not unpack")
            cause = "it is cut short" if is_short else cause
            raise InputError(f"this .puz file is damaged: {cause}") from None
        notes.append("the file's checksum is wrong, so it was edited or damaged after it was saved")
    return puzzle


def _texts(puzzle: puz.Puzzle) -> list[str]:
    """Older files are said to be Latin-1, but programs write Windows-1252 or UTF-8 in them."""
    texts = [puzzle.title, puzzle.author, puzzle.copyright, puzzle.notes, *puzzle.clues]
    if puzzle.encoding.upper() == "UTF-8" or all(map(str.isascii, texts)):
        return texts
    written = [text.encode("latin-1") for text in texts]
    encoding = encoding_of(b"\n".join(written))
    return [each.decode(encoding, errors="ignore") for each in written]


def _why_no_solution(puzzle: puz.Puzzle, key: int | None) -> str:
    letters = set(puzzle.solution).difference(_UNWRITTEN)
    # A solution that is hidden needs no key.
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
    require_few_letters(solutions)
    return [printable(letters).upper() for letters in solutions]


def read_puz(data: bytes, key: int | None = None) -> Crossword:
    notes: list[str] = []
    puzzle = _load(data, notes)
    if puzzle.puzzletype == puz.PuzzleType.Diagramless:
        raise unplayable("a diagramless")
    require_playable_size(puzzle.width, puzzle.height)
    if not len(puzzle.fill) == len(puzzle.solution) == puzzle.width * puzzle.height:
        raise InputError("this .puz file is damaged: its grid is the wrong size")
    why_no_solution = _why_no_solution(puzzle, key)
    solutions = _solutions(puzzle)
    marks = puzzle.extensions.get(puz.Extensions.Markup, b"").ljust(len(solutions), b"\0")
    unnumbered = [
        _UNWRITTEN.get(letter)
        or Cell(
            solution=solutions[at],
            saved=letter.upper() if letter.isalnum() else "",
            circled=bool(marks[at] & puz.GridMarkup.Circled),
        )
        for at, letter in enumerate(puzzle.fill)
    ]
    cells = numbered(unnumbered, puzzle.width)
    title, author, rights, instructions, *texts = _texts(puzzle)
    found = list(runs(cells, puzzle.width))
    if len(found) > len(texts):
        raise InputError(f"this .puz file has {len(texts)} clues for {len(found)} lights")
    clues = (
        WrittenClue(direction, cells[run[0]].label, read_markup(text))
        for (direction, run), text in zip(found, texts, strict=False)
    )
    return assembled(
        cells,
        puzzle.width,
        clues,
        why_no_solution,
        title=as_line(title),
        author=as_line(author).removeprefix("By ").removeprefix("by "),
        copyright=as_line(rights),
        instructions=read_markup(instructions),
        notes=notes,
    )
