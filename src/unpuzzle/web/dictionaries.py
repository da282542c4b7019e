"""The Dictionaries page, and the JSON routes that do the same things."""

import threading
from collections.abc import Callable
from contextlib import suppress
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, Any
from urllib.parse import quote

from fastapi import APIRouter, Form, HTTPException, Request, UploadFile
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.core.results import fields_of
from unpuzzle.lexicon import names
from unpuzzle.lexicon.entry import HIDDEN
from unpuzzle.lexicon.formats.collector import Collector
from unpuzzle.lexicon.formats.mine_file import read_mine
from unpuzzle.lexicon.formats.reader import MAX_LIST_BYTES, read_open_list
from unpuzzle.lexicon.formats.writer import FORMATS, export
from unpuzzle.lexicon.user_lists import collection, mine
from unpuzzle.web.pages import render
from unpuzzle.web.solvers.queries import FILE_BODY

LARGER_BODIES = dict.fromkeys(("/dictionaries/import", "/api/dictionaries"), MAX_LIST_BYTES)

_MOST_SHOWN = 200
_importing = threading.Lock()

router = APIRouter()
FormText = Annotated[str, Form()]


class Words(BaseModel):
    words: list[str] = Field(max_length=10_000)


def _reply(results: list[Any], notes: list[str] | None = None) -> dict[str, Any]:
    return {"results": list(map(fields_of, results)), "stopped": None, "notes": notes or []}


def _import(
    file: IO[bytes], file_name: str, name: str, distinct: str, encoding: str, replace: bool
) -> tuple[collection.Imported, list[str]]:
    """One at a time, since a large list takes a great deal of memory."""
    if not _importing.acquire(timeout=1):
        raise HTTPException(429, "another list is being imported; try again shortly")
    try:
        collector = Collector(quoted(file_name) if file_name else "the file", distinct)
        return collection.import_list(
            lambda: read_open_list(file, file_name, encoding.strip() or None, collector),
            name or names.name_for_file(file_name),
            replace=replace,
        )
    finally:
        _importing.release()


@router.get("/api/dictionaries")
def list_dictionaries() -> dict[str, Any]:
    """As `dict list`."""
    return _reply(collection.summaries())


@router.post("/api/dictionaries", openapi_extra={"requestBody": FILE_BODY})
async def import_dictionary(
    request: Request, name: str, distinct: str = "", encoding: str = "", replace: bool = False
) -> dict[str, Any]:
    """Import the word list that is the request's body."""
    with SpooledTemporaryFile(1 << 20) as file:
        async for chunk in request.stream():
            file.write(chunk)
        file.seek(0)
        done, notes = await run_in_threadpool(_import, file, "", name, distinct, encoding, replace)
    return _reply([done], notes)


@router.get("/api/dictionaries/{name}")
def describe_dictionary(name: str) -> dict[str, Any]:
    """As `dict info`."""
    details, notes = collection.details(names.require_known(name))
    return _reply([details._replace(path=None)], notes)


@router.delete("/api/dictionaries/{name}", status_code=204)
def delete_dictionary(name: str) -> None:
    """As `dict delete`."""
    collection.delete_list(name)


@router.get("/api/dictionaries/{name}/export")
def export_dictionary(name: str, ending: str = ".csv") -> Response:
    """The list as a file. The header `X-Notes` says what that form cannot hold."""
    if ending.removesuffix(".gz") not in FORMATS:
        raise InputError(f"the ending must be one of {' '.join(FORMATS)}, with or without .gz")
    file_name = names.require_known(name) + ending
    data, _, notes = export(collection.words_in(name), file_name)
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file_name)}",
        "X-Notes": quote("\n".join(notes)),
    }
    return Response(data, headers=headers, media_type="application/octet-stream")


@router.post("/api/dictionaries/mine/add")
def add_words(given: Words) -> dict[str, Any]:
    """As `dict add`."""
    return _reply(mine.add_entries(given.words))


@router.post("/api/dictionaries/mine/remove")
def remove_words(given: Words) -> dict[str, Any]:
    """As `dict remove`."""
    return _reply(mine.remove_entries(given.words))


def _page(request: Request, act: Callable[[], list[str]] = list, place: str = "") -> Response:
    """`act` says what it did. That, or its refusal, is shown at the `place` whose form was sent."""
    said, error, rows = [], "", []
    try:
        said = act()
    except InputError as refusal:
        error = str(refusal)
    # If mine cannot be read, its row among the dictionaries says why.
    with suppress(InputError):
        rows = [(text, bool(flags & HIDDEN)) for text, _, flags in read_mine().words.rows()]
    return render(
        request,
        "dictionaries.html",
        400 if error else 200,
        summaries=collection.summaries(),
        mine=rows[: -_MOST_SHOWN - 1 : -1],
        unshown=max(len(rows) - _MOST_SHOWN, 0),
        endings=FORMATS,
        place=place or "lists",
        said=said,
        error=error,
    )


@router.get("/dictionaries", include_in_schema=False)
def page(request: Request) -> Response:
    return _page(request)


@router.post("/dictionaries/import", include_in_schema=False)
def import_from_page(
    request: Request,
    file: UploadFile,
    name: FormText = "",
    distinct: FormText = "",
    encoding: FormText = "",
    replace: Annotated[bool, Form()] = False,
) -> Response:
    def act() -> list[str]:
        done, notes = _import(file.file, file.filename or "", name, distinct, encoding, replace)
        return [done.text, *notes]

    return _page(request, act, "import")


@router.post("/dictionaries/mine", include_in_schema=False)
def edit_from_page(
    request: Request, word: FormText = "", remove: FormText = "", forget: FormText = ""
) -> Response:
    def act() -> list[str]:
        if forget:
            mine.forget_entry(forget)
            return [f"took {forget} off your list"]
        return [each.text for each in (mine.remove_entries if remove else mine.add_entries)([word])]

    return _page(request, act, "mine")


@router.post("/dictionaries/delete", include_in_schema=False)
def delete_from_page(request: Request, name: FormText) -> Response:
    return _page(request, lambda: [f"deleted {collection.delete_list(name)}"])
