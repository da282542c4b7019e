from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.logic_puzzles import GRID, GRID_ROWS, LIST, LOOSE, UNLISTED, press, rows_shown
from tests.support.site import eventually


def paste(page, text, button="Solve it"):
    page.goto("/logic/solver")
    page.get_by_label("The puzzle, as it is printed").fill(text)
    press(page, button)


def choose(page, clue, **menus):
    for name, label in menus.items():
        menu = page.locator(".edited-clues li").nth(clue - 1).locator(f"[name={name}]")
        menu.focus()
        menu.select_option(label=label)


def test_a_pasted_puzzle_is_solved_explained_and_played(page):
    paste(page, GRID)
    eventually(lambda: rows_shown(page), GRID_ROWS, page)
    expect(page.locator(".reading").nth(1)).to_have_text("[Bob] is not [eel]")
    press(page, "Explain")
    expect(page.locator(".steps")).to_contain_text("dog")
    page.get_by_label("Title").fill("Renamed")
    expect(page.locator(".outcome")).to_be_empty()
    press(page, "Play")
    expect(page.locator("h1")).to_have_text("Renamed")


def test_a_suggested_clue_settles_a_puzzle_and_a_clash_is_marked(page):
    paste(page, LOOSE)
    expect(page.locator(".answers")).to_have_count(2)
    press(page, "Add that clue")
    press(page, "Solve")
    expect(page.locator(".answers")).to_have_count(1)
    page.get_by_label("text of clue 4").fill("Cy has the dog.")
    press(page, "Solve")
    expect(page.locator(".blamed b")).to_have_text(["1", "4"])


def test_a_blank_puzzle_is_written_by_menus_which_follow_their_items(page):
    page.goto("/logic/solver")
    press(page, "Blank")
    blank = page.locator("[data-source=blank]")
    blank.get_by_label("Rows").fill("2")
    blank.get_by_label("Categories").fill("2")
    press(page, "Start it")
    page.get_by_label("Heading 1").click()
    page.keyboard.type("Name\nAnn\n<b>]:\\\nAge\n7\n9")
    press(page, "Menus for new clue")
    expect(page.locator(".faults")).to_be_empty()
    choose(page, 1, who="<b>]:\\", relation="less than", whom="Ann", scale="by Age")
    page.get_by_label("amount of clue 1").fill("2")
    page.get_by_label("Row 1 of category 1").fill("Anna")
    page.reload()
    expect(page.locator(".reading")).to_have_text(r"[<b>\]:\\] 2 less than [Anna] by [Age]")
    press(page, "Solve")
    eventually(lambda: rows_shown(page), [["Anna", "9"], ["<b>]:\\", "7"]], page)


def test_a_menu_names_the_category_of_an_item_that_is_in_two(page):
    paste(page, LIST.replace("plum", "ann").replace("above [Ann]", "above [Bob]"), "Edit it")
    choose(page, 1, whom="ann")
    expect(page.locator(".reading").first).to_have_text("[Cy] above [Fruit: ann]")


def test_a_removed_row_spoils_only_its_own_clues_and_can_be_put_back(page):
    paste(page, LIST.replace("Cy\n", "Cy, Di\n").replace("plum\n", "plum, sloe\n"), "Edit it")
    press(page, "Remove row 3")
    expect(page.locator(".reading.problem")).to_contain_text("Cy")
    press(page, "Undo")
    press(page, "Remove row 1")
    expect(page.get_by_label("text of clue 2")).to_have_value("[fig] is [Bob]")
    press(page, "Undo")
    press(page, "Remove row 4")
    expect(page.locator(".reading")).to_have_text(["[Cy] above [Ann]", "[fig] is [Bob]"])


def test_a_saved_file_loads_again_and_edits_are_not_lost_unasked(page):
    paste(page, LIST, "Edit it")
    page.get_by_label("Title").fill('../A "{fruit" list')
    with page.expect_download() as saving:
        press(page, "As .pzl")
    assert saving.value.suggested_filename == "a-fruit-list.pzl"
    saved = {"name": "x.pzl", "mimeType": "text/plain"}
    saved["buffer"] = Path(saving.value.path()).read_bytes()

    choose(page, 1, relation="2 below")
    press(page, "File")
    page.get_by_label(".pzl file").set_input_files(saved)
    press(page, "Cancel")
    expect(page.get_by_label("relation of clue 1")).to_have_value("2 below")
    expect(page.get_by_label(".pzl file")).to_have_value("")
    page.get_by_label(".pzl file").set_input_files(saved)
    press(page, "Replace")
    expect(page.get_by_label("relation of clue 1")).to_have_value("above")
    expect(page.get_by_label("Title")).to_have_value('../A "{fruit" list')
    press(page, "Solve")
    expect(page.locator(".answers mark")).to_have_text(["Bob ●", "plum ●"])


def test_samples_and_new_puzzles_open_in_the_editor_and_the_player(page):
    page.goto("/logic/solver")
    press(page, "Sample")
    press(page, "Open it")
    press(page, "Solve")
    expect(page.locator(".answers")).to_have_count(1)
    page.goto("/logic")
    page.get_by_label("Kind").select_option("one-correct")
    press(page, "Play a new puzzle")
    expect(page.locator(".item")).to_have_count(12)


@pytest.mark.needs_a_server
def test_stop_closes_the_request(page):
    paste(page, GRID, "Edit it")
    page.route("**/logic/solver?*", lambda _: None)
    press(page, "Solve")
    with page.expect_event("requestfailed"):
        press(page, "Stop")
    expect(page.locator(".outcome")).to_have_text("Stopped.")


def test_saving_as_pzl_warns_that_the_story_is_left_out(page):
    paste(page, LIST.replace("Kind:", "Three friends went to market.\n\nKind:"), "Edit it")
    press(page, "As .pzl")
    expect(page.get_by_role("dialog")).to_contain_text("no place for the story")
    with page.expect_download():
        press(page, "Save without it")


def test_a_guess_stands_above_the_result(page):
    paste(page, "Name: Ann, Bob\nPet: cat, dog\n\n1. Ann tickled the cat.")
    expect(page.locator(".outcome > :first-child")).to_contain_text('"tickled" was taken')
    expect(page.locator(".doubts")).to_contain_text("Ann tickled the cat.")
    expect(page.locator(".edited-clues .doubtful")).to_contain_text("tickled")


def test_a_refused_clue_offers_the_notation_and_menus_which_compare_by_a_scale(page):
    paste(page, "Name: Ann, Bob\nAge: 7, 9\n\n1. Ann is probably younger than Bob.", "Edit it")
    page.get_by_role("link", name="see the notation").click()
    expect(page.locator("#notation dl")).to_be_visible()
    press(page, "Menus for clue 1")
    expect(page.locator(".reading")).to_have_text("Ann is probably younger than Bob.")
    choose(page, 1, who="Ann", relation="less than", whom="Bob")
    expect(page.locator(".reading")).to_have_text("[Ann] less than [Bob] by [Age]")


def test_categories_that_were_worked_out_are_shown_to_be_mended(page):
    paste(page, UNLISTED, "Edit it")
    expect(page.locator(".remarks")).to_contain_text("worked out from the clues")
    expect(page.get_by_label("Row 1 of category 2")).to_have_value("white")


def test_an_empty_file_is_refused_and_the_editor_keeps_its_puzzle(new_page, tmp_path):
    page = new_page(expected=["400"])
    paste(page, GRID, "Edit it")
    (empty := tmp_path / "empty.txt").write_text("\n")
    press(page, "File")
    page.locator("[type=file]").set_input_files(empty)
    expect(page.locator("[data-source=file] .error")).to_contain_text("empty")
    expect(page.get_by_label("Row 1 of category 1")).to_have_value("Ann")
