"""A real server, and a real browser."""

import os
import shutil
import subprocess
import time
from contextlib import ExitStack
from urllib.parse import urlsplit

import httpx
import pytest
from playwright.sync_api import Locator, Page, sync_playwright

from tests.conftest import COMMAND, home_beside
from tests.crosswords import as_bytes
from tests.web.static_site import BUILT, EVERY_TOOL, Host, client_in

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


@pytest.fixture(scope="session")
def static_site(browser):
    with Host(BUILT) as host:
        site = StaticSite(browser, host.address)
        yield site
        site.context.close()


@pytest.fixture(scope="session")
def _shared_site(shared_home, tmp_path_factory, _mock_site):
    with Site(home_beside(shared_home, tmp_path_factory.mktemp("site"))) as site:
        yield site


@pytest.fixture
def build():
    """Which of the two the test is run against. `pytest_generate_tests` gives the other."""
    return "local"


def pytest_generate_tests(metafunc):
    is_for_both = "new_page" in metafunc.fixturenames and not any(
        metafunc.definition.iter_markers("needs_a_server")
    )
    if BUILT and is_for_both:
        metafunc.parametrize("build", ["local", pytest.param("static", marks=pytest.mark.static)])


@pytest.fixture
def site(build, request, monkeypatch):
    if build == "static":
        # Playwright taps only in a context that is all touch screens.
        for kind in (Locator, Page):
            monkeypatch.setattr(kind, "tap", kind.click)
    own = request.getfixturevalue("static_site" if build == "static" else "_shared_site")
    yield own
    for kept in own.client.get("/api/crosswords").json():
        own.client.delete(f"/api/crosswords/{kept['id']}")


@pytest.fixture
def client(site):
    return site.client


@pytest.fixture(scope="session")
def browser():
    if not CHROMIUM:
        assert not os.environ.get("REQUIRE_ALL"), "Chromium is needed, and was not found"
        pytest.skip("Chromium was not found: install it, or set CHROMIUM")
    with sync_playwright() as playwright:
        flags = ["--disable-background-networking", "--disable-component-update", "--disable-quic"]
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=flags)


@pytest.fixture
def new_page(browser, site):
    """Opens pages that fail the test on any console error, or any request to another site."""
    closing, faults = ExitStack(), []

    def open_page(address=site.address, expected=(), **options):
        def on_console(message):
            if message.type == "error" and not any(text in message.text for text in expected):
                faults.append(message.text)

        is_static = isinstance(site, StaticSite)
        context = site.context if is_static else browser.new_context(base_url=address, **options)
        listeners = {
            "console": on_console,
            "weberror": lambda error: faults.append(str(error.error)),
            "request": lambda r: r.url.startswith(f"{address}/") or faults.append(r.url),
        }
        for event, listener in listeners.items():
            context.on(event, listener)
            closing.callback(context.remove_listener, event, listener)
        closing.callback(site.clear if is_static else context.close)
        return site.open_page(**options) if is_static else context.new_page()

    with closing:
        yield open_page
    assert faults == []


@pytest.fixture
def page(new_page):
    return new_page()
