import pytest
from playwright.sync_api import expect

from tests.support.gestures import drag, middle
from tests.support.logic_page import expect_shown, item, square
from tests.support.logic_puzzles import (
    GRID,
    GRID_ROWS,
    HOUSES,
    LIST,
    UNREADABLE,
    play,
    press,
    rows_shown,
)
from tests.support.site import PHONE, eventually


def test_a_grid_is_played_through_by_taps_and_survives_a_reload(new_page):
    page = new_page(**PHONE)
    asked = []
    page.on("request", lambda request: "/api/" in request.url and asked.append(request.url))
    play(page, GRID)

    def tick(pair):
        square(page, pair).tap()
        square(page, pair).tap()
        expect_shown(page, pair, "yes")

    tick("Ann and dog")
    expect_shown(page, "Bob and dog", "no, by a tick")
    expect_shown(page, "Ann and 7", "blank")
    page.get_by_label("Strike out clue 1").check()
    for pair in ("Bob and cat", "7 and dog", "Bob and 9"):
        tick(pair)
    page.reload()
    expect(page.get_by_label("Strike out clue 1")).to_be_checked()
    assert rows_shown(page) == [*GRID_ROWS[:2], ["Cy", "", ""]]
    assert asked == []
    tick("Cy and eel")
    tick("11 and eel")
    expect(page.locator(".says")).to_have_text("Solved. Well done!")


def test_houses_are_played_by_keys_and_a_wrong_table_is_not_solved(page):
    def keys(names):
        for name in names.split():
            page.keyboard.press(name)

    play(page, HOUSES)
    square(page, "first and Ann").focus()
    keys("ArrowRight ArrowRight o ArrowDown Home o ArrowDown ArrowRight o")
    keys("ArrowRight ArrowRight o ArrowUp ArrowRight o ArrowUp End o")
    expect(page.locator(".says")).to_contain_text("does not fit every clue")
    keys("Control+z ArrowLeft Space ArrowDown Delete ArrowRight o")
    expect(page.locator(".says")).to_have_text("Solved. Well done!")
    assert rows_shown(page)[0] == ["first", "Cy", "green"]


def test_a_tick_takes_its_crosses_back_and_clashes_are_shown(page):
    play(page, GRID)
    square(page, "Bob and dog").click()
    square(page, "Ann and dog").dblclick()
    square(page, "Ann and cat").click()
    expect_shown(page, "Ann and dog", "yes, clash")
    expect(page.locator(".says")).to_have_text("Your ticks put cat and dog in one row.")
    press(page, "Undo")
    square(page, "Ann and dog").click()
    expect_shown(page, "Cy and dog", "blank")
    expect_shown(page, "Bob and dog", "no")
    square(page, "Ann and dog").click()
    square(page, "Cy and dog").click()
    expect(page.locator(".says")).to_have_text("Nothing in Name is left for dog.")
    expect(page.locator(".clash")).to_have_count(3)


def test_a_hint_goes_by_stages_and_points_at_a_mistake(page):
    play(page, GRID)
    made = page.locator("[data-shown=tick], [data-shown=cross]")
    press(page, "Hint")
    expect(page.locator(".says")).to_contain_text("Look at clue")
    expect(page.locator(".clues .hinted")).to_have_count(1)
    expect(page.locator("td.hinted")).to_have_count(0)
    press(page, "Show the step")
    expect(page.locator("td.hinted").first).to_be_visible()
    expect(made).to_have_count(0)
    press(page, "Mark it")
    expect(made.first).to_be_visible()

    square(page, "Cy and 11").click()
    press(page, "Hint")
    expect(page.locator(".says")).to_have_text("One of your marks is wrong.")
    press(page, "Show which")
    expect_shown(page, "Cy and 11", "no, hinted")
    press(page, "Take it back")
    expect_shown(page, "Cy and 11", "blank")


@pytest.mark.parametrize("text", [GRID, HOUSES, LIST], ids=["grid", "houses", "list"])
def test_hints_alone_lead_to_the_solution(page, text):
    play(page, text)
    for _ in range(90):
        page.locator("[data-do=hint]").dispatch_event("click")
    expect(page.locator(".logic-game.solved")).to_be_visible(timeout=30_000)


def test_a_list_is_rearranged_by_drag_tap_and_keys(page):
    play(page, LIST)
    expect(page.locator(".list tfoot")).to_have_text("3 in place3 in place")
    item(page, "Ann").drag_to(item(page, "Cy"))
    expect(item(page, "Ann")).to_have_accessible_name("Ann, row 3")
    page.keyboard.press("f")
    item(page, "Bob").drag_to(item(page, "Ann"))
    expect(page.locator(".says")).to_have_text("Ann is fixed. Free it first.")
    item(page, "fig").click()
    item(page, "plum").click()
    expect(page.locator(".says")).to_contain_text("does not fit every clue")
    press(page, "fig is not in row 3")
    expect(item(page, "fig")).to_have_accessible_name(
        "fig, row 3, not 3, in a row that is ruled out"
    )
    page.reload()
    expect(page.locator(".stayed span")).to_have_text(["Bob", "lime"])
    item(page, "plum").click()
    page.keyboard.press("Shift+ArrowDown")
    page.keyboard.press("Shift+ArrowDown")
    expect(page.locator(".says")).to_have_text("Solved. Well done!")
    expect(page.locator(".stayed span")).to_have_text(["Bob", "plum"])


def test_the_solution_is_revealed_only_once_confirmed(page):
    play(page, GRID)
    square(page, "Ann and cat").dblclick()
    press(page, "Reveal")
    assert rows_shown(page)[1] == ["Bob", "", ""]
    press(page, "Show me")
    expect(page.locator(".says")).to_have_text("That is the solution.")
    assert rows_shown(page) == GRID_ROWS
    expect(page.locator(".clash")).to_have_count(0)


def test_a_puzzle_that_is_not_understood_is_played_without_hints_and_can_be_mended(page):
    page.goto("/logic")
    page.get_by_label("The puzzle, as it is printed").fill(UNREADABLE.replace("Pets", "<i>A+B</i>"))
    press(page, "Play it")
    expect(page.locator("h1")).to_have_text("<i>A+B</i>")
    expect(page.locator("[data-do=hint]")).to_have_count(0)
    square(page, "Ann and cat").click()
    page.get_by_role("link", name="More puzzles").click()
    page.locator(".started").get_by_role("link", name="<i>A+B</i>").click()
    expect_shown(page, "Ann and cat", "no")
    page.get_by_role("link", name="mended in the editor").click()
    expect(page.get_by_label("Title")).to_have_value("<i>A+B</i>")
    expect(page.get_by_label("text of clue 5")).to_have_attribute("aria-invalid", "true")


def test_the_largest_grid_is_shown_in_parts_and_printed_whole(new_page):
    lines = (f"{c}: {', '.join(f'{c}{n}' for n in range(20))}" for c in "abcdefghijkl")
    page = play(new_page(**PHONE), "Kind: houses\n" + "\n".join(lines) + "\n1. [a1] is [l19]")
    page.get_by_label("Rows").select_option(label="l")
    page.get_by_label("Columns").select_option(label="a")
    expect(page.locator(".scroller tbody td")).to_have_count(400)
    square(page, "l19 and a1").dblclick()
    expect_shown(page, "l19 and a19", "no, by a tick")
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE["viewport"]["width"]
    page.evaluate("dispatchEvent(new Event('beforeprint'))")
    printed = """selector => document.querySelectorAll(`.printed ${selector}`).length"""
    assert [page.evaluate(printed, each) for each in ("table", "[data-shown=tick]")] == [78, 1]


def test_a_revealed_grid_is_not_called_solved(page):
    play(page, GRID)
    press(page, "Reveal")
    press(page, "Show me")
    expect(page.locator(".says")).to_have_text("That is the solution.")
    square(page, "Ann and dog").click()
    press(page, "Undo")
    expect(page.locator(".says")).to_contain_text("was revealed")
    expect(page.locator(".logic-game.solved")).to_have_count(0)


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.needs_a_server
def test_a_last_move_that_met_a_dropped_connection_is_checked_later(new_page, is_reloaded):
    page = play(new_page(expected=["net::ERR_"]), LIST)
    page.route("**/logic/check", lambda route: route.abort(), times=1)
    for name in ("Ann", "Cy", "fig", "lime"):
        item(page, name).click()
    expect(page.locator(".says")).to_contain_text("did not answer")
    if is_reloaded:
        page.reload()
    expect(page.locator(".says")).to_have_text("Solved. Well done!")


def test_a_swipe_on_a_list_scrolls_the_page(new_page):
    page = play(new_page(**PHONE | {"viewport": {"width": 360, "height": 480}}), LIST)
    item(page, "Cy").scroll_into_view_if_needed()
    before = page.evaluate("scrollY")
    drag(page, [middle(page, ".item", at) for at in (4, 2, 0)], by_touch=True)
    eventually(lambda: page.evaluate("scrollY") > before, True, page)
    expect(item(page, "Cy")).to_have_accessible_name("Cy, row 3, its original row")
