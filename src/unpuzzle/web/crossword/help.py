"""Hints and explanations for a crossword's clues, as parts of its page."""

from functools import partial
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, worded
from unpuzzle.puzzles.crossword.model import MAX_SIDE, Crossword
from unpuzzle.puzzles.cryptic.explain.hints import HINTS
from unpuzzle.puzzles.cryptic.grid.light_help import Help, explanation_for, hint_for
from unpuzzle.web.crossword.api import TheShelf
from unpuzzle.web.crossword.view import CellLetter
from unpuzzle.web.pages import render
from unpuzzle.web.searches import in_time

router = APIRouter(prefix="/crosswords", include_in_schema=False)


class Asking(BaseModel):
    """With no `hint` it asks for an explanation, and with no `light` for all of them.

    The setter's hints, if there are any, are counted before the solver's.
    """

    light: int | None = Field(None, ge=0)
    hint: int | None = Field(None, ge=1)
    letters: list[CellLetter] = Field([], max_length=MAX_SIDE * MAX_SIDE)


@router.post("/{name}/help")
async def help_with(request: Request, name: str, asking: Asking, shelf: TheShelf) -> Response:
    crossword = (await run_in_threadpool(shelf.get, name)).crossword
    helps = await in_time(request, partial(_helps, crossword, asking))
    setters = 0 if asking.light is None else len(crossword.hints_for(asking.light))
    counts: dict[str, Any] = {"setters": setters, "last": setters + len(HINTS)}
    return render(request, "crossword/help.html", helps=helps, asking=asking, **counts)


def _helps(crossword: Crossword, asking: Asking, budget: Budget) -> list[Help]:
    lights = range(len(crossword.lights))
    if asking.light is not None and asking.light not in lights:
        raise InputError(f"the crossword has no light {asking.light}")
    written = {each.cell: each.letter for each in asking.letters}
    inked = {each.cell: each.letter for each in asking.letters if not each.pencil}
    wanted = lights if asking.light is None else [asking.light]
    helps = []
    for lead in dict.fromkeys(crossword.group_of(at)[0] for at in wanted):
        budget.check()
        if asking.hint is None:
            found = explanation_for(crossword, lead, written, budget)
        else:
            found = hint_for(crossword, lead, asking.hint, inked, budget)
        helps.append(found._replace(note=worded(found.note)))
    return helps
