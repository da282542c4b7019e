from playwright.sync_api import expect

from tests.support.cryptograms import PLAIN, coded
from tests.support.site import PHONE

DOUBTFUL = "The old sailor said that he had lost his hat and also his cap."


def test_the_route_takes_a_query_or_a_body(client):
    asked = {"text": coded(PLAIN), "known": ["Z=T"], "limit": 2}
    reply = client.get("/api/decrypt", params=asked).json()
    assert reply["results"][0]["text"] == PLAIN
    assert client.post("/api/decrypt", json=asked).json() == reply
    refusal = client.post("/api/decrypt", json={**asked, "known": ["A=B C=B"]})
    assert refusal.status_code == 400
    assert "contradict" in refusal.json()["error"]


def test_words_are_struck_out_and_pinned_by_a_click(page):
    page.goto("/decrypt")
    page.get_by_label("Coded text").fill(coded(DOUBTFUL))
    page.get_by_role("button", name="Solve").click()
    last = page.locator(".best .word").last
    expect(last.locator("mark").first).to_be_visible()
    first_guess = last.inner_text()

    page.get_by_label("Strike it out").check()
    last.click()
    expect(page.get_by_label("Plain words struck out")).to_have_value(first_guess.upper())
    expect(last).not_to_have_text(first_guess)

    page.get_by_label("Pin it").check()
    other = page.locator(".others .differs").first
    chosen = other.inner_text()
    other.click()
    expect(page.locator(".best [aria-pressed=true]")).to_have_text(chosen)
    page.reload()
    page.locator(".best [aria-pressed=true]").click()
    expect(page.get_by_label("Known letters or words")).to_have_value("")


def test_a_text_too_long_for_a_link_is_posted_and_stays_text(page):
    text = f"<b>{PLAIN}</b> & " * 150
    page.goto("/decrypt")
    page.get_by_label("Coded text").fill(coded(text))
    page.get_by_role("button", name="Solve").click()
    expect(page.locator(".best")).to_have_text(text)
    assert page.url.endswith("/decrypt")


def test_the_text_is_carried_to_the_game_unsolved(page):
    page.goto("/decrypt")
    page.get_by_label("Coded text").fill(coded(DOUBTFUL))
    page.get_by_role("button", name="Play it").click()
    letters = [char.upper() for char in coded(DOUBTFUL) if char.isalpha()]
    expect(page.locator(".quotation .cell")).to_have_text(letters)


def test_a_phone_shows_the_best_reading_from_its_start(new_page):
    page = new_page(**PHONE)
    page.goto("/decrypt")
    page.get_by_label("Coded text").fill(coded(DOUBTFUL))
    page.get_by_role("button", name="Solve").tap()
    expect(page.locator(".best")).to_be_in_viewport(ratio=0.99)


def test_pins_go_with_their_text_and_on_to_the_game(page):
    page.goto("/decrypt")
    text, known = page.get_by_label("Coded text"), page.get_by_label("Known letters or words")
    text.fill(coded(PLAIN))
    page.get_by_role("button", name="Solve").click()
    page.locator(".best .word").first.click()
    expect(known).to_have_value("ZIT=THE")
    text.fill(coded(PLAIN.replace("band", "choir")))
    expect(known).to_have_value("ZIT=THE")
    text.fill(coded("Nobody remembers when our clock last told anyone any truth."))
    expect(known).to_have_value("")
    known.fill("F equals N")
    page.get_by_role("button", name="Play it").click()
    expect(page.locator(".clue")).to_have_text("Clue: F equals N.")
