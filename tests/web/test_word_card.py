"""A word in any list of results opens its card."""

import pytest
from playwright.sync_api import expect

from tests.support.site import PHONE


@pytest.mark.parametrize(
    ("address", "word"),
    [
        ("/anagrams?clue=dirty+room", "dormitory"),
        ("/anagrams?clue=roomy+dirt&include=room", "dirty"),
        ("/match?pattern=es%3Frient", "esurient"),
        ("/decode?pattern=h*11***22", "happiness"),
        ("/rack?letters=qui%3F", "quiz"),
        ("/ladder?start=dirt&end=gold", "gilt"),
        ("/pie?groups=suoh+lbat+nrago+zulpz", "puzzle"),
        ("/boggle?rows=qu,i+t,e", "quite"),
        ("/check?word=recieve", "receive"),
        ("/evolve?letters=zuqi&seed=1", "quiz"),
        ("/related?word=esurient", "hungry"),
    ],
)
def test_it_opens_in_place_and_fits_a_phone(new_page, address, word):
    page = new_page(**PHONE)
    page.goto(f"{address}&limit=200")
    page.locator(f"[data-card='{word}']").first.tap()
    card = page.get_by_role("dialog", name=word)
    expect(card).to_be_in_viewport(ratio=0.99)
    wiktionary = card.get_by_role("link", name="Wiktionary")
    expect(wiktionary).to_have_attribute("href", f"https://en.wiktionary.org/wiki/{word}")
    assert page.url.endswith("&limit=200")


def test_it_has_related_words_and_anagrams_that_lead_on(page):
    page.goto("/match?pattern=c%3Fught")
    opener = page.get_by_role("link", name="caught")
    opener.press("Enter")
    page.get_by_role("dialog").get_by_role("link", name="court").click()
    card = page.get_by_role("dialog", name="court")
    expect(card.locator("dt:text('Anagrams') + dd")).to_contain_text("crout")
    expect(card.locator("dt:text('Means') + dd")).to_contain_text("tribunal")
    page.keyboard.press("Escape")
    expect(card).to_be_hidden()
    expect(opener).to_be_focused()


def test_closing_it_leaves_the_crosswords_panel_open(page, client):
    client.post("/api/crosswords", json={"source": "sample"})
    page.goto("/crosswords/sample")
    page.get_by_title("Anagram panel").click()
    page.get_by_label("Lengths").fill("6")
    page.get_by_label("Extra letters").fill("tinsel")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="silent").click()
    expect(page.get_by_role("dialog", name="silent")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_be_hidden()
    expect(page.get_by_label("Extra letters")).to_be_visible()


def test_a_cryptograms_word_can_be_looked_up(page):
    page.goto("/decrypt?text=WKH+HDUOB+IHUUB+ZDLWV+IRU+QRERGB")
    page.get_by_label("Look it up").check()
    page.locator(".best .word", has_text="FERRY").click()
    expect(page.get_by_role("dialog").locator("h2")).to_have_text("ferry")


def test_the_word_stays_text(client):
    card = client.get("/related/card", params={"word": '"><i>a/b'}).text
    assert "<i>" not in card
    assert "wiki/%22%3E%3Ci%3Ea%2Fb" in card


def test_a_racks_tiles_stay_in_one_row_inside_their_link(page):
    page.goto("/rack?letters=retains")
    tiles = page.locator(".play").first.locator(".tile").all()
    assert len(tiles) == 7
    assert len({tile.bounding_box()["y"] for tile in tiles}) == 1
