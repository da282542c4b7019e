import json

import pytest
from playwright.sync_api import expect

from tests.support.command import run
from tests.support.site import eventually


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ("match?pattern=b?t&without=a", "match b?t --without a"),
        ("decode?cipher=ABCCAD&known=D=E", "decode --cipher ABCCAD --known D=E"),
        ("rack?letters=ab?&pattern=??t", "rack ab? --pattern ??t"),
        ("ladder?start=cat&end=mouse&add_drop=true", "ladder cat mouse --add-drop"),
        ("pie?groups=suoh&groups=lbat", "pie suoh lbat"),
        ("boggle?rows=team&rows=sirn&min_length=5", "boggle team sirn --min-length 5"),
        ("permute?letters=abb&subsets=true", "permute abb --subsets"),
        ("evolve?letters=carthorse&seed=3", "evolve carthorse --seed 3"),
        ("jumble?length=7&seed=3", "jumble --length 7 --seed 3"),
        ("check?word=recieve", "check recieve"),
    ],
)
def test_a_route_answers_as_its_command_does(client, query, words):
    reply = client.get(f"/api/{query}").json()
    assert reply["results"]
    assert reply == json.loads(run(*words.split(), "--json").stdout)


def searched(page, path, *typed):
    page.goto(path)
    for field, text in zip(page.locator(".field input").all(), typed, strict=False):
        field.fill(text)
    page.keyboard.press("Enter")
    return page.locator(".results li")


def test_match_offers_the_anagram_reading_and_shows_a_mistake_as_text(page):
    results = searched(page, "/match", "bby?")
    page.get_by_role("button", name="Try it as an anagram").click()
    expect(results.first).to_have_text("baby")
    searched(page, "/match", "<b>")
    expect(page.locator(".error")).to_contain_text('"▸<b>"')


def test_decode_ladder_and_pie(page):
    expect(searched(page, "/decode", "ABCCAD", "D=E").first).to_have_text("little")
    expect(searched(page, "/pie", "suoh lbat nrago").first).to_contain_text("house, table, orange")
    ladders = searched(page, "/ladder", "dirt", "gold")
    expect(ladders).to_contain_text(["4 steps"])
    page.get_by_role("button", name="More").click()
    expect(ladders).to_have_count(2)


def test_a_rack_is_drawn_as_tiles_with_their_values(page):
    tiles = searched(page, "/rack", "q?z i").first.locator(".tile")
    expect(tiles).to_have_text(["Q10", "u0", "I1", "Z10"])


def test_boggle_draws_the_chosen_words_path(page):
    searched(page, "/boggle", "ca/xt")
    page.get_by_role("button", name="cat").click()
    expect(page.locator("polyline")).to_have_attribute("points", "5,5 15,5 15,15")


def test_permute_steps_through_the_interweave_and_times_both(page):
    searched(page, "/permute", "dad")
    for _ in range(3):
        page.get_by_role("button", name="Next step").click()
    expect(page.locator(".says")).to_contain_text("Put d in place 1 of ad, to make dad")
    expect(page.get_by_role("row", name="Made")).to_have_text("Made33")


def test_evolve_runs_live_and_stop_ends_it_on_the_server(page, site):
    expect(searched(page, "/evolve", "zlepuz")).to_contain_text(["puzzle"], timeout=30_000)
    expect(page.locator(".says")).to_have_text("Finished, with puzzle.")
    searched(page, "/evolve", "qqqqjjjjxxxxzzzz")
    expect(page.locator(".fittest .tile")).to_have_count(16)
    eventually(lambda: (page.locator(".best").get_attribute("points") or "").count(" ") > 3, True)
    assert site.searches() == 1
    page.get_by_role("button", name="Stop").click()
    eventually(site.searches, 0, page)


def test_evolves_refusal_is_in_sight_with_a_phones_keyboard_up(new_page):
    small = {"viewport": {"width": 360, "height": 300}, "is_mobile": True, "has_touch": True}
    page = new_page(**small, expected=["status of 400"])
    page.goto("/evolve")
    page.locator("[name=letters]").fill("abc1")
    page.keyboard.press("Enter")
    expect(page.locator(".says")).to_contain_text("only letters")
    expect(page.locator(".says")).to_be_in_viewport(ratio=0.9)
