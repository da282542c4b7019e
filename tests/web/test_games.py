import re

import pytest
from playwright.sync_api import expect

from tests.support.gestures import drag, guess, middle, press, says
from tests.support.site import PHONE, Site


@pytest.mark.parametrize("game", ["jumble", "pie", "ladder", "wordfinder"])
def test_a_new_game_gets_a_link_that_holds_it(page, game):
    page.goto(f"/play/{game}")
    page.locator("[name=size]").select_option("5")
    press(page, "New puzzle")
    expect(page).to_have_url(re.compile(r"\?puzzle=[A-Z,]{5}"))
    expect(page.locator("[name=size]")).to_have_value("5")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("jumble?puzzle=QQQ", "No word"),
        ("pie?puzzle=AT,AN", "More than one letter"),
        ("pie?size=99", "from 5 to 8"),
        ("ladder?puzzle=CAT,HORSE", "unequal"),
        ("wordfinder?puzzle=ABCDEFG/ABCDEFG", "from 2 to 6"),
    ],
)
def test_a_bad_link_is_named(client, link, cause):
    reply = client.get(f"/play/{link}")
    assert (reply.status_code, cause in reply.text) == (400, True)


def test_jumble_by_keyboard(page):
    page.goto("/play/jumble?puzzle=NSLTIE")
    page.keyboard.type("nsltie")
    says(page, "not an answer")
    press(page, "Hint")
    says(page, "It can start with L.")
    guess(page, "lintel", "There is no tile for another L.")
    guess(page, "lizt", "There is no tile for Z.")
    guess(page, "list", "Use all 6 letters: 2 are left.")
    guess(page, "tinsel", "TINSEL is right")
    page.reload()
    expect(page.locator(".slots .tile")).to_have_text(list("TINSEL"))
    press(page, "Reveal")
    press(page, "Show me")
    says(page, "LISTEN, SILENT")


@pytest.mark.parametrize("by_touch", [False, True])
def test_jumble_by_dragging_and_tapping(new_page, by_touch):
    page = new_page(**(PHONE if by_touch else {}))
    page.goto("/play/jumble?puzzle=GDO")
    for tile, slot in ((0, 2), (2, 0)):
        drag(
            page, [middle(page, ".pool .tile", tile), middle(page, ".slots .tile", slot)], by_touch
        )
    expect(page.locator(".slots .tile")).to_have_text(["O", "", "G"])
    page.locator(".pool .tile").nth(1).click()
    says(page, "ODG is not")
    drag(page, [middle(page, ".slots .tile", 0), middle(page, ".slots .tile", 1)], by_touch)
    says(page, "DOG is right")


def test_scrambled_pie(page):
    page.goto("/play/pie?puzzle=SUOH,LBAT,NRAGO,ZULPZ")
    guess(page, "shout", "not a word that has the missing letter")
    press(page, "Hint")
    says(page, "a vowel")
    expect(page.locator(".pie > text")).to_have_text("?")
    guess(page, "bleat", "BLEAT is right")
    page.reload()
    expect(page.locator(".pie .solved")).to_have_text("BLEAT")
    press(page, "Hint")
    says(page, "starts H.")
    for word in ("house", "orange"):
        guess(page, word, f"{word.upper()} is right")
    guess(page, "puzzle", "The pie is solved")


def test_word_ladder(page):
    page.goto("/play/ladder?puzzle=CAT,DOG")
    guess(page, "dot", "must differ from CAT by one letter")
    guess(page, "cxt", "not in the word list")
    guess(page, "hat", "1 step so far; par is 3")
    press(page, "Hint")
    says(page, "Change letter")
    press(page, "Step back")
    guess(page, "cot", "1 step")
    page.reload()
    guess(page, "dot", "2 steps")
    guess(page, "dog", "Done in 3 steps: par!")


@pytest.mark.parametrize("by_touch", [False, True])
def test_wordfinder(new_page, by_touch):
    page = new_page(**(PHONE if by_touch else {}))
    page.goto("/play/wordfinder?puzzle=TEAM/SIRN/OLEP/DCAT")
    drag(page, [middle(page, ".letter-board rect", at) for at in (0, 5, 6, 10)], by_touch)
    says(page, "TIRE scores 1")
    for at in (0, 1, 2, 3):
        drag(page, [middle(page, ".letter-board rect", at)], by_touch)
    press(page, "Enter")
    says(page, "TEAM scores 1")
    guess(page, "team", "already")
    guess(page, "zebra", "not a word on this board")
    page.reload()
    press(page, "Hint")
    says(page, "letters starts")
    press(page, "Reveal")
    press(page, "Show me")
    says(page, "You scored 2")
    page.get_by_role("button", name="cold 1").click()
    expect(page.locator("polyline")).to_have_attribute("points", "15,35 5,25 15,25 5,35")


@pytest.mark.parametrize("game", ["jumble", "pie", "ladder", "wordfinder"])
def test_a_phone_shows_the_reply_without_scrolling(new_page, game):
    page = new_page(**PHONE)
    page.goto(f"/play/{game}")
    expect(page.locator(".says")).to_be_in_viewport(ratio=0.5)


def test_typing_goes_on_after_a_hint(page):
    page.goto("/play/jumble?puzzle=AOLGEI")
    press(page, "Hint")
    says(page, "It can start with G")
    page.keyboard.type("oalie")
    says(page, "GOALIE is right")


def reveal(page):
    press(page, "Reveal")
    press(page, "Show me")


@pytest.mark.parametrize(
    ("link", "word"),
    [
        ("ladder?puzzle=CAT,DOG", "dog"),
        ("pie?puzzle=SUOH,LBAT,NRAGO,ZULPZ", "house"),
        ("jumble?puzzle=OYBCWO", "cowboy"),
    ],
)
def test_what_was_revealed_is_not_called_solved(page, link, word):
    page.goto(f"/play/{link}")
    reveal(page)
    page.reload()
    guess(page, word, "was revealed")
    press(page, "Hint")
    says(page, "was revealed")


def test_a_jumbles_hint_keeps_right_letters_and_stray_ones_are_not_passed_over(page):
    page.goto("/play/jumble?puzzle=OYBCWO")
    page.keyboard.type("cowxxboyzz")
    says(page, "There is no tile for X.")
    guess(page, "cowoby", "not an answer")
    press(page, "Hint")
    says(page, "It can start with COWB.")
    expect(page.locator(".slots .tile")).to_have_text([*"COWB", "", "Y"])


def test_old_taps_do_not_spoil_a_dragged_word(page):
    page.goto("/play/wordfinder?puzzle=TEAM/SIRN/OLEP/DCAT")
    for points in ([4], [0, 1, 2, 3]):
        drag(page, [middle(page, ".letter-board rect", at) for at in points], by_touch=False)
    says(page, "TEAM scores 1")


def test_a_game_says_who_can_open_its_link(client, new_data):
    assert "but for nobody else" in client.get("/play/jumble?puzzle=GDO").text
    with Site(new_data.parent, "--host=0.0.0.0") as site:
        link, host = "/play/jumble?puzzle=GDO", {"Host": "192.168.1.9"}
        assert "ask its owner" in site.client.get(link, headers=host).text
        token = site.printed.partition("?")[2]
        assert "on your network" in site.client.get(f"{link}&{token}", headers=host).text
