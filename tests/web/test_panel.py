import pytest
from playwright.sync_api import expect

from tests.support.crosswords import guardian
from tests.support.gestures import button
from tests.support.site import LONG_FODDER, PHONE, eventually
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.enumeration import split_clue


def results(page):
    return page.locator(".results li")


@pytest.fixture
def alone(page):
    page.goto("/anagrams")
    return page


def test_the_panel_neither_reads_nor_writes_the_grid(page, site):
    name = site.keep(guardian())
    page.goto(f"/crosswords/{name}")
    page.keyboard.type("zz")
    button(page, "ARTS↔TSAR").click()
    expect(page.locator(".pills label")).to_have_text(["Wagons", "scart", "made", "with", "élan"])
    expect(page.get_by_label("Known letters")).to_have_value("")
    expect(page.locator(".tally")).to_have_text("0 of 5 letters")
    for key in ("Tab", "Tab", "Tab", "Space"):
        page.keyboard.press(key)
    expect(page.locator(".tally")).to_have_text("5 of 5 letters ✓")
    page.keyboard.press("Enter")
    expect(results(page).first).to_have_text("carts")
    results(page).first.click()
    page.get_by_label("Known letters").fill("t????")
    page.keyboard.press("Escape")
    expect(page.locator("#anagram")).to_be_hidden()
    expect(page.locator(".typing")).to_be_focused()
    eventually(lambda: site.letters(name), {0: "Z", 1: "Z"})


def test_a_pasted_clue_becomes_pills_and_its_link_restores_them(alone):
    alone.get_by_label("Clue, or letters").fill("Film monster, one of nature’s freaks? (9)")
    expect(alone.get_by_label("Lengths")).to_have_value("9")
    for word in ("of", "nature’s"):
        alone.get_by_role("checkbox", name=word, exact=True).check()
    button(alone, "Solve").click()
    expect(results(alone)).to_have_text(["Nosferatu"])
    alone.reload()
    expect(alone.locator(".pills :checked")).to_have_count(2)
    expect(results(alone)).to_have_text(["Nosferatu"])


def test_extra_and_dropped_letters_and_cleared_lengths(alone):
    alone.get_by_label("Clue, or letters").fill("Quiet enlists endlessly (6)")
    alone.get_by_role("checkbox", name="enlists").check()
    alone.get_by_label("Drop letters").fill("x")
    expect(alone.locator(".tally")).to_have_text("No X to drop")
    alone.get_by_label("Drop letters").fill("st")
    alone.get_by_label("Extra letters").fill("T")
    expect(alone.locator(".tally")).to_have_text("6 of 6 letters ✓")
    alone.keyboard.press("Enter")
    expect(results(alone).first).to_have_text("silent")
    alone.get_by_label("Lengths").fill("")
    alone.keyboard.press("Enter")
    expect(results(alone)).to_have_count(8)
    button(alone, "More").click()
    expect(results(alone)).to_have_count(40)
    alone.reload()
    expect(alone.get_by_label("Lengths")).to_have_value("")


def test_hints_come_one_at_a_time(alone):
    alone.get_by_label("Clue, or letters").fill("Cut off by awkward downside (8)")
    for name, ending in [
        ("Hint", "This looks like an anagram."),
        ("Show the fodder", 'The fodder is "downside".'),
        ("Show the first letter", "It starts with D."),
    ]:
        button(alone, name).click()
        expect(alone.locator(".headline")).to_contain_text(ending)
    button(alone, "Solve").click()
    expect(results(alone).first).to_contain_text("disowned")


@pytest.mark.parametrize(("action", "is_told"), [("Solve", True), ("Hint", False)])
def test_a_clue_of_another_kind_is_sent_on(alone, action, is_told):
    alone.get_by_label("Clue, or letters").fill("Sailor to obtain goal (6)")
    button(alone, action).click()
    expect(alone.locator(".outcome")).to_contain_text("does not look like an anagram")
    expect(alone.locator(".outcome")).to_contain_text("Clue solver takes every kind of clue")
    alone.get_by_role("link", name="Try it in the Clue solver").click()
    expect(alone.locator(".outcome")).to_contain_text("goal")
    assert ("target" in alone.locator(".outcome").inner_text().lower()) is is_told


def test_the_ring_shuffles_the_letters_not_yet_placed(alone):
    alone.get_by_label("Clue, or letters").fill("élan vital")
    alone.get_by_label("Known letters").fill("v????????")
    orders = []
    for _ in range(2):
        button(alone, "Shuffle").click()
        orders.append(alone.locator(".ring text").all_text_contents())
    assert orders[0] != orders[1]
    assert sorted(orders[0]) == sorted(orders[1]) == sorted("ELANITAL")


def test_the_commands_other_options(alone):
    alone.get_by_label("Clue, or letters").fill("dormitory")
    alone.get_by_text("More options").click()
    alone.get_by_label("Words to include").fill("room")
    alone.keyboard.press("Enter")
    expect(results(alone).first).to_have_text("dirty room")
    alone.get_by_label("Words to include").fill("<b>zz</b>")
    alone.keyboard.press("Enter")
    expect(alone.locator(".error")).to_contain_text("does not have the letters")


def test_a_new_search_or_leaving_cancels_the_old(alone, site):
    def start_endless_search():
        alone.get_by_label("Clue, or letters").fill(LONG_FODDER)
        alone.keyboard.press("Enter")
        eventually(site.searches, 1, alone)

    alone.get_by_text("More options").click()
    alone.get_by_label("Most words").fill("12")
    alone.get_by_label("Only count them").check()
    start_endless_search()
    alone.get_by_label("Clue, or letters").fill("cat")
    alone.keyboard.press("Enter")
    expect(alone.locator(".headline")).to_contain_text("results")
    eventually(site.searches, 0)
    start_endless_search()
    alone.goto("/")
    eventually(site.searches, 0)


@pytest.mark.parametrize(
    "clue",
    [
        "Œuvre of Straße, naïve йод (4, 2)",
        "L'élan (1'5)",
        "U.S.A. - well-known (6-3).",
        "Some (but not all) words (10, 2 words)",
        "Two answers (6 and 5)",
        "Odd (10.5)",
        "See 14",
    ],
)
def test_the_page_counts_as_the_server_does(alone, clue):
    words, enumeration = split_clue(clue)
    alone.get_by_label("Clue, or letters").fill(clue)
    for pill in alone.locator(".pills input").all():
        pill.check()
    needed = f" of {enumeration.letters}" if enumeration else ""
    expect(alone.locator(".tally")).to_contain_text(f"{len(letters_of(words))}{needed} letters")


def test_closing_it_on_a_phone_brings_the_whole_grid_back(new_page, client):
    client.post("/api/crosswords", json={"source": "sample"})
    page = new_page(**PHONE)
    page.goto("/crosswords/sample")
    page.get_by_role("button", name="Sharp-sighted").tap()
    button(page, "ARTS↔TSAR").tap()
    button(page, "Close").tap()
    expect(page.locator(".grid")).to_be_in_viewport(ratio=0.99)


def test_a_hint_is_about_the_fodder_on_screen(alone):
    alone.get_by_label("Clue, or letters").fill("Hazards from a garden, with son, not a weed (7)")
    alone.get_by_role("checkbox", name="garden").check()
    alone.get_by_label("Extra letters").fill("sx")
    alone.get_by_label("Drop letters").fill("x")
    button(alone, "Hint").click()
    expect(alone.locator(".headline")).to_contain_text('"garden sx without x" is a listed word.')
    button(alone, "Show the first letter").click()
    expect(alone.locator(".headline")).to_contain_text("It starts with D.")


@pytest.mark.parametrize(
    ("query", "told"),
    [("clue=dirty+room", "is a listed word"), ("clue=xqz&lengths=3", "can find no anagram")],
)
def test_bare_letters_have_a_hint(client, query, told):
    text = client.get(f"/anagrams?{query}&hint=1").text
    assert told in text
    assert "dormitory" not in text


def test_a_new_clue_clears_the_old_ones_choices_but_a_correction_does_not(alone):
    clue = alone.get_by_label("Clue, or letters")
    clue.fill("Quiet enlists endlessly (6)")
    alone.get_by_role("checkbox", name="enlists").check()
    fields = [
        alone.get_by_label(name) for name in ("Extra letters", "Drop letters", "Known letters")
    ]
    for field in fields:
        field.fill("s")
    clue.press("Home")
    clue.press_sequentially("So ")
    expect(alone.locator(".pills :checked")).to_have_count(1)
    expect(fields[0]).to_have_value("s")
    clue.fill("Tinsel enlists nobody, sadly (7)")
    expect(alone.locator(".pills :checked")).to_have_count(0)
    expect(alone.get_by_label("Lengths")).to_have_value("7")
    for field in fields:
        expect(field).to_have_value("")
