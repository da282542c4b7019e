"""The Backup page, and its routes."""

from datetime import date
from typing import Any

from fastapi import APIRouter, Request
from pydantic import BaseModel, Field
from starlette.concurrency import run_in_threadpool
from starlette.responses import Response

from unpuzzle.store.backup import MAX_BACKUP_BYTES, make_backup, restore_backup, what_a_backup_lacks
from unpuzzle.web.crossword.api import TheShelf
from unpuzzle.web.pages import render, sentence
from unpuzzle.web.queries import FILE_BODY

LARGER_BODIES = {"/api/backup": 30_000_000, "/api/backup/restore": MAX_BACKUP_BYTES}

router = APIRouter()


class Browser(BaseModel):
    browser: dict[str, dict[str, Any]] = Field({}, description="What a browser keeps, by its keys")


class Restored(Browser):
    done: list[str]


@router.get("/backup", include_in_schema=False)
def page(request: Request) -> Response:
    return render(request, "backup.html")


@router.post("/api/backup", response_class=Response)
def save_backup(kept: Browser, shelf: TheShelf) -> Response:
    """A zip file of the word lists, the fortune files, the crosswords, and what is sent."""
    headers = {"Content-Disposition": f'attachment; filename="unpuzzle-{date.today()}.zip"'}
    return Response(make_backup(shelf, kept.browser), headers=headers, media_type="application/zip")


@router.get("/api/backup/lacks")
def lacks(shelf: TheShelf) -> list[str]:
    """Why a backup that is saved now would not be whole. It is empty if all is well."""
    return list(map(sentence, what_a_backup_lacks(shelf)))


@router.post("/api/backup/restore", openapi_extra={"requestBody": FILE_BODY})
async def restore(request: Request, shelf: TheShelf, replace: bool = False) -> Restored:
    """Add what is in the backup that is the request's body. With `replace`, it wins any clash."""
    done, browser = await run_in_threadpool(restore_backup, await request.body(), shelf, replace)
    return Restored(done=list(map(sentence, done)), browser=browser)
