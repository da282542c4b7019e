"""`unpuzzle crossword`, which prints the grid above the clues."""

from argparse import Namespace
from collections.abc import Iterator
from typing import cast

from unpuzzle.cli import output
from unpuzzle.cli.arguments import Parser
from unpuzzle.cli.inputs import run
from unpuzzle.operations.crossword import SHOW, Clues
from unpuzzle.puzzles.crossword.markup import plain
from unpuzzle.puzzles.crossword.plain_text import grid_lines


def add_arguments(parser: Parser) -> None:
    parser.add_argument("action", choices=["show"], help=SHOW.summary)
    parser.offer(SHOW, _act)


def _act(arguments: Namespace) -> int:
    clues = cast(Clues, run(arguments))
    return output.show_lines(clues, arguments, _lines(clues, arguments.solutions))


def _lines(clues: Clues, solutions: bool) -> Iterator[str]:
    crossword = clues.crossword
    byline = ", ".join(filter(None, (crossword.author, crossword.date)))
    yield from filter(None, (crossword.title, byline, plain(crossword.instructions)))
    yield ""
    yield from grid_lines(crossword, solutions=solutions)
    listed = list(clues)
    for heading, positions in crossword.clue_lists().items():
        yield from ("", heading)
        for position in positions:
            light, clue = crossword.lights[position], listed[position]
            answer = f"  {clue.answer}" if clue.answer else ""
            yield f"{light.label or light.number:>3}  {clue.text or '(no clue)'}{answer}"
