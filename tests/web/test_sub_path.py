"""The site works as it is when it is served under a sub-path."""

import re
import socket
import threading

import pytest
import uvicorn
from playwright.sync_api import expect
from starlette.applications import Starlette
from starlette.routing import Mount

from tests.support.logic_puzzles import GRID
from tests.support.site import TOOLS, eventually
from unpuzzle.store.quotations import Quotations
from unpuzzle.web.server.access import Access
from unpuzzle.web.server.app import create_app

pytestmark = pytest.mark.needs_a_server

ADDRESSES = """[...document.querySelectorAll("[href], [src], form, [formaction]")]
    .map(e => e.href || e.src || e.formAction || e.action)"""


@pytest.fixture
def root(new_data):
    app = Starlette(routes=[Mount("/my/puzzles", create_app(Access(), Quotations()))])
    server = uvicorn.Server(uvicorn.Config(app, log_level="warning", ws="none", lifespan="off"))
    with socket.create_server(("127.0.0.1", 0)) as listener:
        serving = threading.Thread(target=server.run, args=([listener],))
        serving.start()
        yield f"http://127.0.0.1:{listener.getsockname()[1]}/my/puzzles"
        server.should_exit = True
        serving.join()


def assert_stays_within(page, root):
    assert [each for each in page.evaluate(ADDRESSES) if not each.startswith(f"{root}/")] == []


def test_every_page_and_its_links_stay_within_it(root, new_page):
    page = new_page(root)
    for path in ("/", "/play/cryptoquote/tips", *(tool.path for tool in TOOLS)):
        assert page.goto(root + path).ok
        assert_stays_within(page, root)
    expect(page.locator(".masthead [aria-current]")).to_have_text("Extras")
    assert page.url == f"{root}/evolve"
    assert page.request.get(f"{root}/api/rack").json() == {"error": '"letters" is needed'}


def test_forms_and_scripts_stay_within_it(root, new_page):
    page = new_page(root)
    page.goto(f"{root}/evolve?letters=zuqi")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".says")).to_contain_text("quiz")

    page.goto(f"{root}/crosswords")
    page.get_by_role("button", name="Open the sample").click()
    expect(page.locator(".cell.cursor")).to_have_count(1)
    page.locator("[data-cell]").first.click()
    page.keyboard.type("A")
    saved = f"{root}/api/crosswords/sample/letters"
    eventually(lambda: len(page.request.get(saved).json()["letters"]), 1, page)
    assert_stays_within(page, root)

    page.goto(f"{root}/play/cryptoquote")
    page.get_by_role("link", name="Puzzle 1").click()
    assert page.locator("#link").input_value().startswith(f"{root}/play/cryptoquote?")
    assert_stays_within(page, root)

    link = page.request.post(f"{root}/api/logic/link", data={"text": GRID}).json()["link"]
    page.goto(root.removesuffix("/my/puzzles") + link)
    page.get_by_label("Strike out clue 1").check()
    assert_stays_within(page, root)
    # Progress is kept under the same name wherever the site lives.
    assert re.match("game /logic ", page.evaluate("localStorage.key(localStorage.length - 1)"))
