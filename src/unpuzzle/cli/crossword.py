"""`unpuzzle crossword`."""

from argparse import Namespace
from collections.abc import Iterator
from typing import NamedTuple

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser, add_encoding_option, add_json_option
from unpuzzle.puzzles.crossword.markup import plain
from unpuzzle.puzzles.crossword.model import DIRECTIONS, Crossword
from unpuzzle.puzzles.crossword.plain_text import grid_lines
from unpuzzle.store.opening import read_crossword


class Clue(NamedTuple):
    text: str
    number: int | str
    direction: str
    lengths: str
    answer: str | None


def add_arguments(parser: Parser) -> None:
    parser.add_argument("action", choices=["show"], help="print the grid and the clues")
    parser.add_argument(
        "source",
        metavar="FILE_OR_PATH",
        help="a Guardian JSON, .puz or .ipuz file; a Guardian path like cryptic/29963; or sample",
    )
    parser.add_argument("--solutions", action="store_true", help="give the answers too")
    parser.add_argument("--key", type=int, help="the four digits that unlock a .puz solution")
    add_encoding_option(parser)
    add_json_option(parser)


def run(arguments: Namespace) -> int:
    crossword = read_crossword(arguments.source, key=arguments.key, encoding=arguments.encoding)
    notes = list(crossword.notes)
    if arguments.solutions and crossword.why_no_solution:
        notes.append(f"there are no answers to give: {crossword.why_no_solution}")
    clues = [
        Clue(
            light.text,
            int(light.number)
            if light.number.isdecimal() and len(light.number) < 9
            else light.number,
            light.direction,
            crossword.lengths(position),
            crossword.solution_of(light) if arguments.solutions else None,
        )
        for position, light in enumerate(crossword.lights)
    ]
    return output.show_all(clues, arguments, notes, _lines(crossword, clues, arguments.solutions))


def _lines(crossword: Crossword, clues: list[Clue], solutions: bool) -> Iterator[str]:
    byline = ", ".join(filter(None, (crossword.author, crossword.date)))
    yield from filter(None, (crossword.title, byline, plain(crossword.instructions)))
    yield ""
    yield from grid_lines(crossword, solutions=solutions)
    for direction in DIRECTIONS:
        yield from ("", direction.capitalize())
        for light, clue in zip(crossword.lights, clues, strict=True):
            if light.direction == direction:
                answer = f"  {clue.answer}" if clue.answer else ""
                yield f"{light.label or light.number:>3}  {clue.text or '(no clue)'}{answer}"
