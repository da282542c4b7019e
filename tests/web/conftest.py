"""A real server, and a real browser."""

import os
import shutil
import subprocess
import time
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import sync_playwright

from tests.conftest import COMMAND, home_beside
from tests.crosswords import as_bytes

CHROMIUM = os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("google-chrome")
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


@pytest.fixture(scope="session")
def _shared_site(shared_home, tmp_path_factory, _mock_site):
    with Site(home_beside(shared_home, tmp_path_factory.mktemp("site"))) as site:
        yield site


@pytest.fixture
def site(_shared_site):
    yield _shared_site
    for kept in _shared_site.client.get("/api/crosswords").json():
        _shared_site.client.delete(f"/api/crosswords/{kept['id']}")


@pytest.fixture
def client(site):
    return site.client


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        assert not os.environ.get("REQUIRE_ALL"), "Chromium is needed, and was not found"
        pytest.skip("Chromium was not found")
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def new_page(browser, site):
    """Opens pages that fail the test on any console error, or any request to another site."""
    contexts, faults = [], []

    def open_page(address=site.address, expected=(), **options):
        def on_console(message):
            if message.type == "error" and not any(text in message.text for text in expected):
                faults.append(message.text)

        context = browser.new_context(base_url=address, **options)
        context.on("console", on_console)
        context.on("weberror", lambda error: faults.append(str(error.error)))
        context.on("request", lambda r: r.url.startswith(f"{address}/") or faults.append(r.url))
        contexts.append(context)
        return context.new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
