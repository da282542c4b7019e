"""The route by which the Evolve page watches a run."""

import asyncio
import json
from collections.abc import AsyncIterator, Iterator
from itertools import islice
from typing import Annotated, Any

import fastapi
from fastapi import APIRouter, Request
from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.responses import StreamingResponse

from unpuzzle.core.budget import Budget
from unpuzzle.core.results import fields_of
from unpuzzle.operations.evolve import EVOLVE
from unpuzzle.puzzles.evolve import Evolution
from unpuzzle.puzzles.rack import tile_value
from unpuzzle.web.queries import MAX_SECONDS, query_model

_FRAME_SECONDS = 0.04
_MOST_PER_FRAME = 60
_ENDING_OPTIONS = ("limit", "time_limit", "all")
_Run: Any = query_model("breeding", (o for o in EVOLVE.options if o.name not in _ENDING_OPTIONS))

router = APIRouter()


@router.get("/api/evolve/live", response_class=StreamingResponse)
async def evolve_live(request: Request, query: Annotated[_Run, fastapi.Query()]) -> Any:
    """A run, slowed down to be watched: a line of JSON for each frame, and last, `stopped`."""
    given: dict[str, Any] = {"seed": None, **query.keywords()}
    run = await run_in_threadpool(Evolution, **given)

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
