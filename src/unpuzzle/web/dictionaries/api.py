"""JSON routes that do what `dict` does."""

import threading
from tempfile import SpooledTemporaryFile
from typing import IO, Annotated, Any
from urllib.parse import quote

import fastapi
from fastapi import APIRouter, HTTPException, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from unpuzzle.core.errors import InputError, quoted, worded
from unpuzzle.core.results import Results, uncut
from unpuzzle.lexicon import names
from unpuzzle.lexicon.formats.collector import Collector, Reading
from unpuzzle.lexicon.formats.columns import Choices
from unpuzzle.lexicon.formats.reader import MAX_LIST_BYTES, read_open_list
from unpuzzle.lexicon.formats.writer import FORMATS, export
from unpuzzle.lexicon.user_lists import collection, mine
from unpuzzle.operations.dict import IMPORT, import_list
from unpuzzle.web.queries import FILE_BODY, as_json, labels_of, query_model

LARGER_BODIES = dict.fromkeys(("/dictionaries/import", "/api/dictionaries"), MAX_LIST_BYTES)
LABELS = labels_of(IMPORT.options)

# A request's body has no file name to go by.
_NAMED = [option._replace(required=option.name == "name") for option in IMPORT.options]
_Named: Any = query_model(IMPORT.name, _NAMED, extra="ignore")
_importing = threading.Lock()

router = APIRouter(prefix="/api/dictionaries")


class Words(BaseModel):
    words: list[str] = Field(max_length=10_000)


def import_upload(file: IO[bytes], file_name: str, **options: Any) -> Results[collection.Imported]:
    """One at a time, since a large list takes a great deal of memory."""

    def read(_: str, encoding: str | None, distinct: str, chosen: Choices) -> Reading:
        collector = Collector(quoted(file_name) if file_name else "the file", distinct)
        return read_open_list(file, file_name, (encoding or "").strip() or None, chosen, collector)

    if not _importing.acquire(timeout=1):
        raise HTTPException(429, "another list is being imported; try again shortly")
    try:
        return import_list(read, file_name, **options)
    finally:
        _importing.release()


@router.get("")
def list_dictionaries() -> dict[str, Any]:
    """As `dict list`."""
    return as_json(uncut(collection.summaries()))


@router.post("", openapi_extra={"requestBody": FILE_BODY})
async def import_dictionary(
    request: Request, query: Annotated[_Named, fastapi.Query()]
) -> dict[str, Any]:
    """Import the word list that is the request's body."""
    with SpooledTemporaryFile(1 << 20) as file:
        async for chunk in request.stream():
            file.write(chunk)
        file.seek(0)
        return as_json(await run_in_threadpool(import_upload, file, "", **query.keywords()))


@router.get("/{name}")
def describe_dictionary(name: str) -> dict[str, Any]:
    """As `dict info`."""
    details, notes = collection.details(names.require_known(name))
    return as_json(uncut([details._replace(path=None)], notes))


@router.delete("/{name}", status_code=204)
def delete_dictionary(name: str) -> None:
    """As `dict delete`."""
    collection.delete_list(name)


@router.get("/{name}/export")
def export_dictionary(name: str, ending: str = ".csv") -> Response:
    """The list as a file. The header `X-Notes` says what that form cannot hold."""
    if ending.removesuffix(".gz") not in FORMATS:
        raise InputError(f"the ending must be one of {' '.join(FORMATS)}, with or without .gz")
    file_name = names.require_known(name) + ending
    data, _, notes = export(collection.words_in(name), file_name)
    headers = {
        "Content-Disposition": f"attachment; filename*=UTF-8''{quote(file_name)}",
        "X-Notes": quote("\n".join(worded(note, LABELS.get) for note in notes)),
    }
    return Response(data, headers=headers, media_type="application/octet-stream")


@router.post("/mine/add")
def add_words(given: Words) -> dict[str, Any]:
    """As `dict add`."""
    return as_json(uncut(mine.add_entries(given.words)))


@router.post("/mine/remove")
def remove_words(given: Words) -> dict[str, Any]:
    """As `dict remove`."""
    return as_json(uncut(mine.remove_entries(given.words)))
