"""A real server, and a real browser."""

import os
from contextlib import ExitStack

import pytest
from playwright.sync_api import Locator, Page, sync_playwright

from tests.support.command import home_beside
from tests.support.site import CHROMIUM, Site, StaticSite
from tests.support.static_site import BUILT, Host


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
