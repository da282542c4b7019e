"""The clue solver's page, the home page's box, and help on the crossword page."""

from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.crossword_page import choose, grid, opened
from tests.support.crosswords import PIG_EXOLVE, guardian
from tests.support.gestures import button

TARGET = "Sailor to obtain goal (6)"


def labels(page):
    return page.locator(".reading:visible small")


def test_hints_come_one_at_a_time_and_then_the_answer_with_its_labels(page):
    page.goto("/cryptic")
    page.get_by_label("Clue", exact=True).fill(TARGET)
    button(page, "Hint").click()
    expect(labels(page)).to_have_text(["definition"])
    for name in ("Show the devices", "Show the pieces", "Show the first letter"):
        button(page, name).click()
    expect(page.locator(".outcome")).to_contain_text("It starts with T.")
    assert "target" not in page.locator(".outcome").inner_html().lower()
    button(page, "Solve").click()
    expect(page.locator(".headline .answer")).to_have_text("target")
    expect(labels(page)).to_have_text(["gives TAR", "gives GET", "definition"])


def test_hint_goes_on_to_the_next_and_the_last_offers_the_answer(page):
    page.goto("/cryptic?clue=12a+Sailor+to+obtain+goal+(6)&hint=1")
    for offer in ("Show the pieces", "Show the first letter", *["Show the answer"] * 2):
        button(page, "Hint").click()
        expect(button(page, offer)).to_be_visible()
    button(page, "Show the answer").click()
    expect(page.locator(".headline .answer")).to_have_text("target")
    words = page.locator(".reading:visible > span > span")
    expect(words).to_have_text(["Sailor", "to obtain", "goal"])
    button(page, "Hint").click()
    expect(button(page, "Show the devices")).to_be_visible()


def test_another_clue_starts_from_the_first_hint(page):
    page.goto("/cryptic?clue=Sailor+to+obtain+goal+(6)&hint=3")
    page.get_by_label("Clue", exact=True).fill("Vermin sent back to a celebrity (4)")
    button(page, "Hint").click()
    expect(button(page, "Show the devices")).to_be_visible()


def test_the_anagrams_page_finds_lengths_before_a_sites_name(client):
    sent = {"clue": "4d Sleeping quarters in dirty room, oddly (9) Crossword Clue", "lengths": ""}
    assert "dormitory" in client.get("/anagrams", params=sent).text


def test_a_plain_puzzle_has_hints_of_meaning_and_letters(page, site):
    opened(page, site, PIG_EXOLVE.encode())
    button(page, "Hint").click()
    expect(page.locator("#help")).to_contain_text("does not look cryptic")
    for shown in ("hog", "It starts with P.", "P _ G"):
        button(page, "Show the next hint").click()
        expect(page.locator("#help")).to_contain_text(shown)
    choose(page, "Reveal", "word")
    expect(page.locator(".letter").nth(2)).to_have_text("G")
    button(page, "Explain").click()
    expect(page.locator("#help")).to_contain_text("pig: This puzzle does not look cryptic")


def test_a_guess_is_called_one_and_a_clue_stays_text(client):
    text = client.get("/cryptic", params={"clue": "Zorble <b>frang</b> wibble (7)"}).text
    assert "I am not sure. My best guess is" in text
    assert "<b>frang" not in text


def test_a_hint_over_http_has_nothing_more(client):
    reply = client.get("/api/cryptic", params={"clue": TARGET, "hint": 1, "answer": "target"})
    assert reply.json()["results"] == [
        {
            "text": 'The definition is at the end: "goal".',
            "confidence": "high",
            "definition": "goal",
            "pieces": [{"words": "goal", "role": "definition", "start": 17}],
        }
    ]


@pytest.mark.parametrize(
    ("text", "path", "sent"),
    [
        (TARGET, "/cryptic", None),
        ("Goal for a sailor, perhaps? (6)", "/cryptic", None),
        ("Sailor is to obtain a goal", "/cryptic", None),
        ("Goal? (5)", "/match", "Goal?"),
        ("Goal? (6)", "/cryptic", None),
        ("Puzzle (6)", "/cryptic", None),
        ("Sailor to obtain goal", "/cryptic", None),
        ("sailor to obtain goal", "/cryptic", None),
        ("Stringed instrument", "/cryptic", None),
        ("12a. Sailor to obtain goal (6) t?r???", "/cryptic", None),
        ("Sailor to obtain goal t?r???", "/cryptic", None),
        ("Sailor to obtain goal T _ R _ _ _", "/cryptic", None),
        ("**Sailor to obtain goal**", "/cryptic", None),
        ("Goal crossword clue", "/cryptic", None),
        ("Goal 6 letters", "/cryptic", None),
        ("Too many cooks spoil the ___", "/cryptic", None),
        ("See 5", "/cryptic", None),
        ("G R E A T T", "/anagrams", None),
        ("g, r, e, a, t, t (6)", "/anagrams", None),
        ("Dirty room", "/anagrams", None),
        ("William Shakespeare", "/anagrams", None),
        ("tgr aet", "/anagrams", None),
        ("_ A _ G _ T", "/match", "_A_G_T"),
        ("- a - g - t", "/match", "?a?g?t"),
        ("_ C _   A _ E", "/match", "_C_ A_E"),
        ("_ C _ A _ E (3,3)", "/match", "_C_ A_E"),
        ("out of the b??e", "/match", None),
        ("dirty room", "/anagrams", None),
        ("dirty room (9)", "/anagrams", None),
        ("dormitory (5,4)", "/anagrams", None),
        ("cr?ssw??d", "/match", None),
        ("c.t", "/match", None),
        ("un*", "/match", None),
        ("?a?e r??m", "/match", None),
        ("f_r_t__d (5,3)", "/match", "f_r_t __d"),
    ],
)
def test_the_home_box_goes_to_the_right_tool(client, text, path, sent):
    address = urlsplit(client.get("/go", params={"text": text}).headers["location"])
    assert (address.path, *parse_qs(address.query).values()) == (path, [sent or text])


def test_the_home_box_can_ask_for_only_a_hint(page):
    page.goto("/")
    page.get_by_role("textbox").fill(TARGET)
    button(page, "Hint").click()
    expect(labels(page)).to_have_text(["definition"])


def test_a_crosswords_hints_come_from_its_solution_and_leave_the_grid_alone(page, site):
    opened(page, site)
    for level in (1, 2, 3, 4):
        button(page, "Hint").click()
        expect(page.locator("#help h2")).to_have_text(f"Hint {level} of 4 for 1 across")
    expect(page.locator("#help")).to_contain_text("It starts with C.")
    assert "carts" not in page.content().lower()
    assert set(grid(page)) == {"."}
    button(page, "Next clue").click()
    expect(page.locator("#help")).to_be_hidden()


def test_only_a_solved_or_revealed_word_is_explained(page, site):
    opened(page, site)
    for typed, told in (("", "Fill in this answer"), ("carps", "That is not the answer")):
        page.keyboard.type(typed)
        button(page, "Explain").click()
        expect(page.locator("#help")).to_contain_text(told)
        assert "carts" not in page.content().lower()
    choose(page, "Reveal", "word")
    expect(page.locator(".letter").nth(3)).to_have_text("T")
    button(page, "Explain").click()
    expect(page.locator("#help .answer")).to_have_text("carts")


def test_a_right_grid_is_announced_and_every_clue_can_be_explained(page, site):
    opened(page, site)
    for word in ("carts", "rangetypes", "caret", "runup"):
        page.keyboard.type(word)
        page.keyboard.press("Tab")
    page.keyboard.type("seeps")
    expect(page.locator("[data-says]")).to_have_text("Every square is filled.")
    expect(button(page, "Explain every clue")).to_be_hidden()
    page.keyboard.press("ArrowUp")
    page.keyboard.type("d")
    expect(page.locator("[data-says]")).to_have_text("The grid is right.")
    button(page, "Explain every clue").click()
    answers = ["carts", "range types", "caret", "run-up", "seeds"]
    expect(page.locator("#help .answer")).to_have_text(answers)


def test_with_no_solution_a_hint_goes_by_the_inked_letters(site):
    puzzle = guardian(solutionAvailable=False)
    for entry in puzzle["entries"]:
        del entry["solution"]
    address = f"/crosswords/{site.keep(puzzle)}/help"

    def hint(pencil):
        letters = [{"cell": 0, "letter": "T", "pencil": pencil}]
        return site.client.post(address, json={"light": 0, "hint": 4, "letters": letters}).text

    assert "inked letters were taken as right" in hint(False)
    assert "starts with C" not in hint(False)
    assert "starts with C" in hint(True)
    assert site.client.post(address, json={"light": 99, "hint": 1}).status_code == 400
