"""A setter's hints, and the names and corners of linked answers, on the crossword page."""

from playwright.sync_api import expect

from tests.support.crosswords import PIG_EXOLVE
from tests.support.site import eventually

HINTS = "Porker (3)\nHint: It lives in a <i>sty</i> <script>\nHint: It oinks"
HINTED = PIG_EXOLVE.replace("Porker (3)", HINTS).encode()


def test_the_setters_hints_come_first_and_only_when_asked_for(page, site):
    name = site.keep(HINTED)
    assert "lives in" not in site.client.get(f"/api/crosswords/{name}").text
    page.goto(f"/crosswords/{name}")
    assert "lives in" not in page.content()
    hint = page.get_by_role("button", name="Hint", exact=True)
    hint.click()
    expect(page.locator("#help h2")).to_have_text("Hint 1 of 6 for 1 across")
    expect(page.locator("#help")).to_contain_text("From the setter: It lives in a sty <script>")
    assert "oinks" not in page.content()
    page.get_by_role("button", name="Show the next hint").click()
    expect(page.locator("#help")).to_contain_text("It oinks")
    for level in (3, 4, 5, 6, 6):
        hint.click()
        expect(page.locator("#help h2")).to_have_text(f"Hint {level} of 6 for 1 across")
    expect(page.locator("#help")).to_contain_text("It starts with P.")


def test_there_is_no_hint_after_the_last(site):
    address = f"/crosswords/{site.keep(HINTED)}/help"
    asked = [{"light": 0, "hint": 7}, {"light": 1, "hint": 5}, {"light": 1, "hint": 4}]
    assert [site.client.post(address, json=each).status_code for each in asked] == [400, 400, 200]


def test_an_answer_round_a_corner_is_named_both_ways_and_typed_straight_through(page, site):
    text = PIG_EXOLVE.replace("1 Porker (3)", "1, 2d Bent (6)").replace("Chew (4)", "See 1")
    name = site.keep(text.encode())
    page.goto(f"/crosswords/{name}")
    expect(page.locator("#current-clue b")).to_have_text("1 across, 2 down")
    page.locator("[data-light]").first.click()
    page.keyboard.type("pignaw")
    typed = dict(zip((0, 1, 2, 5, 8, 11), "PIGNAW", strict=True))
    eventually(lambda: site.letters(name), typed, page)
    page.get_by_role("button", name="Hint", exact=True).click()
    expect(page.locator("#help h2")).to_have_text("Hint 1 of 4 for 1 across, 2 down")
