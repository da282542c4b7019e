"""The logic puzzles' pages: the choice of a puzzle, the player, and the solver with its editor."""

from typing import Any, Literal

from fastapi import APIRouter, Request
from pydantic import Json
from starlette.responses import Response

from unpuzzle.core.budget import Budget
from unpuzzle.core.results import Results
from unpuzzle.puzzles.logic.explain.deductions import DIFFICULTIES
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.formats.layout import read_sheet
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.sheet import (
    DEFAULT_CATEGORIES,
    DEFAULT_ROWS,
    MAX_CATEGORIES,
    MAX_ROWS,
    Kind,
    require_sound,
)
from unpuzzle.puzzles.logic.reader import understand
from unpuzzle.puzzles.logic.solve.solutions import solve
from unpuzzle.puzzles.logic.words.numbers import ORDINALS
from unpuzzle.sources.logic_samples import samples
from unpuzzle.web.logic.api import LogicQuery, in_time
from unpuzzle.web.logic.editor_api import SheetFields, understood
from unpuzzle.web.logic.links import link_to, unpacked
from unpuzzle.web.pages import render
from unpuzzle.web.solvers.queries import MAX_SECONDS, Limited
from unpuzzle.web.solvers.routes import add_page

_KINDS: dict[Kind, str] = {
    "grid": "Grid",
    "houses": "Houses in a row",
    "one-correct": "One-correct list",
    "list": "Ordered list",
}
_SOURCES = {
    "kinds": _KINDS,
    "samples": samples,
    "difficulties": DIFFICULTIES,
    "places": ORDINALS,
    "usual_rows": DEFAULT_ROWS,
    "usual_categories": DEFAULT_CATEGORIES,
    "most_rows": MAX_ROWS,
    "most_categories": MAX_CATEGORIES,
    "most_seconds": MAX_SECONDS,
}

router = APIRouter(include_in_schema=False)


class EditedQuery(LogicQuery, Limited):
    first_page = 2
    methods = ("GET", "POST")
    sheet: Json[SheetFields]
    redundant: bool = False
    wanted: Literal["solutions", "steps"] = "solutions"

    def solve(self, budget: Budget) -> Results[Any]:
        puzzle = understand(self.sheet.sheet(), budget=budget)
        # The page has Stop, so it can be more patient than the command.
        if self.wanted == "steps":
            return explain(puzzle, time_limit=MAX_SECONDS, budget=budget)
        return solve(
            puzzle,
            redundant=self.redundant,
            limit=self.limit,
            time_limit=MAX_SECONDS,
            budget=budget,
        )


add_page(router, "/logic/solver", "logic/solver.html", EditedQuery, **_SOURCES)


@router.get("/logic")
async def play(request: Request, puzzle: str = "") -> Response:
    if not puzzle:
        return render(request, "logic/choose.html", 200, link_to=link_to, **_SOURCES)
    shown = await in_time(request, lambda budget: _to_play(unpacked(puzzle), budget))
    return render(request, "logic/play.html", 200, **shown)


def _to_play(text: str, budget: Budget) -> dict[str, Any]:
    """A puzzle whose clues are not all understood can still be played, without hints."""
    sheet = read_sheet(text)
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
