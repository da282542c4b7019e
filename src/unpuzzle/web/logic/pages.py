"""The logic puzzles' pages: the choice of a puzzle, the player, and the solver with its editor."""

from typing import Any

from fastapi import APIRouter, Request
from pydantic import ValidationError
from starlette.responses import Response

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError
from unpuzzle.core.results import Results
from unpuzzle.operations.declaration import LONG_TEXT, Option, argument
from unpuzzle.operations.logic import GENERATE, SOLVE
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.sheet import require_sound
from unpuzzle.puzzles.logic.reader import read_printed, understand
from unpuzzle.puzzles.logic.solve.solutions import solve
from unpuzzle.puzzles.logic.words.numbers import ORDINALS
from unpuzzle.sources.logic_samples import samples
from unpuzzle.web.logic.editor_api import SheetFields, understood
from unpuzzle.web.logic.links import path_to, unpacked
from unpuzzle.web.menu import LOGIC_SOLVER
from unpuzzle.web.pages import render
from unpuzzle.web.queries import MAX_SECONDS, describe
from unpuzzle.web.searches import in_time
from unpuzzle.web.solvers.form_page import add_page

_SOURCES: dict[str, Any] = {
    "setting": {option.name: option for option in GENERATE.options},
    "samples": samples,
    "places": ORDINALS,
    "most_seconds": MAX_SECONDS,
}

router = APIRouter(include_in_schema=False)


def _solve_sheet(
    sheet: str, redundant: bool, limit: int, budget: Budget, wanted: str = "", **_: object
) -> Results[Any]:
    try:
        puzzle = understand(SheetFields.model_validate_json(sheet).sheet(), budget=budget)
    except ValidationError as error:
        raise InputError(describe(error.errors(), {})) from None
    # The page has Stop, so it can be more patient than the command.
    if wanted == "steps":
        return explain(puzzle, time_limit=MAX_SECONDS, budget=budget)
    return solve(puzzle, redundant=redundant, limit=limit, time_limit=MAX_SECONDS, budget=budget)


_EDITED = (
    argument("sheet", "the editor's puzzle, as JSON", LONG_TEXT),
    Option("wanted", "steps, in place of solutions"),
    *(option for option in SOLVE.options if option.name in ("redundant", "limit", "time_limit")),
)
_SOLVER = SOLVE._replace(function=_solve_sheet, options=_EDITED)
add_page(router, _SOLVER, LOGIC_SOLVER, "logic/solver.html", **_SOURCES)


@router.get("/logic")
async def play(request: Request, puzzle: str = "") -> Response:
    if not puzzle:
        return render(request, "logic/choose.html", 200, path_to=path_to, **_SOURCES)
    shown = await in_time(request, lambda budget: _to_play(unpacked(puzzle), budget))
    return render(request, "logic/play.html", 200, **shown)


def _to_play(text: str, budget: Budget) -> dict[str, Any]:
    """A puzzle whose clues are not all understood can still be played, without hints."""
    sheet = read_printed(text, budget)
    require_sound(sheet)
    read = understood(sheet, budget)
    categories = Puzzle(read.kind, sheet.categories).categories
    english = {at: clue.english for at, clue in enumerate(read.clues)}
    return {
        "sheet": sheet,
        "read": read,
        "is_understood": not read.problem and not any(clue.problem for clue in read.clues),
        "puzzle": {
            "text": text,
            "title": sheet.title or "Logic puzzle",
            "kind": read.kind,
            "categories": [category._asdict() for category in categories],
            "clues": [english.get(at) or clue.text for at, clue in enumerate(sheet.clues)],
        },
    }
