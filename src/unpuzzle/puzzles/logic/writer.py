"""Writes a puzzle as text, or as a `.pzl` file."""

from contextlib import suppress

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.english.clue_reader import CUSTOMS, English
from unpuzzle.puzzles.logic.english.wording import Wording
from unpuzzle.puzzles.logic.formats.layout_writer import write_sheet
from unpuzzle.puzzles.logic.formats.notation import is_notation, simple_form, written
from unpuzzle.puzzles.logic.formats.pzl import write_pzl
from unpuzzle.puzzles.logic.model.names import is_ambiguous
from unpuzzle.puzzles.logic.model.puzzle import Clue, Puzzle
from unpuzzle.puzzles.logic.model.sheet import Written

NO_STORY = "a .pzl file has no place for the story"


def as_text(puzzle: Puzzle, *, exact: bool = True) -> str:
    """Each clue is in English, with its notation if `exact` or if the English would be misread."""
    english, wording = English(puzzle), Wording(puzzle)

    def write(clue: Clue) -> Written:
        text = wording.clue(clue.facts) if is_notation(clue.text) and clue.facts else clue.text
        with suppress(InputError):
            if not exact and english.read(text) == clue.facts and CUSTOMS.issuperset(english.met):
                return Written(text)
        return Written(text, written(puzzle, clue.facts))

    return write_sheet(puzzle.sheet()._replace(clues=tuple(map(write, puzzle.clues))))


def as_pzl(puzzle: Puzzle) -> str:
    if puzzle.kind != "one-correct":
        raise InputError("a .pzl file can hold only a one-correct list")
    rows = []
    for number, clue in enumerate(puzzle.clues, 1):
        for fact in clue.facts:
            if not (form := simple_form(puzzle, Clue("", (fact,)))):
                raise InputError(f"a .pzl file cannot hold clue {number}, {quoted(clue.text)}")
            who, relation, whom = form
            for item in (who, whom):
                if is_ambiguous(puzzle, item):
                    name = quoted(puzzle.names[item])
                    raise InputError(f"a .pzl file cannot say which {name} clue {number} means")
            rows.append((puzzle.names[who], relation, puzzle.names[whom]))
    return write_pzl(puzzle.title, puzzle.listed, rows)
