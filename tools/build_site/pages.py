"""The pages that are made beforehand, so that a first visit shows something at once."""

import asyncio
import os
import tempfile
from pathlib import Path
from unittest.mock import patch

import httpx
from fastapi import Request
from starlette.responses import Response
from starlette.routing import Route

from tools.build_site.toolchain import Files
from unpuzzle.store.quotations import Quotations
from unpuzzle.web.browser.edition import Edition
from unpuzzle.web.menu import SECTIONS
from unpuzzle.web.pages import render
from unpuzzle.web.server.access import Access
from unpuzzle.web.server.app import PARTS, add_part, bare_app

ROOT = "/@ROOT@"

# The games lead on to a new puzzle, or show today's.
_MADE = ["/", "/about", "/play/cryptoquote/tips"] + [
    page.path for section in SECTIONS for page in section.pages if section.name != "Games"
]
_LINKED_TO = ("/crosswords/sample",)
_STAND_INS = {"/starting": "starting.html", "/refusal": "refusal.html"}


class Pages:
    """`made` has each page by its path, with ROOT for the site's own. `others` need Python."""

    def __init__(self, edition: Edition) -> None:
        with (
            tempfile.TemporaryDirectory() as home,
            patch.dict(os.environ, UNPUZZLE_HOME=home, UNPUZZLE_FORTUNES=home),
        ):
            self._app = bare_app(Access(), Quotations(), edition)
            routes = [route for name in PARTS for route in add_part(self._app, name).routes]
            for path in _STAND_INS:
                self._app.get(path)(_stand_in)
            self.made = {path: asyncio.run(self._get(path)) for path in (*_MADE, *_STAND_INS)}
        self.starting, refusal = map(self.made.pop, _STAND_INS)
        # A refusal is the last word, so it must not reload itself to fetch a truer page.
        self.refusal = refusal.replace("<body data-made ", "<body ", 1)
        paths = (r.path for r in routes if isinstance(r, Route) and "GET" in (r.methods or ()))
        shown = (path for path in paths if not path.startswith("/api/") and "{" not in path)
        self.others = sorted({*shown, *_LINKED_TO} - {*self.made, *_STAND_INS})

    async def _get(self, path: str) -> str:
        transport = httpx.ASGITransport(self._app, root_path=ROOT)
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            reply = (await client.get(ROOT + path)).raise_for_status()
        # A static host sends no such header, and a page cannot say who may frame it.
        policy = reply.headers["Content-Security-Policy"].partition("; frame-ancestors")[0]
        meta = f'<meta http-equiv="Content-Security-Policy" content="{policy}">'
        page = reply.text.replace("<title>", f"{meta}\n  <title>", 1)
        return page.replace("<body ", "<body data-made ", 1)

    def for_the_worker(self) -> Files:
        pages = {f"/pages{path}.html": page for path, page in self.made.items()}
        pages |= {"/starting.html": self.starting, "/refusal.html": self.refusal}
        return {path: page.encode() for path, page in pages.items()}

    def for_the_host(self) -> Files:
        """Some hosts answer /rack with rack.html, and others send it on to rack/."""
        files = {"/404.html": (Path(__file__).parent / "404.html").read_bytes()}
        for path, page in (dict.fromkeys(self.others, self.starting) | self.made).items():
            for name in {f"{path.rstrip('/')}/index.html", f"{path}.html"} - {"/.html"}:
                way_up = "/".join([".."] * (name.count("/") - 1)) or "."
                files[name] = page.replace(ROOT, way_up).encode()
        return files


def _stand_in(request: Request) -> Response:
    return render(request, _STAND_INS[request.url.path.removeprefix(ROOT)], error="@CAUSE@")
