"""The pages on which crosswords are opened and solved."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, UploadFile
from starlette.responses import Response

from unpuzzle.core.errors import InputError, quoted, worded
from unpuzzle.operations.crossword import open_named
from unpuzzle.sources import guardian
from unpuzzle.sources.crossword_file import MAX_SAVED_PAGE_BYTES
from unpuzzle.store.crosswords import Kept, Shelf
from unpuzzle.store.database import StoreError
from unpuzzle.web.crossword.api import TheShelf
from unpuzzle.web.crossword.view import merging_notes, times_in, view_of
from unpuzzle.web.links import redirect
from unpuzzle.web.pages import render
from unpuzzle.web.solvers.panel import PANEL_OPTIONS

# Each full grid must be read to be checked.
_MOST_CHECKED = 40

LARGER_BODIES = {"/crosswords/file": MAX_SAVED_PAGE_BYTES}

router = APIRouter(prefix="/crosswords", include_in_schema=False)


def shelf_context(shelf: Shelf) -> dict[str, Any]:
    """What `shelf.html` shows. The pages that have it work without the database."""
    try:
        kept, notices = shelf.summaries(), shelf.database.notices()
    except StoreError as error:
        return {"kept": [], "mistaken": set(), "trouble": str(error), "notices": []}
    mistaken = set()
    for each in kept[:_MOST_CHECKED]:
        with suppress(InputError):
            if each.filled == each.cells and shelf.has_mistake(each.id):
                mistaken.add(each.id)
    return {"kept": kept, "mistaken": mistaken, "trouble": "", "notices": notices}


def _chooser(request: Request, shelf: Shelf, error: str = "", source: str = "") -> Response:
    context = {**shelf_context(shelf), "error": error, "source": source}
    return render(request, "crossword/choose.html", 400 if error else 200, **context)


def _open(request: Request, shelf: Shelf, keep: Callable[[], Kept], source: str = "") -> Response:
    try:
        kept = keep()
    except InputError as error:
        return _chooser(request, shelf, worded(str(error)), source)
    merged = f"?taken={kept.taken}&refused={kept.refused}" if kept.taken or kept.refused else ""
    return redirect(request, f"/crosswords/{kept.id}{merged}")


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


@router.post("/dismiss")
def dismiss_notices(request: Request, shelf: TheShelf) -> Response:
    shelf.database.dismiss_notices()
    return redirect(request, "/crosswords")


@router.post("/{name}/remove")
def remove(request: Request, name: str, shelf: TheShelf) -> Response:
    shelf.remove(name)
    return redirect(request, "/crosswords")


@router.get("/{name}")
def solve(
    request: Request, name: str, shelf: TheShelf, taken: int = 0, refused: int = 0
) -> Response:
    kept, progress = shelf.get(name), shelf.progress(name)
    return render(
        request,
        "crossword/solve.html",
        crossword=kept.crossword,
        puzzle=view_of(kept, progress).model_dump() | {"times": times_in(progress).model_dump()},
        merged=merging_notes(taken, refused),
        guardian=guardian.find_path(kept.guardian_path or ""),
        options=PANEL_OPTIONS,
    )
