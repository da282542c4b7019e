"""Runs searches off the event loop, a few at a time, and cancels those that nobody awaits."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import TypeVar

from starlette.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.requests import Request

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.web.queries import MAX_SECONDS

MAX_SEARCHES = 4

# Long enough for a cancelled search to stop, or for a queue of quick ones to clear.
_WAIT_SECONDS = 1.0

_Found = TypeVar("_Found")


class Searches:
    def __init__(self) -> None:
        self._slots = asyncio.Semaphore(MAX_SEARCHES)
        self._all = Budget()
        self.running = 0

    @asynccontextmanager
    async def turn(self) -> AsyncIterator[Budget]:
        """One of the places for a search, whose budget is cancelled when it is given up."""
        try:
            async with asyncio.timeout(_WAIT_SECONDS):
                await self._slots.acquire()
        except TimeoutError:
            cause = f"{MAX_SEARCHES} searches are running, which is the limit; try again shortly"
            raise HTTPException(429, cause, {"Retry-After": "2"}) from None
        budget = Budget(parent=self._all)
        self.running += 1
        try:
            yield budget
        finally:
            budget.cancel()
            self.running -= 1
            self._slots.release()

    async def run(self, request: Request, search: Callable[[Budget], _Found]) -> _Found:
        async with self.turn() as budget:
            watcher = asyncio.create_task(_cancel_on_leaving(request, budget))
            try:
                return await run_in_threadpool(search, budget)
            finally:
                watcher.cancel()

    def cancel_all(self) -> None:
        self._all.cancel()


async def in_time(request: Request, work: Callable[[Budget], _Found]) -> _Found:
    """Runs, as a search, slow work that has no partial results."""
    try:
        found: _Found = await request.app.state.searches.run(
            request, lambda budget: work(Budget(MAX_SECONDS, parent=budget))
        )
    except OutOfTime:
        raise InputError(f"that took longer than the limit of {MAX_SECONDS:g} seconds") from None
    return found


async def _cancel_on_leaving(request: Request, budget: Budget) -> None:
    with suppress(HTTPException):
        while (await request.receive())["type"] != "http.disconnect":
            pass
    budget.cancel()
