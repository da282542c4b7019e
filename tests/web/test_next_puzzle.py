"""What was typed about one puzzle is not carried into the next."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

CLUE = {"lengths": "6", "pattern": "t?????", "direction": "down", "answer": "target"}
GRID = "3 1 20\n1 # 5\n18 21 14"


def field(page, name):
    return page.locator(f"search-form [name={name}]")


@pytest.mark.parametrize(
    ("path", "name", "first", "mended", "another", "particulars"),
    [
        ("cryptic", "clue", "Sailor to obtian goal", "Sailor to obtain goal", "Pet act (3)", CLUE),
        ("wheel", "letters", "oochlatce", "oochlatse", "rinatgels", {"centre": "h"}),
        ("codeword", "grid", GRID, GRID.replace("21", "22"), "7 8\n6 9", {"known": "3=C"}),
        ("match", "pattern", "c?o?s?o?d", "cross?ord", "p?z?le", {"clue": "pastime"}),
        ("rack", "letters", "retains", "retaint", "quizbox", {"pattern": "??t"}),
    ],
)  # fmt: skip
def test_another_puzzle_empties_the_fields_of_the_last(
    page, path, name, first, mended, another, particulars
):
    page.goto(f"/{path}?{urlencode({name: first, **particulars})}")
    field(page, name).fill(mended)
    for each, value in particulars.items():
        expect(field(page, each)).to_have_value(value)
    field(page, name).fill(another)
    for each in particulars:
        expect(field(page, each)).to_have_value("")
    expect(page.locator(".outcome")).to_be_empty()


def test_the_next_clue_is_solved_afresh_but_keeps_what_was_typed_for_it(page):
    page.goto("/cryptic")
    field(page, "clue").fill("Sailor to obtain goal")
    field(page, "lengths").fill("6")
    field(page, "answer").fill("target")
    page.keyboard.press("Enter")
    expect(page.locator(".answer")).to_have_text("target")
    field(page, "pattern").fill("?e??")
    field(page, "clue").select_text()
    page.keyboard.type("Broken plea for a jump (4)\n")
    expect(page.locator(".answer")).to_have_text("leap")
    expect(field(page, "pattern")).to_have_value("?e??")


def test_another_jumble_has_none_of_the_last_ones_circles_lengths_or_caption(page):
    page.goto("/unjumble?scrambles=RFOLO:1,2+GNIWS:2,4&lengths=4&clue=Birds")
    circled = page.locator("[aria-pressed=true]")
    page.get_by_label("Scramble 1", exact=True).fill("RFALO")
    expect(circled).to_have_count(4)
    page.get_by_label("Scramble 1", exact=True).fill("TEAHW")
    page.get_by_label("Scramble 2", exact=True).fill("NMELO")
    expect(circled).to_have_count(0)
    for name in ("lengths", "clue"):
        expect(field(page, name)).to_have_value("")


def test_a_jumble_that_lost_some_circles_still_shows_its_words(page):
    page.goto("/unjumble?scrambles=RFOLO:1,2+GNIWS:2,4")
    page.get_by_label("Scramble 2", exact=True).fill("NMELO")
    field(page, "lengths").fill("4")
    page.get_by_role("button", name="Solve").click()
    expect(page.locator(".outcome > p").first).to_have_text("There are 2 circles, but (4) needs 4.")
    expect(page.locator(".results li").first).to_have_text("floor, lemon circled: FL")


def test_the_clue_solver_says_first_that_its_lengths_are_not_the_clues(page):
    page.goto(f"/cryptic?{urlencode({'clue': 'Sailor to obtain goal (6)', 'lengths': '5'})}")
    expect(page.locator(".outcome > *").first).to_contain_text("though the text ends with (6)")
    expect(page.get_by_text("though the text ends with")).to_have_count(1)


def test_the_anagram_page_says_when_its_lengths_are_not_the_clues(page):
    page.goto(f"/anagrams?{urlencode({'clue': 'listen (3,3)', 'lengths': '6'})}")
    expect(page.locator(".outcome")).to_contain_text("though the text ends with (3,3)")
