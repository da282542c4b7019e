"""Answers a service worker's requests with the site's own ASGI app.

There is one thread. A request keeps the *turn* until it has answered and its changes are stored,
except while it is searching. So whatever has changed on the disk is that request's own work, and
can be undone. Python cannot wait for a download, so a request that needs one is undone, and made
again when the download has come.
"""

import asyncio
import gc
import os
from collections.abc import Awaitable, Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any, Protocol
from urllib.parse import unquote, urlsplit

import anyio.to_thread
from fastapi.routing import APIRoute
from starlette.routing import BaseRoute, Match
from starlette.types import Message, Scope

from unpuzzle.core import platform
from unpuzzle.sources import network
from unpuzzle.store.quotations import Quotations
from unpuzzle.web.browser.edition import Edition
from unpuzzle.web.server.access import Access
from unpuzzle.web.server.app import PARTS, add_part, bare_app

_SECONDS_BETWEEN_BREATHS = 0.04
_NO_RELAY = (
    "a site with no server of its own is not allowed to fetch from {site}; "
    "the page says what you can do instead"
)


class Outside(Protocol):
    """The worker's side, in tools/build_site/worker/python.js."""

    def isAbsent(self, path: str) -> bool: ...  # noqa: N802
    def bring(self, path: str) -> Awaitable[None]: ...
    def relay(self, address: str) -> Awaitable[Any]: ...
    def store(self) -> Awaitable[None]: ...
    def undo(self) -> Awaitable[None]: ...
    def breathe(self) -> Awaitable[None]: ...


class Exchange(Protocol):
    """One request, and the way to answer it."""

    method: str
    url: str
    headers: Iterable[Iterable[str]]
    body: Any
    abandoned: Awaitable[None]

    def start(self, status: int, headers: str) -> None: ...
    def send(self, body: bytes) -> None: ...


class _Wanting(BaseException):
    """Passes every handler of errors, on its way out of a request that cannot go on yet."""

    def __init__(self, supply: Callable[[], Awaitable[None]]) -> None:
        self.supply = supply


class _AnyHost(Access):
    def answers_to(self, host: str) -> bool:
        return True


class _Visit:
    def __init__(self) -> None:
        self.has_turn = False
        self.pages: dict[str, tuple[int, bytes]] = {}  # that were relayed for it


_VISIT: ContextVar[_Visit] = ContextVar("visit")


class Host:
    def __init__(self, outside: Outside, root: str, version: str, relay: str) -> None:
        self._outside, self._root, self._has_relay = outside, root, bool(relay)
        self._turn = asyncio.Lock()
        self._next_breath = 0.0
        platform.before_opening, platform.clock = self._require_file, self._clock
        network.relay = self._relayed
        vars(anyio.to_thread)["run_sync"] = _run_here
        self._app = bare_app(_AnyHost(), Quotations(), Edition(version, relay))
        self._parts = iter(PARTS)
        self._routes: list[BaseRoute] = [
            route for route in self._app.routes if isinstance(route, APIRoute)
        ]
        self._add_parts_for({"type": "http", "method": "GET", "path": "/cryptic"})

    async def answer(self, exchange: Exchange) -> None:
        _VISIT.set(visit := _Visit())
        while True:
            await self._take_turn(visit)
            try:
                return await self._attempt(exchange, visit)
            except BaseException as error:
                if visit.has_turn:
                    await self._outside.undo()
                if not (wanting := _wanting_in(error)):
                    raise
            finally:
                self._give_up_turn(visit)
            await wanting.supply()

    async def _take_turn(self, visit: _Visit) -> None:
        await self._turn.acquire()
        visit.has_turn, self._next_breath = True, monotonic() + _SECONDS_BETWEEN_BREATHS

    def _give_up_turn(self, visit: _Visit) -> None:
        if visit.has_turn:
            visit.has_turn = False
            self._turn.release()

    async def _attempt(self, exchange: Exchange, visit: _Visit) -> None:
        address = urlsplit(exchange.url)
        headers = [(name.encode(), value.encode("latin-1")) for name, value in exchange.headers]
        scope = {
            "type": "http",
            "asgi": {"version": "3.0"},
            "method": exchange.method,
            "scheme": address.scheme,
            "root_path": unquote(self._root),
            "path": unquote(address.path),
            "query_string": address.query.encode(),
            "headers": [(b"host", address.netloc.encode()), *headers],
        }
        self._add_parts_for(scope)
        unread = [{"type": "http.request", "body": exchange.body.to_bytes()}]
        held: list[Message] = []

        async def receive() -> Message:
            if unread:
                return unread.pop()
            await asyncio.shield(abandoned)
            return {"type": "http.disconnect"}

        async def send(message: Message) -> None:
            if message["type"] == "http.response.start":
                return held.append(message)
            # A fault is raised next, and is answered by the worker once the request is undone.
            if held and held[0]["status"] == 500:
                return None
            if held:
                # Nothing is acknowledged until it is stored.
                await self._outside.store()
                self._give_up_turn(visit)
                start = held.pop()
                lines = (b"%b: %b" % pair for pair in start["headers"])
                exchange.start(start["status"], b"\n".join(lines).decode("latin-1"))
            return exchange.send(message.get("body", b""))

        abandoned = asyncio.ensure_future(exchange.abandoned)
        await self._app(scope, receive, send)

    def _add_parts_for(self, scope: Scope) -> None:
        """Importing them all would add seconds to every start."""
        while all(route.matches(scope)[0] != Match.FULL for route in self._routes):
            if not (name := next(self._parts, None)):
                return
            with _without_collecting():
                self._routes += add_part(self._app, name).routes

    def _require_file(self, path: str) -> None:
        if self._outside.isAbsent(path := os.path.normpath(path)):
            raise _Wanting(lambda: self._outside.bring(path))

    def _relayed(self, address: str, site: str) -> tuple[int, bytes]:
        pages = _VISIT.get().pages
        if not self._has_relay:
            raise network.SourceError(_NO_RELAY.format(site=site))
        if address not in pages:

            async def supply() -> None:
                reply = await self._outside.relay(address)
                pages[address] = reply.status, reply.body.to_bytes()

            raise _Wanting(supply)
        if not pages[address][0]:
            raise network.SourceError(f"could not reach {site} through the relay; are you offline?")
        return pages[address]

    def _clock(self) -> float:
        """Where the browser can set a call aside, a search lets other requests in now and then."""
        if (now := monotonic()) < self._next_breath:
            return now
        from pyodide.ffi import can_run_sync, run_sync

        if (visit := _VISIT.get(None)) and visit.has_turn and can_run_sync():
            self._give_up_turn(visit)
            run_sync(self._outside.breathe())
            run_sync(self._take_turn(visit))
        self._next_breath = monotonic() + _SECONDS_BETWEEN_BREATHS
        return monotonic()


@contextmanager
def _without_collecting() -> Iterator[None]:
    """Nothing that is imported ever becomes garbage."""
    gc.disable()
    try:
        yield
    finally:
        gc.freeze()
        gc.enable()


async def _run_here(function: Callable[..., Any], *arguments: Any, **_: Any) -> Any:
    return function(*arguments)


def _wanting_in(error: BaseException) -> _Wanting | None:
    if isinstance(error, BaseExceptionGroup):
        return next(filter(None, map(_wanting_in, error.exceptions)), None)
    return error if isinstance(error, _Wanting) else None
