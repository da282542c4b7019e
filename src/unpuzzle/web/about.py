"""The About page: what unpuzzle is made from, with the credits and licences."""

import os
import re
from typing import NamedTuple

from fastapi import APIRouter, Request
from starlette.responses import Response

from unpuzzle.core.folders import DATA_FOLDER
from unpuzzle.web.pages import render

# NOTICE has each source's name between two rows of these.
_HEADING = re.compile(r"^={80}\n(.+)\n={80}\n", re.MULTILINE)

router = APIRouter(include_in_schema=False)


class Notice(NamedTuple):
    source: str
    text: str


def _read(name: str) -> str:
    with open(os.path.join(DATA_FOLDER, name), encoding="utf-8") as file:
        return file.read()


def package_licences() -> dict[str, str]:
    lines = (line for line in _read("software.txt").splitlines() if not line.startswith("#"))
    return dict(line.split(": ") for line in lines)


@router.get("/about")
def about(request: Request) -> Response:
    opening, *parts = (part.strip("\n") for part in _HEADING.split(_read("NOTICE")))
    notices = list(map(Notice, parts[::2], parts[1::2]))
    return render(
        request, "about.html", opening=opening, notices=notices, packages=package_licences()
    )
