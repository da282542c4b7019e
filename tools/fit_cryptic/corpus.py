"""Reads solved clues from a file of JSON Lines, or from a folder of crosswords."""

import gzip
import json
import zlib
from collections.abc import Iterator
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from tools.fit_cryptic.cases import Solved
from unpuzzle.core.errors import InputError
from unpuzzle.core.text import decode_text
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Crossword
from unpuzzle.puzzles.enumeration import split_clue
from unpuzzle.sources.crossword_file import parse_crossword


class Corpus(NamedTuple):
    clues: list[Solved]
    checksum: str  # a file's SHA-256, or that of the sorted SHA-256s of a folder's crosswords


def read_corpus(path: Path) -> Corpus:
    return _from_folder(path) if path.is_dir() else _from_lines(path)


def _from_lines(path: Path) -> Corpus:
    data = path.read_bytes()
    try:
        plain = gzip.decompress(data) if path.suffix.lower() == ".gz" else data
    except (gzip.BadGzipFile, EOFError, zlib.error) as error:
        raise InputError(f"{path} cannot be unpacked: {error}") from None
    clues = []
    for number, line in enumerate(decode_text(plain, str(path), None).content.split("\n"), 1):
        try:
            clues += [_solved(json.loads(line))] if line.strip() else []
        except ValueError as error:
            raise InputError(f"line {number} of {path} is not a solved clue: {error}") from None
    return Corpus(clues, sha256(data).hexdigest())


def _solved(row: object) -> Solved:
    match row:
        case {"clue": str(clue), "answer": str(answer), "puzzle": int(puzzle), **others}:
            direction = str(others.get("direction")).lower()
            return Solved(clue, answer, direction if direction in DIRECTIONS else None, puzzle)
    raise ValueError('it needs a "clue", an "answer" and a "puzzle" number')


def _from_folder(folder: Path) -> Corpus:
    """Puzzles are numbered in the order of their checksums, so the files' names do not matter."""
    found = {}
    for path in sorted(filter(Path.is_file, folder.rglob("*"))):
        if any(part.startswith(".") for part in path.relative_to(folder).parts):
            continue
        try:
            data = path.read_bytes()
            if not (clues := list(_clues_in(parse_crossword(data, "it")))):
                raise InputError("it has no solution")
            found[sha256(data).hexdigest()] = clues
        except InputError as error:
            print(f"passed over {path}: {error}")
    # A puzzle that was saved in two formats would be both fitted on and judged on.
    puzzles = {frozenset(each[1:] for each in found[key]): found[key] for key in sorted(found)}
    solved = [Solved(*each, n) for n, puzzle in enumerate(puzzles.values()) for each in puzzle]
    return Corpus(solved, sha256("".join(sorted(found)).encode()).hexdigest())


def _clues_in(crossword: Crossword) -> Iterator[tuple[str, str, str]]:
    """Each clue with its whole answer and its direction."""
    for position, light in enumerate(crossword.lights if not crossword.why_no_solution else ()):
        letters = [crossword.cells[at].solution for at in crossword.answer_cells(position)]
        if crossword.group_of(position)[0] == position and letters and all(letters):
            answer = "".join(letters)
            clue = light.text if split_clue(light.text)[1] else f"{light.text} ({len(answer)})"
            yield clue, answer, light.direction
