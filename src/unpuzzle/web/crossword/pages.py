"""The pages on which crosswords are opened and solved."""

from collections.abc import Callable
from typing import Annotated

from fastapi import APIRouter, Form, Request, UploadFile
from starlette.responses import Response

from unpuzzle.core.errors import InputError, quoted, worded
from unpuzzle.operations.crossword import open_named
from unpuzzle.sources import guardian
from unpuzzle.store.crosswords import Kept, Shelf
from unpuzzle.web.crossword.api import TheShelf
from unpuzzle.web.crossword.view import view_of
from unpuzzle.web.links import redirect
from unpuzzle.web.pages import render
from unpuzzle.web.solvers.panel import PANEL_OPTIONS

router = APIRouter(prefix="/crosswords", include_in_schema=False)


def _chooser(request: Request, shelf: Shelf, error: str = "", source: str = "") -> Response:
    context = {"kept": shelf.summaries(), "error": error, "source": source}
    return render(request, "crossword/choose.html", 400 if error else 200, **context)


def _open(request: Request, shelf: Shelf, keep: Callable[[], Kept], source: str = "") -> Response:
    try:
        return redirect(request, f"/crosswords/{keep().id}")
    except InputError as error:
        return _chooser(request, shelf, worded(str(error)), source)


@router.get("")
def choose(request: Request, shelf: TheShelf) -> Response:
    return _chooser(request, shelf)


@router.post("")
def open_by_name(
    request: Request,
    shelf: TheShelf,
    source: Annotated[str, Form()] = "",
    again: Annotated[bool, Form()] = False,
) -> Response:
    return _open(request, shelf, lambda: open_named(shelf, source, again=again), source)


@router.post("/file")
def open_file(
    request: Request, shelf: TheShelf, file: UploadFile, key: Annotated[int | None, Form()] = None
) -> Response:
    name = quoted(file.filename or "the file")
    return _open(request, shelf, lambda: shelf.keep(file.file.read(), called=name, key=key))


@router.post("/{name}/remove")
def remove(request: Request, name: str, shelf: TheShelf) -> Response:
    shelf.remove(name)
    return redirect(request, "/crosswords")


@router.get("/{name}")
def solve(request: Request, name: str, shelf: TheShelf) -> Response:
    kept = shelf.get(name)
    return render(
        request,
        "crossword/solve.html",
        crossword=kept.crossword,
        puzzle=view_of(kept, shelf).model_dump(),
        guardian=guardian.find_path(kept.guardian_path or ""),
        options=PANEL_OPTIONS,
    )
