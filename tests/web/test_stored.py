"""What a release stored must still open. Never edit tests/stored: a new format gets a folder."""

import json
import shutil
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

import unpuzzle
from tests.support.crosswords import across_lite, guardian, ipuz
from tests.support.logic_page import expect_shown, item
from tests.support.logic_puzzles import LIST_ROWS
from tests.support.site import Site, eventually
from tests.support.stored import CRYPTOQUOTE, FIRST, SECOND
from unpuzzle.store.quotations import Quotations
from unpuzzle.web.server.access import access_for

CROSSWORDS = {"7c3d0a035135": guardian, "0965ee29b32e": ipuz, "e9e1cc0a27ea": across_lite}


@pytest.fixture
def old_home(new_data):
    shutil.copytree(FIRST / "data", new_data)
    return new_data.parent


def test_word_lists(old_home):
    spanish = unpuzzle.Dictionary("spanish")
    assert sorted(entry[:2] for entry in spanish) == [("España", 60), ("año", 90), ("sol", 40)]
    assert "ano" not in spanish
    listed = [word in unpuzzle.Dictionary() for word in ("zzyzzle", "Quuxley", "dormitory")]
    assert listed == [True, True, False]
    assert "Quuxley" not in unpuzzle.Dictionary(leave_out="proper")


def test_quotations_and_the_token(old_home):
    quotations = Quotations("http://feed.invalid/today")
    assert quotations.fetched().quotations[0].endswith("will still want salt.\n— The Cook")
    assert quotations.fortunes_in("kitchen")[0].startswith("A kettle that sings early")
    assert access_for("0.0.0.0", "0.0.0.0").token == "sample0sample0sample0sample0samp"


def test_logic_files():
    assert unpuzzle.solve_logic(FIRST / "fruit.pzl")[0].rows[:2] == LIST_ROWS[:2]
    assert unpuzzle.solve_logic(FIRST / "ferry.logic")[0].rows[0] == ["£10", "Cy", "van"]


def test_crosswords(old_home):
    with Site(old_home) as site:
        assert {each["id"] for each in site.client.get("/api/crosswords").json()} == {*CROSSWORDS}
        for name, puzzle in CROSSWORDS.items():
            # The same file again finds its progress.
            assert site.keep(puzzle()) == name
            assert site.client.get(f"/api/crosswords/{name}/letters").json()["letters"] == [
                {"cell": 0, "letter": "C", "pencil": False},
                {"cell": 1, "letter": "AB", "pencil": True},
            ]


@pytest.mark.needs_a_server
def test_links_and_what_the_browser_kept(old_home, new_page):
    kept = json.loads((FIRST / "browser.json").read_text("utf-8"))
    fruit, pets = (key.split()[2] for key in kept if key.startswith("game /logic "))
    with Site(old_home) as site:
        entries = [{"name": name, "value": value} for name, value in kept.items()]
        storage = {"origins": [{"origin": site.address, "localStorage": entries}]}
        page = new_page(site.address, storage_state=storage)
        for link, selector, shown in (
            ("/play/jumble?puzzle=NSLTIE", ".slots .tile", "L"),
            ("/play/pie?puzzle=SUOH,LBAT,NRAGO,ZULPZ", ".pie .solved", "BLEAT"),
            ("/play/ladder?puzzle=CAT,DOG", ".rungs", "COT"),
            ("/play/wordfinder?puzzle=TEAM/SIRN/OLEP/DCAT", "main", "Found: 1. Score: 1"),
            (CRYPTOQUOTE, ".quotation .plain", "A"),
        ):
            page.goto(link)
            expect(page.locator(selector).first).to_contain_text(shown, ignore_case=True)
        page.get_by_role("button", name="Check", exact=True).click()
        expect(page.locator(".says")).to_contain_text("right")
        page.goto(f"/logic?puzzle={pets}")
        expect_shown(page, "Ann and dog", "yes")
        expect(page.get_by_label("Strike out clue 1")).to_be_checked()
        page.goto(f"/logic?puzzle={fruit}")
        expect(item(page, "Ann")).to_have_accessible_name("Ann, row 3")
        page.goto("/logic/solver")
        expect(page.get_by_label("Title")).to_have_value("My draft")
        page.goto("/crosswords/e9e1cc0a27ea")
        eventually(lambda: site.letters("e9e1cc0a27ea").get(4), "S", page)
        page.close()


@pytest.mark.parametrize("way", ["the folder", "a backup"])
def test_the_second_releases_data(new_data, way):
    if way == "the folder":
        shutil.copytree(SECOND / "data", new_data)
    with Site(new_data.parent) as site:
        if way == "a backup":
            backup = (SECOND / "backup.zip").read_bytes()
            reply = site.client.post("/api/backup/restore", content=backup).json()
            assert (
                reply["browser"].keys() == json.loads((SECOND / "browser.json").read_bytes()).keys()
            )
        assert site.letters("0965ee29b32e") == {0: "C", 1: "A"}
        assert site.client.get("/api/check?word=quuxle").json()["listed"]


@pytest.mark.needs_a_server
def test_the_second_releases_games(site, new_page):
    kept = json.loads((SECOND / "browser.json").read_text("utf-8"))
    entries = [{"name": name, "value": value} for name, value in kept.items()]
    page = new_page(storage_state={"origins": [{"origin": site.address, "localStorage": entries}]})
    shown = {
        "/play/codeword": ("[data-number='1'] b", "A"),
        "/play/wheel": ("[data-lists]", "hotel"),
        "/play/whole-jumble": (".scrambles li:nth-child(2) .boxes", "SWING"),
    }
    for _, path, puzzle in (key.split(" ", 2) for key in kept):
        page.goto(f"{path}?{urlencode({'puzzle': puzzle})}")
        selector, text = shown.pop(path)
        expect(page.locator(selector).first).to_contain_text(text)
    assert shown == {}
