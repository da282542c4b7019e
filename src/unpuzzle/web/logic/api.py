"""The JSON routes that answer as the `logic` command does."""

from collections.abc import Callable
from typing import Any, TypeVar

from fastapi import APIRouter, Request
from pydantic import Field

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.core.results import Results, none_in_time
from unpuzzle.puzzles.logic.explain.deductions import DIFFICULTIES
from unpuzzle.puzzles.logic.explain.steps import Step, explain
from unpuzzle.puzzles.logic.generate.generator import Generated, generate
from unpuzzle.puzzles.logic.model.puzzle import Puzzle
from unpuzzle.puzzles.logic.model.sheet import DEFAULT_CATEGORIES, DEFAULT_KIND, DEFAULT_ROWS
from unpuzzle.puzzles.logic.reader import read_puzzle
from unpuzzle.puzzles.logic.solve.solutions import Solution, solve
from unpuzzle.web.solvers.queries import MAX_SECONDS, Limited, Query, Timed
from unpuzzle.web.solvers.routes import add_route

_Found = TypeVar("_Found")


async def in_time(request: Request, work: Callable[[Budget], _Found]) -> _Found:
    """Runs, as a search, slow work that has no partial results."""
    try:
        found: _Found = await request.app.state.searches.run(
            request, lambda budget: work(Budget(MAX_SECONDS, parent=budget))
        )
    except OutOfTime:
        raise InputError(f"that took longer than the limit of {MAX_SECONDS:g} seconds") from None
    return found


class LogicQuery(Query):
    def answer(self, budget: Budget) -> Results[Any]:
        """Time may run out while the clues are still being read."""
        try:
            return super().answer(Budget(MAX_SECONDS, parent=budget))
        except OutOfTime:
            return none_in_time()


class _Pasted(LogicQuery):
    methods = ("POST",)
    text: str = Field(description="The puzzle: as it is printed, or a .logic or .pzl file's text")
    one_correct: bool = Field(False, description="One item in each column is in its right row")

    def puzzle(self, budget: Budget) -> Puzzle:
        return read_puzzle(self.text, one_correct=self.one_correct, budget=budget)


class SolveQuery(_Pasted, Limited):
    """A logic puzzle's solutions, and how its clues were read."""

    redundant: bool = Field(False, description="Name the clues that are not needed")

    def solve(self, budget: Budget) -> Results[Any]:
        return solve(self.puzzle(budget), redundant=self.redundant, **self.amount(budget))


class ExplainQuery(_Pasted, Timed):
    """The steps that solve a logic puzzle, easiest first."""

    def solve(self, budget: Budget) -> Results[Any]:
        return explain(self.puzzle(budget), time_limit=self.time_limit, budget=budget)


class GenerateQuery(LogicQuery, Timed):
    """A new logic puzzle, with one solution and no spare clue."""

    kind: str = Field(DEFAULT_KIND, description="grid, houses or one-correct")
    rows: int = DEFAULT_ROWS
    categories: int = DEFAULT_CATEGORIES
    difficulty: str | None = Field(None, description=f"Any of {', '.join(DIFFICULTIES)}")
    seed: int | None = None

    def solve(self, budget: Budget) -> Results[Any]:
        asked: dict[str, Any] = self.model_dump() | {"difficulty": self.difficulty or None}
        return generate(**asked, budget=budget)


router = APIRouter()
add_route(router, "logic/solve", SolveQuery, Solution)
add_route(router, "logic/explain", ExplainQuery, Step)
add_route(router, "logic/generate", GenerateQuery, Generated)
