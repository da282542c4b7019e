"""What must hold on every page."""

import pytest
from playwright.sync_api import expect

from tests.support.logic_puzzles import GRID, LIST
from tests.support.site import PHONE, TOOLS
from unpuzzle.web.logic.links import path_to

CRYPTOQUOTES = ["/play/cryptoquote/tips", f"/play/cryptoquote?puzzle={'QX' * 30}"]
PATHS = [
    "/",
    "/about",
    *CRYPTOQUOTES,
    pytest.param(path_to(GRID), id="logic grid"),
    pytest.param(path_to(LIST), id="logic list"),
    "/crosswords/sample",
    "/anagrams?clue=dirty+room",
    *(tool.path for tool in TOOLS),
]
UNNAMED = """[...document.querySelectorAll("input:not([type=hidden]), select, textarea, button")]
    .filter(e => !(e.ariaLabel || e.labels?.length || e.textContent.trim()))
    .map(e => e.outerHTML)"""


@pytest.mark.parametrize("path", PATHS)
def test_it_fits_a_small_phone_and_names_its_controls(new_page, client, path):
    client.post("/api/crosswords", json={"source": "sample"})
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 560}})
    assert page.goto(path).ok
    assert page.evaluate("document.documentElement.scrollWidth") <= 320
    assert page.evaluate(UNNAMED) == []
    expect(page.locator("h1")).to_have_count(1)
    expect(page.get_by_role("link", name="About, credits and licences")).to_be_visible()


def test_the_about_page_displays_the_notices(page):
    page.goto("/rack")
    page.get_by_role("link", name="About").click()
    for shown in ("Copyright (c) 2009 J Ross Beresford", "has no permission from it", "Glucose"):
        expect(page.get_by_text(shown).first).to_be_visible()
    page.locator("summary", has_text="WordNet").click()
    expect(page.get_by_text("Princeton University").locator("visible=true")).to_have_count(1)


@pytest.mark.parametrize("path", [tool.path for tool in TOOLS])
def test_every_tool_has_help(client, path):
    assert "How to use this page" in client.get(path, follow_redirects=True).text


def test_a_phone_shows_every_link_in_the_masthead(new_page):
    page = new_page(**PHONE)
    page.goto("/")
    for link in page.locator(".masthead a").all():
        expect(link).to_be_in_viewport(ratio=1)


def test_the_front_page_solves_a_clue_and_leads_to_every_tool(page):
    page.goto("/")
    assert page.locator(".cards a").all_text_contents() == [tool.name for tool in TOOLS]
    page.get_by_role("textbox").fill("Sailor to obtain goal (6)")
    page.keyboard.press("Enter")
    expect(page.locator(".headline .answer")).to_have_text("target")


def test_a_phone_shows_the_hint_that_the_front_page_asked_for(new_page):
    page = new_page(**PHONE)
    page.goto("/")
    solve, hint = (page.get_by_role("button", name=name) for name in ("Solve", "Hint"))
    assert solve.bounding_box()["y"] == hint.bounding_box()["y"]
    page.get_by_role("textbox").fill("Cut off by awkward downside (8)")
    hint.tap()
    expect(page.get_by_role("button", name="Show the devices")).to_be_in_viewport(ratio=0.99)


@pytest.mark.parametrize(
    ("address", "shown"),
    [
        ("/anagrams?clue=cat&max_words=x", "“Most words”: it must be a whole number."),
        ("/rack?letters=a&time_limit=99", "“Seconds”: it must be less than or equal to 30."),
        ("/rack?pattern=a", "“Your tiles” is needed."),
        ("/match?pattern=a&regex=true&without=b", "cannot be used with “Not in the gaps”."),
        ("/decode?pattern=11&known=A%3DB", "“Known letters” goes with “Coded word”;"),
        ("/play/jumble?size=x", "“Size”: it must be a whole number."),
    ],
)
def test_a_message_names_an_option_as_the_page_does(client, address, shown):
    assert shown in client.get(address).text


def test_and_so_does_one_that_a_script_fetched(new_page):
    page = new_page(expected=["400"])
    page.goto("/evolve?letters=cat&seed=x")
    page.get_by_role("button", name="Start").click()
    expect(page.locator(".says")).to_have_text("“Seed”: it must be a whole number.")
