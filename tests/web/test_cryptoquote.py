import re
from html import unescape
from urllib.parse import parse_qsl, urlencode, urlsplit

import pytest
from playwright.sync_api import expect

from tests.support.command import home_beside
from tests.support.gestures import drag, middle, press, says
from tests.support.mock_site import Reply, rss
from tests.support.site import PHONE, Site
from unpuzzle.puzzles.games.cryptoquote import seal_of, set_cryptoquote
from unpuzzle.sources.sayings import all_sayings

HOME = "/play/cryptoquote"
TEXT = "A cat that sleeps all day isn't wasting the sunshine."
PUZZLE = set_cryptoquote(TEXT, seed=4)
CODE = {plain: coded for coded, plain in PUZZLE.key.items()}
LINK = f"{HOME}?{urlencode({'seal': seal_of(PUZZLE), 'puzzle': PUZZLE.coded})}"
CELLS = ".quotation .cell"


def shows(page, wanted):
    """The guesses are right for the wanted letters, and blank for the others."""
    letters = [char if char in wanted else "" for char in TEXT.upper() if char.isalpha()]
    expect(page.locator(f"{CELLS} .plain")).to_have_text(letters)


def wait_for_script(page):
    expect(page.locator(".cursor")).to_have_count(1)


def answer_at(client, link):
    query = dict(parse_qsl(urlsplit(link).query))
    letters = sorted(set(re.findall("[A-Z]", query["puzzle"])))
    key = client.post("/api/cryptoquote/reveal", json=query | {"letters": letters}).json()["key"]
    return query["puzzle"].translate(str.maketrans(key))


def listed(page_text, source):
    return [unescape(link) for link in re.findall(rf'href="([^"]*source={source})"', page_text)]


def test_by_keyboard(page):
    page.goto(LINK)
    page.keyboard.type("a cat")
    shows(page, "ACT")
    # The next letter is filled too, but Backspace takes back what was typed.
    page.keyboard.press("ArrowRight")
    page.keyboard.type("h")
    page.keyboard.press("Backspace")
    shows(page, "ACT")
    page.keyboard.type("c")
    says(page, "cannot share C")
    expect(page.locator(f"{CELLS}.clash")).to_have_count(4)
    expect(page.locator(".alphabet .used")).to_have_text(list("ACT"))
    page.reload()
    page.keyboard.press("Control+z")
    shows(page, "ACT")
    expect(page.locator(f"{CELLS}:focus")).to_have_accessible_name(f"{CODE['H']}, blank")
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Home")
    page.keyboard.type(TEXT.replace("day", "dam"))
    says(page, "not all are right")
    page.get_by_role("button", name=f"{CODE['Y']} is M").first.click()
    page.keyboard.type("y")
    says(page, "Solved. Well done!")


@pytest.mark.parametrize("by_touch", [False, True])
def test_by_dragging_and_tapping(new_page, by_touch):
    page = new_page(**(PHONE if by_touch else {}))
    page.goto(LINK)
    drag(page, [middle(page, "[data-letter=T]", 0), middle(page, CELLS, 3)], by_touch)
    shows(page, "T")
    drag(page, [middle(page, "[data-letter=Q]", 0), middle(page, "h1", 0)], by_touch)
    page.locator(CELLS).first.click()
    press(page, "A")
    press(page, "C")
    shows(page, "ACT")
    press(page, "Erase")
    page.locator(CELLS).nth(4).dblclick()
    shows(page, "A")
    press(page, "Undo")
    shows(page, "AT")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_hints_by_degrees(page):
    page.goto(LINK)
    expect(page.locator(".counts .cell").first).to_have_text(f"{CODE['A']}6")
    press(page, "Tip")
    says(page, f"{CODE['A']} is a word of one letter")
    shows(page, "")
    page.keyboard.type("ic")
    press(page, "Check")
    says(page, f"Wrong: I for {CODE['A']}.")
    expect(page.locator(f"{CELLS}.wrong")).to_have_count(6)
    page.locator(CELLS).first.click()
    press(page, "Letter")
    shows(page, "AC")
    page.keyboard.type("o")
    says(page, "is given as A")
    page.locator(CELLS).nth(4).click()
    press(page, "Words")
    press(page, "THAT")
    shows(page, "ACTH")
    press(page, "Reveal")
    press(page, "Show me")
    shows(page, TEXT.upper())
    press(page, "Start again")
    press(page, "Clear")
    shows(page, "")


def test_a_days_puzzle_is_marked_once_it_is_solved(page, client):
    page.goto(f"{HOME}?day=2031-03-01")
    page.get_by_role("link", name="Puzzle 2").click()
    expect(page.locator("main")).to_contain_text("model-written")
    answer = answer_at(client, page.url)
    assert answer in map(str.upper, all_sayings())
    wait_for_script(page)
    page.keyboard.type(answer)
    says(page, "Solved")
    page.go_back()
    expect(page.locator(".progress")).to_have_text(["", "solved", "", ""])


def test_a_friends_link_hides_the_answer_and_markup_stays_text(new_page, client):
    page = new_page(permissions=["clipboard-read", "clipboard-write"])
    page.goto(HOME)
    text = "Meet me </script></textarea><img src=x> 🙂 under\nthe harbour clock"
    page.get_by_label("Your own text").fill(text)
    page.get_by_label("Give one letter").check()
    press(page, "Make the puzzle")
    wait_for_script(page)
    press(page, "Copy the link")
    expect(page.locator(".sharing")).to_contain_text("Copied.")
    link = page.evaluate("navigator.clipboard.readText()")
    assert "harbour" not in (link + client.get(link).text).lower()
    friend = new_page()
    friend.goto(link)
    expect(friend.locator(".clue")).to_contain_text("equals")
    friend.keyboard.press("Home")
    friend.keyboard.type(re.sub("[^a-zA-Z]", "", text))
    says(friend, "Solved")
    friend.emulate_media(media="print")
    expect(friend.locator(".tray")).to_be_hidden()
    expect(friend.locator(".counts")).to_be_visible()


def test_a_refused_text_is_given_back(client):
    reply = client.post(f"{HOME}/pasted", data={"text": "AB <CD>", "clue": "X equals O"})
    assert reply.status_code == 400
    assert "The clue is about X" in reply.text
    assert ">AB &lt;CD&gt;</textarea>" in reply.text


def test_a_hint_gives_no_more_than_was_asked(client):
    asked = {"puzzle": PUZZLE.coded, "seal": seal_of(PUZZLE), "letters": [CODE["S"]]}
    reply = client.post("/api/cryptoquote/reveal", json=asked).json()
    assert reply == {"key": {CODE["S"]: "S"}, "confidence": "certain"}


def test_fortune_files_and_the_feed(shared_home, tmp_path, word_list, mock_site):
    fortunes = word_list(f"Short.\n%\n{TEXT}\n  -- The Cook\n%\n", "cats")
    mock_site.pages["/mine"] = Reply(rss(("The Vet", f'"{TEXT}"')))
    options = ("--fortunes", fortunes, "--feed", f"{mock_site.address}/mine")
    with Site(home_beside(shared_home, tmp_path), *options) as site:
        client = site.client

        def fortune(name):
            return answer_at(client, client.get(f"{HOME}/fortune?file={name}").headers["location"])

        def add(name, content):
            return client.post(f"{HOME}/file", files={"file": (name, content)}).text

        assert fortune("") == f"{TEXT}\n— The Cook".upper()
        assert "my_own is kept: 1 of its 2" in add("../my own.txt", f"{TEXT}\r\n%\r\nNo.".encode())
        assert fortune("my_own") == TEXT.upper()
        assert "makes a puzzle" in add("empty", b"%\n")
        assert "only an index" in add("cats.dat", b"\0\0\0\2")
        removals = [client.post(f"{HOME}/remove", data={"file": n}) for n in ("my_own", "cats")]
        assert [reply.status_code for reply in removals] == [303, 400]
        for name in ("my_own", fortunes):
            assert (
                ">There is no fortune file called" in client.get(f"{HOME}/fortune?file={name}").text
            )

        assert (listed(client.get(HOME).text, "feed"), mock_site.requests) == ([], [])
        [link] = listed(client.post(f"{HOME}/feed", follow_redirects=True).text, "feed")
        assert answer_at(client, link) == f"{TEXT}\n— The Vet".upper()
        assert mock_site.requests == ["/mine"]


def paste(page, text, clue=""):
    page.goto(HOME)
    page.get_by_label("The coded text").fill(text)
    page.get_by_label("Its clue").fill(clue)
    press(page, "Play it")
    wait_for_script(page)


def test_a_newspapers_puzzle_takes_its_hints_from_the_solver(page):
    paste(page, PUZZLE.coded, f"{CODE['W']} equals W")
    shows(page, "W")
    press(page, "Letter")
    says(page, f"The solver reads {CODE['A']} as A.")
    page.keyboard.type("i")
    press(page, "Check")
    says(page, f"The solver disagrees with: I for {CODE['A']}.")
    page.keyboard.press("Home")
    page.keyboard.type(TEXT[:5])
    press(page, "Check")
    says(page, "The solver agrees so far.")


def test_the_page_says_when_the_solver_is_not_sure(page):
    paste(page, "QXZ")
    press(page, "Reveal")
    press(page, "Show me")
    says(page, "best reading. The solver is not sure")


def test_hiding_the_spaces_says_that_digits_were_dropped(client):
    for groups in (True, False):
        form = {"text": "Meet me at the old mill at 9", "groups": groups}
        reply = client.post("/play/cryptoquote/own", data=form, follow_redirects=True)
        assert ("Digits were left out" in reply.text) == groups


@pytest.mark.parametrize("media", ["screen", "print"])
def test_the_board_shows_apostrophes_hyphens_and_digits(page, media):
    puzzle = set_cryptoquote("It isn't half-baked at 180 degrees, is it?", seed=1)
    page.goto(f"{HOME}?{urlencode({'puzzle': puzzle.coded})}")
    wait_for_script(page)
    page.emulate_media(media=media)
    marks = page.locator(".quotation .run > :not(.cell) > .coded")
    expect(marks).to_have_text([*"'-180,?"])
    for mark in marks.all():
        expect(mark).to_be_visible()
        assert mark.bounding_box()["width"] > 2
