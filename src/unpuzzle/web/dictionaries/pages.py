"""The Dictionaries page."""

from collections.abc import Callable
from contextlib import suppress
from typing import Annotated, Any

from fastapi import APIRouter, Form, Request, UploadFile
from starlette.responses import Response

from unpuzzle.core.errors import InputError, worded
from unpuzzle.lexicon.entry import HIDDEN
from unpuzzle.lexicon.formats.mine_file import read_mine
from unpuzzle.lexicon.formats.writer import FORMATS
from unpuzzle.lexicon.user_lists import collection, mine
from unpuzzle.operations.dict import IMPORT
from unpuzzle.web.dictionaries.api import LABELS, import_upload
from unpuzzle.web.pages import render
from unpuzzle.web.queries import query_model

_MOST_SHOWN = 200
_FILE = IMPORT.options[0]._replace(kind=UploadFile, command_only=False)
_Upload: Any = query_model(IMPORT.name, (*IMPORT.options, _FILE), extra="ignore")

router = APIRouter(prefix="/dictionaries", include_in_schema=False)
FormText = Annotated[str, Form()]


def _page(request: Request, act: Callable[[], list[str]] = list, place: str = "") -> Response:
    """`act` says what it did. That, or its refusal, is shown at the `place` whose form was sent."""
    said, error, rows = [], "", []
    try:
        said = act()
    except InputError as refusal:
        error = worded(str(refusal), LABELS.get)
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
        options={option.name: option for option in IMPORT.options},
        place=place or "lists",
        said=said,
        error=error,
    )


@router.get("")
def page(request: Request) -> Response:
    return _page(request)


@router.post("/import")
def import_from_page(request: Request, form: Annotated[_Upload, Form()]) -> Response:
    def act() -> list[str]:
        options = form.keywords()
        upload = options.pop("file")
        [done] = results = import_upload(upload.file, upload.filename or "", **options)
        return [done.text, *(worded(note, LABELS.get) for note in results.notes)]

    return _page(request, act, "import")


@router.post("/mine")
def edit_from_page(
    request: Request, word: FormText = "", remove: FormText = "", forget: FormText = ""
) -> Response:
    def act() -> list[str]:
        if forget:
            mine.forget_entry(forget)
            return [f"took {forget} off your list"]
        change = mine.remove_entries if remove else mine.add_entries
        return [each.text for each in change(mine.entries_typed(word))]

    return _page(request, act, "mine")


@router.post("/delete")
def delete_from_page(request: Request, name: FormText) -> Response:
    return _page(request, lambda: [f"deleted {collection.delete_list(name)}"])
