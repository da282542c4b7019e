"""A real server, or the static site, for a test to use."""

import os
import shutil
import subprocess
import time
from urllib.parse import urlsplit

import httpx
import pytest

from tests.support.command import COMMAND
from tests.support.crosswords import as_bytes
from tests.support.static_site import EVERY_TOOL, client_in
from unpuzzle.web.menu import SECTIONS

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
DESKTOP = {"width": 1280, "height": 720}
PHONE = {"viewport": {"width": 360, "height": 640}, "is_mobile": True, "has_touch": True}
LONG_FODDER = "a very long piece of fodder that nobody could hope to exhaust within years"


class Site:
    def __init__(self, home, *options):
        self.home, self._options, self.port = home, options, 0
        self.start()
        self.address = f"http://127.0.0.1:{self.port}"
        self.client = httpx.Client(base_url=self.address, timeout=60, trust_env=False)

    def start(self):
        self.process = subprocess.Popen(
            [*COMMAND, "serve", "--no-browser", f"--port={self.port}", *self._options],
            env={**os.environ, "UNPUZZLE_HOME": str(self.home)},
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            text=True,
        )
        self.printed = self.process.stdout.readline().strip()
        assert self.printed, self.process.communicate()[1]
        self.port = urlsplit(self.printed).port

    def kill(self):
        self.process.kill()
        assert "Traceback" not in (log := self.process.communicate()[1]), log

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.client.close()
        self.kill()

    def keep(self, puzzle):
        return self.client.post("/api/crosswords/file", content=as_bytes(puzzle)).json()["id"]

    def letters(self, name):
        saved = self.client.get(f"/api/crosswords/{name}/letters").json()["letters"]
        return {each["cell"]: each["letter"] for each in saved}

    def searches(self):
        return self.client.get("/api/status").json()["searches"]


def eventually(read, expected, page=None):
    deadline = time.monotonic() + 15
    while (found := read()) != expected and time.monotonic() < deadline:
        page.wait_for_timeout(20) if page else time.sleep(0.02)
    assert found == expected


class StaticSite(Site):
    """Python runs in one browser context, so every test's pages must share that."""

    def __init__(self, browser, address):
        self.address = address
        self.context = browser.new_context(base_url=address)
        self.keeper = self.context.new_page()
        self.keeper.goto("/permute")
        self.client = client_in(self.keeper, address)
        for path in EVERY_TOOL:
            self.client.get(path).raise_for_status()

    def open_page(self, viewport=DESKTOP, is_mobile=False, has_touch=False, **others):
        if others:
            pytest.skip(f"the shared browser cannot take {', '.join(others)}")
        page = self.context.new_page()
        page.set_viewport_size(viewport)
        screen = self.context.new_cdp_session(page)
        screen.send("Emulation.setTouchEmulationEnabled", {"enabled": has_touch})
        return page

    def clear(self):
        for page in self.context.pages:
            if page is not self.keeper:
                page.close()
        self.keeper.evaluate("localStorage.clear()")


TOOLS = [page for section in SECTIONS for page in section.pages]
