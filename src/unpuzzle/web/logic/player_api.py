"""JSON routes for playing a logic puzzle. Its page never holds the solution."""

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle
from unpuzzle.puzzles.logic.model.sheet import require_sound
from unpuzzle.puzzles.logic.reader import read_printed, read_puzzle
from unpuzzle.puzzles.logic.solve.solutions import solve
from unpuzzle.web.links import link
from unpuzzle.web.logic.editor_api import Pasted
from unpuzzle.web.logic.links import path_to
from unpuzzle.web.queries import MAX_SECONDS
from unpuzzle.web.searches import in_time

router = APIRouter(prefix="/api/logic")


class Link(BaseModel):
    link: str


class Marked(Pasted):
    marks: list[tuple[Item, Item, bool]] = Field([], description="Two items, and true for a tick")
    full: bool = Field(False, description="Give the deduction, and not only its clues")


class Hint(BaseModel):
    rule: str
    clues: list[int]
    text: str = ""
    ticks: list[tuple[Item, Item]] = []
    crosses: list[tuple[Item, Item]] = []


class Table(Pasted):
    rows: list[list[str]] = Field(description="As in a solution")


class Verdict(BaseModel):
    solved: bool


@router.post("/link")
async def link_logic_puzzle(request: Request, pasted: Pasted) -> Link:
    """The address at which a puzzle is played."""
    await in_time(request, lambda budget: require_sound(read_printed(pasted.text, budget)))
    return Link(link=link(request, path_to(pasted.text)))


@router.post("/hint")
async def hint_logic_step(request: Request, asked: Marked) -> Hint:
    """The next step from a partly filled grid. Its rule may be `mistake` or `solved`."""

    def hint(budget: Budget) -> Hint:
        puzzle = read_puzzle(asked.text, budget=budget)
        marks = {_pair(puzzle, one, other): mark for one, other, mark in asked.marks}
        for step in explain(puzzle, marks=marks, time_limit=MAX_SECONDS, budget=budget):
            given = step._asdict() if asked.full else {"rule": step.rule, "clues": step.clues}
            return Hint.model_validate(given)
        raise OutOfTime

    return await in_time(request, hint)


@router.post("/check")
async def check_logic_table(request: Request, asked: Table) -> Verdict:
    """Whether a table is the solution, and no more."""

    def check(budget: Budget) -> Verdict:
        puzzle = read_puzzle(asked.text, budget=budget)
        solutions = solve(puzzle, limit=1, time_limit=MAX_SECONDS, budget=budget)
        status = solutions.status
        if status is None:
            raise OutOfTime
        if status != "unique":
            count = "no solution" if status == "none" else "several solutions"
            raise InputError(f"your table cannot be checked: as it was read, this has {count}")
        return Verdict(solved=solutions[0].rows == asked.rows)

    return await in_time(request, check)


def _pair(puzzle: Puzzle, one: Item, other: Item) -> tuple[Item, Item]:
    low, high = sorted((one, other))
    if low < 0 or high >= len(puzzle.names) or puzzle.category_of(low) == puzzle.category_of(high):
        raise InputError(f"the grid has no cell for items {one} and {other}")
    return low, high
