import re

import pytest
from playwright.sync_api import expect

from tests.support.crossword_page import choose, grid, opened
from tests.support.crosswords import as_bytes, guardian, guardian_page, ipuz
from tests.support.mock_site import Reply
from tests.support.site import PHONE, Site, eventually
from unpuzzle import read_crossword


def cells(page, kind):
    return page.locator(f".cell.{kind}").evaluate_all("all => all.map(c => +c.dataset.cell)")


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)
    return cells(page, "cursor")[0]


def test_the_sample_is_solved_from_the_keyboard_and_survives_a_reload(page, site):
    sample = read_crossword("sample")
    page.goto("/crosswords")
    page.get_by_role("button", name="Open the sample").press("Enter")
    page.wait_for_url("**/sample")
    for light in sample.lights:
        page.keyboard.type(sample.solution_of(light).lower())
        page.keyboard.press("Tab")
    page.reload()
    assert grid(page) == "".join(cell.solution for cell in sample.cells)
    press(page, "Escape", *["Tab"] * 6, "Enter", *["Tab"] * 3, "Enter")
    expect(page.get_by_role("dialog")).to_contain_text("Check every letter")
    press(page, "Shift+Tab", "Enter")
    expect(page.locator("[data-says]")).to_have_text("Checked the grid: all correct.")
    eventually(lambda: len(site.letters("sample")), 61)


def test_moving_about(page, site):
    opened(page, site)
    assert press(page, "End") == 4
    assert press(page, "Space", "End") == 24
    assert press(page, "Home", "ArrowDown", "ArrowLeft") == 7
    assert cells(page, "marked") == [2, 7, 12, 17, 22]
    assert press(page, "ArrowUp", "ArrowUp", "Shift+Tab") == 0
    assert [press(page, "Tab") for _ in range(5)] == [2, 4, 0, 10, 0]
    page.click('[data-cell="12"]')
    expect(page.locator("#current-clue")).to_have_text("2 down Approach (3-2)")
    page.click('[data-cell="12"]')
    expect(page.locator("#current-clue")).to_contain_text("4, 5 across")
    expect(page.locator("[data-place]")).to_contain_text("Letter 3 of 10, blank")


def test_a_linked_answer_is_one_answer(page, site):
    opened(page, site)
    press(page, "Tab")
    assert cells(page, "marked") == [*range(10, 15), *range(20, 25)]
    page.keyboard.type("rangetx")
    assert press(page, "Backspace", "Backspace", "Backspace") == 14
    page.keyboard.type("etypos")
    assert grid(page) == "........RANGE...TYPOS"
    choose(page, "Check", "word")
    expect(page.locator("[data-says]")).to_have_text("Checked 4, 5 across: 1 letter is wrong.")
    assert cells(page, "wrong") == [23]
    page.get_by_role("button", name="ARTS↔TSAR").click()
    expect(page.get_by_label("Lengths")).to_have_value("5,5")


def test_a_shared_light_stays_with_the_answer_being_typed(page, site):
    data = guardian()
    data["entries"][3]["group"] = ["1-down", "5-across"]
    data["entries"][3]["clue"] = "Marks (5,5)"
    opened(page, site, data)
    press(page, "Tab", "Tab")
    page.keyboard.type("caretty")
    assert cells(page, "marked") == [0, 5, 10, 15, *range(20, 25)]
    assert press(page, "Tab") == 2


def test_pencil_undo_reveal_and_clear(page, site):
    opened(page, site)
    page.get_by_role("button", name="Pencil").click()
    page.keyboard.type("xy")
    page.reload()
    assert cells(page, "pencil") == [0, 1]
    choose(page, "Reveal", "letter")
    eventually(lambda: grid(page)[:5], "CY...")
    choose(page, "Reveal", "word")
    eventually(lambda: grid(page)[:5], "CARTS")
    press(page, "Control+z")
    assert (grid(page)[:5], cells(page, "pencil")) == ("CY...", [1])
    press(page, "Control+y", "Space")
    page.keyboard.type("caret")
    choose(page, "Clear", "word")
    assert grid(page) == "CARTS" + "." * 16
    choose(page, "Clear", "grid")
    page.get_by_role("button", name="Cancel").click()
    assert grid(page).startswith("CARTS")
    choose(page, "Clear", "grid")
    page.get_by_role("dialog").get_by_role("button", name="Clear").click()
    eventually(lambda: grid(page), "." * 21)


def test_a_rebus_and_a_given_letter(page, site):
    data = ipuz()
    data["solution"][0][0] = "CH"
    data["puzzle"][0][1] = {"cell": 0, "value": "A"}
    name = opened(page, site, data)
    press(page, "Insert", "c", "h", "x", "Backspace", "Enter", "ArrowRight", "z", "r")
    eventually(lambda: site.letters(name), {0: "CH", 2: "R"})
    assert grid(page).startswith("CHAR.")


def test_nothing_is_checked_or_revealed_without_a_solution(page, site):
    opened(page, site, guardian(solutionAvailable=False))
    assert page.locator(".menu summary").all_text_contents() == ["Clear"]
    expect(page.locator("crossword-page footer")).to_contain_text("had not been published")


def test_a_clues_text_stays_text(page, site):
    data = guardian(name="<img src=x>", instructions="</script><script>alert(1)</script>")
    data["entries"][0]["clue"] = '<i onclick="x">Wagons</i> <img src=x onerror=alert(1)> (5)'
    opened(page, site, data)
    assert page.locator("#current-clue span").inner_html() == (
        "<i>Wagons</i> &lt;img src=x onerror=alert(1)&gt; (5)"
    )
    expect(page.locator("h1")).to_have_text("<img src=x>")
    expect(page.locator(".instructions")).to_have_text(data["instructions"])


def test_two_tabs_share_their_letters(page, site):
    name = opened(page, site)
    other = page.context.new_page()
    other.goto(page.url)
    page.keyboard.type("carts")
    press(other, "Tab")
    other.keyboard.type("range")
    for tab in (page, other):
        eventually(lambda tab=tab: grid(tab), "CARTS...RANGE........")
    assert len(site.letters(name)) == 10
    page.goto("/")
    expect(page.locator(".shelf")).to_contain_text("10 of 21 squares")


@pytest.mark.needs_a_server
def test_letters_survive_a_killed_server(new_page, new_data):
    with Site(new_data.parent) as site:
        page = new_page(site.address, expected=["net::ERR_"])
        name = opened(page, site)
        page.keyboard.type("ca")
        eventually(lambda: site.letters(name), {0: "C", 1: "A"})
        site.kill()
        page.keyboard.type("rt")
        expect(page.locator("[data-saving]")).to_contain_text("Not saved yet")
        later = page.context.new_page()
        page.close()
        site.start()
        later.goto(f"/crosswords/{name}")
        assert grid(later).startswith("CART.")
        eventually(lambda: site.letters(name), dict(enumerate("CART")))


def test_a_phones_keyboard_loses_nothing_and_the_clue_stays_in_view(new_page, site):
    page = new_page(**PHONE)
    opened(page, site)
    page.tap('[data-cell="10"]')
    page.set_viewport_size({"width": 360, "height": 300})
    keyboard = page.context.new_cdp_session(page)
    for text in ("r", "ra", "rax", "ra", "ran", "rang"):
        caret = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **caret})
    keyboard.send("Input.insertText", {"text": "range"})
    page.keyboard.insert_text("typx")
    page.evaluate("document.execCommand('delete')")
    assert grid(page) == "........RANGE...TYP.."
    expect(page.locator("#current-clue")).to_be_in_viewport(ratio=1)
    expect(page.locator(".cursor")).to_be_in_viewport()


@pytest.mark.needs_a_server
def test_opening_by_path_and_going_on_to_the_next(new_page, mock_site):
    page = new_page(expected=["status of 400"])
    for number in (100, 101):
        mock_site.pages[f"/crosswords/quiptic/{number}"] = Reply(guardian_page(guardian(number)))
    page.goto("/crosswords")
    page.get_by_label("Its number").fill("quiptic/100")
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.locator("h1")).to_contain_text("No 101")
    page.get_by_role("button", name="Next", exact=True).click()
    expect(page.get_by_role("alert")).to_have_text("The Guardian has no crossword at quiptic/102.")


def test_opening_a_file_and_removing_it(page, site):
    page.goto("/crosswords")
    file = {"name": "a.ipuz", "mimeType": "text/plain", "buffer": as_bytes(ipuz())}
    page.set_input_files("[type=file]", file)
    page.get_by_role("button", name="Open the file").click()
    expect(page.locator("h1")).to_have_text("Five by five")
    page.goto("/crosswords")
    page.get_by_role("button", name="Remove Five by five").click()
    page.get_by_role("dialog").get_by_role("button", name="Remove").click()
    expect(page.locator(".shelf")).to_have_count(0)


def test_a_space_within_an_answer_does_not_turn_the_corner(page, site):
    opened(page, site)
    page.keyboard.type("ca rts")
    assert grid(page).startswith("CARTS.")
    press(page, "Home", "c", "a", "Space", "Space")
    assert cells(page, "marked") == [2, 7, 12, 17, 22]


def test_a_check_is_taken_down_with_its_answer(page, site):
    opened(page, site)
    page.keyboard.type("carts")
    choose(page, "Check", "word")
    expect(page.locator("[data-says]")).to_have_text("Checked 1 across: all correct.")
    press(page, "Home")
    expect(page.locator("[data-says]")).to_contain_text("all correct")
    press(page, "Tab")
    expect(page.locator("[data-says]")).to_have_text("")


def test_a_full_grid_with_a_mistake_is_still_in_progress(page, site):
    name = opened(page, site)
    address = f"/api/crosswords/{name}"
    wanted = {"cells": [at for at in range(25) if at not in (6, 8, 16, 18)]}
    site.client.patch(
        f"{address}/letters", json=site.client.post(f"{address}/reveal", json=wanted).json()
    )
    assert "In progress" not in site.client.get("/").text
    page.reload()
    page.keyboard.type("x")
    expect(page.locator("[data-says]")).to_have_text("Every square is filled.")
    eventually(lambda: "21 of 21 squares, not all right" in site.client.get("/").text, True)


@pytest.mark.needs_a_server
def test_messages_and_a_long_clue_are_in_sight_on_a_small_phone(new_page, site):
    page = new_page(**PHONE | {"viewport": {"width": 320, "height": 300}}, expected=["net::ERR_"])
    opened(
        page, site, lattice(15, "A clue that goes on and on, as some of them will, " * 3 + "(7)")
    )
    clue = page.locator("#current-clue")
    page.tap('[data-cell="1"]')
    assert clue.evaluate("clue => clue.scrollHeight - clue.clientHeight") <= 1
    page.route("**/letters", lambda route: route.abort())
    page.keyboard.insert_text("a")
    expect(page.locator("[data-saving]")).to_contain_text("Not saved yet")
    for part in ("[data-saving]", "#current-clue"):
        expect(page.locator(part)).to_be_in_viewport(ratio=1)


@pytest.mark.needs_a_server
def test_back_after_a_failed_open(new_page, mock_site):
    page = new_page(expected=["status of 400"])
    page.goto("/crosswords")
    page.get_by_label("Its number").fill("everyman")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("left the Guardian")
    page.get_by_role("button", name="Open the sample").click()
    page.wait_for_url("**/sample")
    page.go_back()
    expect(page.locator("h1")).to_have_text("Crosswords")


def lattice(side, clue):
    """Lights of up to seven cells, on every other row and column."""
    spans = [(start, min(7, side - start)) for start in range(0, side, 8)]
    entries = [
        {"number": 1, "direction": direction, "position": position, "length": length, "clue": clue}
        for line in range(0, side, 2)
        for start, length in spans
        for direction, position in (
            ("across", {"x": start, "y": line}),
            ("down", {"x": line, "y": start}),
        )
    ]
    return guardian(dimensions={"cols": side, "rows": side}, entries=entries)


@pytest.mark.parametrize("paper", ["A4", "Letter"])
@pytest.mark.parametrize("side", [15, 23, 31])
def test_it_prints_on_one_page(page, site, side, paper):
    opened(page, site, lattice(side, "A clue of quite the usual length, give or take a word (7)"))
    assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1
