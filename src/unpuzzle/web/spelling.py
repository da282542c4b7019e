"""The Check page, and its JSON route."""

from typing import Any

from fastapi import APIRouter

from unpuzzle.core.budget import Budget
from unpuzzle.core.results import Results
from unpuzzle.puzzles.spelling import Spelling, check
from unpuzzle.web.queries import Search
from unpuzzle.web.solvers import add_page, add_route


class CheckQuery(Search):
    """Whether a word or phrase is `listed`; if not, the nearest spellings."""

    word: str

    def solve(self, budget: Budget) -> Results[Any]:
        return check(self.word, **self.options(budget))


router = APIRouter()
add_route(router, "check", CheckQuery, Spelling)
add_page(router, "/check", "check.html", CheckQuery)
