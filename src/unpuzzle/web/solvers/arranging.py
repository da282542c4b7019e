"""The Permute and Evolve pages, which show their methods at work."""

import asyncio
import json
import time
from collections import deque
from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Annotated, Any, NamedTuple

import fastapi
from fastapi import APIRouter, Request
from pydantic import PrivateAttr
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import StreamingResponse

from unpuzzle.core.budget import Budget
from unpuzzle.core.results import Results, fields_of
from unpuzzle.puzzles.evolve import Evolution, Evolved, evolve
from unpuzzle.puzzles.permute import METHODS, Arrangement, permute, places_for, symbols_of
from unpuzzle.puzzles.rack import tile_value
from unpuzzle.web.solvers.queries import MAX_SECONDS, InDictionary, Limited, Search
from unpuzzle.web.solvers.routes import add_page, add_route

_MOST_WOVEN = 5
_TIMED_LETTERS = 40_000
_FRAME_SECONDS = 0.04
_MOST_PER_FRAME = 60


class Timing(NamedTuple):
    method: str
    arrangements: int
    milliseconds: float


class PermuteQuery(Limited):
    """The distinct arrangements of some letters."""

    first_page = 40
    letters: str
    method: str = "recursive"
    subsets: bool = False

    def solve(self, budget: Budget) -> Results[Any]:
        return permute(
            self.letters, method=self.method, subsets=self.subsets, **self.amount(budget)
        )


class ExplainedPermuteQuery(PermuteQuery):
    _timings: list[Timing] = PrivateAttr([])

    def solve(self, budget: Budget) -> Results[Any]:
        results = super().solve(budget)
        symbols = symbols_of(self.letters)
        for name, arrange in METHODS.items():
            start = time.perf_counter()
            made = deque(enumerate(islice(arrange(symbols), _TIMED_LETTERS // len(symbols)), 1), 1)
            self._timings.append(Timing(name, made[0][0], 1000 * (time.perf_counter() - start)))
        return results

    def timings(self) -> list[Timing]:
        return self._timings

    def weaving(self) -> Iterator[tuple[str, list[tuple[str, str]]]]:
        """Each of the first few letters, and what stands before and after it in each place."""
        made = [""]
        for letter in symbols_of(self.letters)[:_MOST_WOVEN]:
            places = [(each[:at], each[at:]) for each in made for at in places_for(letter, each)]
            yield letter, places
            made = [before + letter + after for before, after in places]


class Breeding(InDictionary):
    letters: str
    continuous: bool = False
    fitness: str = "word"
    seed: int | None = None


class EvolveQuery(Breeding, Search):
    """Words bred from the letters by a genetic algorithm."""

    def solve(self, budget: Budget) -> Results[Any]:
        return evolve(
            self.letters,
            continuous=self.continuous,
            fitness=self.fitness,
            seed=self.seed,
            **self.options(budget),
        )


router = APIRouter()
add_route(router, "permute", PermuteQuery, Arrangement)
add_page(router, "/permute", "finders/permute.html", ExplainedPermuteQuery)
add_route(router, "evolve", EvolveQuery, Evolved)
add_page(router, "/evolve", "finders/evolve.html", EvolveQuery)


@router.get("/api/evolve/live", response_class=StreamingResponse)
async def evolve_live(request: Request, query: Annotated[Breeding, fastapi.Query()]) -> Any:
    """A run, slowed down to be watched: a line of JSON for each frame, and last, `stopped`."""
    run = await run_in_threadpool(
        Evolution, query.letters, query.fitness, query.continuous, query.seed, **query.words()
    )

    async def lines() -> AsyncIterator[str]:
        frames = _frames(run)
        ending: dict[str, Any] = {"stopped": None, "notes": run.notes}
        try:
            async with request.app.state.searches.turn() as own:
                budget = Budget(MAX_SECONDS, parent=own)
                while frame := await run_in_threadpool(next, frames, None):
                    yield json.dumps(frame) + "\n"
                    await asyncio.sleep(_FRAME_SECONDS)
                    if budget.spent:
                        ending["stopped"] = "time"
                        break
        except HTTPException as refusal:
            ending = {"error": refusal.detail}
        yield json.dumps(ending) + "\n"

    return StreamingResponse(lines(), media_type="application/x-ndjson")


def _frames(run: Evolution) -> Iterator[dict[str, Any]]:
    """One generation at first, and more and more of them as a run goes on."""
    generations = iter(run)
    size = 1
    while steps := list(islice(generations, size)):
        last = steps[-1][0]
        found = [find for _, finds in steps for find in finds]
        # A word is not always the most word-like arrangement, but it is the one to show.
        best = (
            run.folded(found[-1])
            if found
            else run.spelled(last.ranked[0][1] if last.ranked else b"")
        )
        fitnesses = [fitness for fitness, _ in last.ranked] or [0]
        yield {
            "generation": last.number,
            "evaluations": last.evaluations,
            "tiles": [[letter, tile_value(letter)] for letter in best],
            "best": fitnesses[0],
            "mean": sum(fitnesses) / len(fitnesses),
            "found": list(map(fields_of, found)),
        }
        size = min(1 + last.number // 25, _MOST_PER_FRAME)
