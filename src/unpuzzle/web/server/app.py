"""Puts the site together."""

import json
import mimetypes
from importlib import import_module

from fastapi import APIRouter, Depends, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import BaseModel
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import JSONResponse, Response
from starlette.staticfiles import StaticFiles

from unpuzzle import __version__
from unpuzzle.core.errors import InputError, worded
from unpuzzle.sources.network import NotFound, SourceError
from unpuzzle.store.crosswords import NotKept, Shelf
from unpuzzle.store.database import Database, StoreError
from unpuzzle.store.quotations import Quotations
from unpuzzle.web.browser.edition import Edition
from unpuzzle.web.links import own_path
from unpuzzle.web.pages import render
from unpuzzle.web.queries import describe
from unpuzzle.web.searches import MAX_SEARCHES, Searches
from unpuzzle.web.server.access import Access
from unpuzzle.web.server.guard import Guard

# The modules that have a `router`, and perhaps `LARGER_BODIES`. A browser imports each only when
# none before it has the route that is wanted, so the most used and the quickest come first.
PARTS = """
    solvers.pages solvers.home_box solvers.card crossword.pages crossword.api crossword.help
    games solvers.playing solvers.evolve backup solvers.api cryptoquote.pages cryptoquote.api
    dictionaries.pages dictionaries.api logic.pages logic.editor_api logic.player_api about
""".split()

# The first that fits is used.
_STATUSES = ((NotKept, 404), (NotFound, 404), (SourceError, 502), (StoreError, 503))


class Refusal(BaseModel):
    error: str


class Status(BaseModel):
    version: str
    searches: int
    max_searches: int


def create_app(access: Access, quotations: Quotations) -> FastAPI:
    app = bare_app(access, quotations, None)
    for name in PARTS:
        add_part(app, name)
    return app


def add_part(app: FastAPI, name: str) -> APIRouter:
    part = import_module(f"unpuzzle.web.{name}")
    app.state.larger_bodies.update(getattr(part, "LARGER_BODIES", {}))
    router: APIRouter = part.router
    app.include_router(router)
    return router


def bare_app(access: Access, quotations: Quotations, edition: Edition | None) -> FastAPI:
    """It has none of `PARTS` yet. With an `edition`, it is the static site."""
    app = FastAPI(
        title="unpuzzle",
        version=__version__,
        openapi_url="/api/openapi.json",
        # FastAPI's own documentation pages load scripts from other sites.
        docs_url=None,
        redoc_url=None,
        dependencies=[Depends(_require_whole_characters)],
        responses={"4XX": {"model": Refusal, "description": "Refused; `error` names the cause"}},
    )
    app.state.edition = edition
    app.state.searches = Searches()
    app.state.shelf = Shelf(Database())
    app.state.quotations = quotations
    app.state.larger_bodies = {}
    app.add_middleware(Guard, access=access, larger_bodies=app.state.larger_bodies)
    for kind in (InputError, HTTPException, RequestValidationError, ClientDisconnect):
        app.add_exception_handler(kind, _refuse)
    app.get("/", include_in_schema=False)(_home)
    app.get("/api/status", name="status")(_status)
    # Windows' registry may call scripts plain text, which browsers then will not run.
    mimetypes.add_type("text/javascript", ".js")
    app.mount("/static", StaticFiles(packages=[("unpuzzle.web", "static")]))
    return app


async def _require_whole_characters(request: Request) -> None:
    """JSON can hold half of a surrogate pair, which can be neither stored nor sent back."""
    is_json = "json" in request.headers.get("content-type", "json")
    if is_json and request.scope["route"].body_field and await request.body():
        try:
            json.dumps(await request.json(), ensure_ascii=False).encode()
        except UnicodeEncodeError:
            raise InputError(
                "the request has a damaged character: half of a surrogate pair"
            ) from None
        except (ValueError, RuntimeError):
            return  # The route refuses it in its own words.


def _home(request: Request) -> Response:
    from unpuzzle.web.crossword.pages import shelf_context

    shelf = shelf_context(request.app.state.shelf)
    started = [
        each
        for each in shelf["kept"]
        if 0 < each.filled < each.cells or each.id in shelf["mistaken"]
    ]
    return render(request, "home.html", started=started, **shelf)


async def _status(request: Request) -> Status:
    """The server's version, and how many searches it is running."""
    running = request.app.state.searches.running
    return Status(version=__version__, searches=running, max_searches=MAX_SEARCHES)


async def _refuse(request: Request, error: Exception) -> Response:
    status = next((status for kind, status in _STATUSES if isinstance(error, kind)), 400)
    is_api, cause, headers = own_path(request).startswith("/api/"), str(error), None
    # A page's scripts say so, since they show the refusal to a person.
    is_shown = not is_api or "x-for-a-page" in request.headers
    if isinstance(error, RequestValidationError):
        cause = describe(error.errors(), {} if is_shown else None)
    elif is_shown:
        cause = worded(cause)
    if isinstance(error, HTTPException):
        status, headers = error.status_code, error.headers
        cause = "there is no such page" if status == 404 else error.detail
    if is_api:
        return JSONResponse({"error": cause}, status, headers)
    response = render(request, "refusal.html", status, error=cause)
    response.headers.update(headers or {})
    return response
