import re
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from tests.support.gestures import guess, press, says
from tests.support.site import PHONE
from unpuzzle import generate_codeword

WHOLE = "/play/whole-jumble?puzzle=RFOLO:2/GNIWS:1,3,4/TEAHW:3,5/6/BCAEDF/NOBODY+SPOKE"


@pytest.fixture(scope="module")
def puzzle():
    return generate_codeword(11, seed=1)[0]


def shows(page, text):
    expect(page.locator(".outcome")).to_contain_text(text)


def test_a_jumble_is_solved_by_tapping_its_circles(new_page):
    page = new_page(**PHONE)
    page.goto("/unjumble")
    for at, (letters, places) in enumerate((("rfolo", "2"), ("gniws", "134"), ("teahw", "35"))):
        page.get_by_label(f"Scramble {at + 1}", exact=True).fill(letters)
        for place in places:
            page.locator(".squares").nth(at).get_by_role("button", name=place).tap()
    page.get_by_label("Final answer’s lengths").fill("6")
    page.get_by_label("Caption").fill("The Christmas tree was decorated with")
    press(page, "Hint")
    shows(page, "F???? S???? W????")
    press(page, "Show the last letters")
    shows(page, "F???R")
    press(page, "Solve")
    shows(page, "tinsel from floor, swing, wheat")
    page.reload()
    expect(page.locator(".squares [aria-pressed=true]")).to_have_text([*"213435"])


def test_a_wheel_is_counted_solved_and_played(page):
    page.goto("/wheel")
    page.keyboard.type("oochlatce")
    page.get_by_label("Centre").fill("h")
    press(page, "Hint")
    press(page, "Show the first letters")
    shows(page, "C\xa01")
    expect(page.locator(".outcome")).not_to_contain_text("chocolate")
    press(page, "Solve")
    expect(page.locator("mark a")).to_have_text("chocolate")
    page.get_by_label("No plurals").check()
    press(page, "Play it")
    expect(page).to_have_url(re.compile("puzzle=H/OOCHLATCE/NO-PLURALS$"))
    expect(page.locator(".wheel .tile")).to_have_count(9)
    for word, reply in (
        ("cleat", "must use H"),
        ("hat", "needs 4 letters"),
        ("hatch", "not enough of the letter H"),
        ("shoe", "no S"),
        ("hcoo", "not in the word list"),
        ("chocolate", "uses every letter"),
    ):
        guess(page, word, reply)
    for letter in "HALT":
        page.locator(".wheel").get_by_role("button", name=letter).click()
    press(page, "Enter")
    page.reload()
    expect(page.locator("[data-lists] h2")).to_contain_text("Found: 2 of")
    for reply in ("of 4 letters", "By first letter: ", "A word of 4 letters starts E."):
        press(page, "Hint")
        says(page, reply)
    press(page, "Reveal")
    press(page, "Show me")
    expect(page.locator("[data-lists]")).to_contain_text("hotel")


def test_the_whole_jumble(page):
    page.goto(WHOLE)
    guess(page, "wings", "the circles need another")
    guess(page, "swing", "SWING is right")
    expect(page.locator(".final .tile")).to_have_text([*"SIN"])
    press(page, "Hint")
    says(page, "The word from RFOLO starts F.")
    guess(page, "floor", "right")
    guess(page, "wheat", "right")
    page.reload()
    guess(page, "listen", "the right letters, but is not the answer")
    guess(page, "silent", "Solved: SILENT!")


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        (WHOLE.replace("BCAEDF", "BCAEDD"), "damaged"),
        ("/play/whole-jumble?puzzle=RFOLO:1", "needs scrambles, lengths"),
        ("/play/wheel?puzzle=Q/QQQQ", "make 0 words"),
        ("/play/wheel?puzzle=H/CHOCOLATE/X", "is no rule"),
        ("/play/wheel?size=8", "7 or 9"),
        ("/play/codeword?size=12", "one of 11, 13, 15"),
        ("/play/codeword?puzzle=1,2,3/4,5/6,7,8", "Row 2 has 2 squares"),
    ],
)
def test_a_bad_link_is_named(client, link, cause):
    reply = client.get(link)
    assert (reply.status_code, cause in reply.text) == (400, True)


def test_a_pasted_codeword_is_hinted_and_solved(page, puzzle):
    page.goto("/codeword")
    page.get_by_label("The grid").fill(puzzle.text)
    press(page, "Hint")
    shows(page, "which fills")
    expect(page.locator(".codeword")).to_have_count(0)
    press(page, "Solve")
    shows(page, "Solved.")
    squares = [each for each in puzzle.text.partition("Given")[0].split() if each != "#"]
    expect(page.locator(".codeword b")).to_have_text([puzzle.key[each] for each in squares])


def test_a_codeword_is_played_with_every_copy_filling_together(page, puzzle):
    page.goto(f"/codeword?{urlencode({'grid': puzzle.text, 'hint': 1})}")
    press(page, "Play it")
    expect(page.locator("[data-number]").first).to_be_focused()
    given = [each.partition("=")[0] for each in puzzle.known]
    first, second, *others = (number for number in puzzle.key if number not in given)

    def squares(number):
        return page.locator(f"[data-number='{number}']")

    def put(number, letter):
        squares(number).first.click()
        page.keyboard.press(letter)

    put(first, puzzle.key[second])
    expect(squares(first).locator("b")).to_have_text([puzzle.key[second]] * squares(first).count())
    press(page, "Check")
    says(page, "One number is wrong. Check again")
    expect(page.locator(".wrong")).to_have_count(0)
    press(page, "Check")
    expect(page.locator(".wrong")).to_have_count(squares(first).count())
    put(second, puzzle.key[second])
    says(page, f"has moved from {first}")
    put(given[0], "Backspace")
    says(page, "is given as")
    squares(first).first.click()
    press(page, "Hint")
    says(page, f"{first} is a ")
    press(page, "Hint")
    says(page, f"{first} is {puzzle.key[first]}.")
    page.reload()
    for number in others:
        squares(number).first.click()
        page.locator(f"[data-letter={puzzle.key[number]}]").click()
    says(page, "Solved!")
    press(page, "Undo")
    press(page, "Reveal")
    press(page, "Show me")
    says(page, "The grid was revealed.")


def test_arrow_keys_cross_the_blocks(page):
    page.goto("/play/codeword?puzzle=3,1,20/1,0,5/18,21,14")
    for key in ("ArrowDown", "ArrowRight", "ArrowRight"):
        page.keyboard.press(key)
    expect(page.locator("[data-number='5']")).to_be_focused()


def test_the_workshop_builds_an_anagram_and_takes_words_back(page):
    page.goto("/workshop")
    page.keyboard.type("Dormitory\n")
    tiles = page.locator(".tile")
    expect(tiles).to_have_text([*"DORMITORY"])
    page.get_by_label("Your next word").press_sequentially("dirty")
    expect(page.locator(".tile:not(.used)")).to_have_text([*"OMOR"])
    page.keyboard.press("Enter")
    expect(tiles).to_have_count(4)
    page.keyboard.type("zoo\n")
    shows(page, '"zoo" cannot be made')
    page.locator(".words").get_by_role("button", name="room", exact=True).click()
    shows(page, "“dirty room” uses every letter.")
    page.reload()
    press(page, "Take back dirty")
    expect(tiles).to_have_count(5)
    for letter in "TRY":
        page.locator(".tile:not(.used)", has_text=letter).click()
    press(page, "Add")
    expect(page.locator(".chosen button")).to_have_text(["room ×", "try ×"])
    page.get_by_label("Letters, or a name").fill("listen")
    press(page, "Start")
    expect(tiles).to_have_text([*"LISTEN"])


def test_variables_on_the_match_page(client):
    assert "“Capitals are variables” reads capitals" in client.get("/match?pattern=AA").text
    assert 'data-card="desserts"' in client.get("/match?pattern=8:A;~A&variables=true").text


def test_more_in_the_workshop_leaves_a_half_typed_word_in_its_box(page):
    page.goto("/workshop?letters=conversation")
    offered = page.locator(".next li").count()
    page.get_by_label("Your next word").fill("con")
    page.get_by_role("button", name="More", exact=True).click()
    expect(page.locator(".next li")).not_to_have_count(offered)
    expect(page.locator(".chosen")).to_have_count(0)
    expect(page.get_by_label("Your next word")).to_have_value("con")
    expect(page.locator(".tile.used")).to_have_count(3)
