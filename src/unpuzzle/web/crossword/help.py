"""Hints and explanations for a crossword's clues, as parts of its page."""

from functools import partial
from typing import Any, NamedTuple

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, require_between, worded
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.crossword.markup import Marked
from unpuzzle.puzzles.crossword.model import MAX_SIDE, Cell, Crossword, Light
from unpuzzle.puzzles.cryptic.hints import HINTS
from unpuzzle.puzzles.cryptic.solver import solve_cryptic
from unpuzzle.puzzles.enumeration import split_clue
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


class Help(NamedTuple):
    light: Light
    result: Any = None
    note: str = ""
    setters_hint: Marked = ()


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
    wanted = lights if asking.light is None else [asking.light]
    written = {each.cell: each for each in asking.letters}
    helps = []
    for lead in dict.fromkeys(crossword.group_of(at)[0] for at in wanted):
        budget.check()
        setters = crossword.hints_for(lead) if asking.light is not None else []
        if asking.hint is not None:
            require_between("hint", asking.hint, 1, len(setters) + len(HINTS))
            if asking.hint <= len(setters):
                return [Help(crossword.lights[lead], setters_hint=setters[asking.hint - 1])]
        try:
            level = asking.hint and asking.hint - len(setters)
            helps.append(_help(crossword, lead, level, written, budget))
        except InputError as error:
            helps.append(Help(crossword.lights[lead], note=worded(str(error))))
    return helps


def _help(
    crossword: Crossword,
    lead: int,
    hint: int | None,
    written: dict[int, CellLetter],
    budget: Budget,
) -> Help:
    light, places = crossword.lights[lead], crossword.answer_cells(lead)
    cells = [crossword.cells[at] for at in places]
    guesses = [written[at].letter if at in written else "" for at in places]
    has_solution = not crossword.why_no_solution and all(cell.solution for cell in cells)
    if hint is None and not all(guesses):
        return Help(light, note="fill in this answer, or reveal it, to have it explained")
    if hint is None and has_solution and not all(map(Cell.accepts, cells, guesses)):
        return Help(light, note="that is not the answer, so there is nothing to explain yet")
    known: dict[str, Any]
    note = ""
    if has_solution or hint is None:
        answer = letters_of("".join([cell.solution for cell in cells] if has_solution else guesses))
        if not (answer.isascii() and answer):
            return Help(light, note="only an answer in English letters can be explained")
        known, size = {"answer": answer}, len(answer)
    else:
        inked = {at: letters_of(each.letter)[:1] for at, each in written.items() if not each.pencil}
        pattern = "".join(inked.get(at) or "?" for at in places)
        known, size = {"pattern": pattern}, len(pattern)
        if pattern.strip("?"):
            note = "this puzzle has no solution, so your inked letters were taken as right"
    shape = split_clue(light.text)[1]
    # A rebus, or a slip in the file, can leave the enumeration at odds with the grid.
    lengths = None if shape and shape.letters == size else size
    results = solve_cryptic(
        light.text, hint=hint, lengths=lengths, direction=light.direction, budget=budget, **known
    )
    return Help(light, results[0], note) if results else Help(light, note="the time ran out")
