from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.support.command import run


@pytest.fixture(autouse=True)
def _tidy(client):
    yield
    for name in ("mine", "pets"):
        client.delete(f"/api/dictionaries/{name}")


def test_an_edit_by_the_command_shows_at_once_in_a_running_server(site):
    def is_listed(word):
        return site.client.get("/api/check", params={"word": word}).json()["listed"]

    assert (is_listed("flurb"), is_listed("tinsel")) == (False, True)
    for action, word in (("add", "flurb"), ("remove", "tinsel")):
        run("dict", action, word, env={"UNPUZZLE_HOME": str(site.home)})
    assert (is_listed("flurb"), is_listed("tinsel")) == (True, False)


def test_the_api_takes_a_large_list_but_never_a_path(client, word_list):
    reply = client.post("/api/dictionaries?name=pets", content=b"cat\n" + b"\n" * 2_500_000)
    assert reply.json()["results"][0]["entries"] == 1
    assert client.post("/api/dictionaries?name=pets", content=b"dog\n").status_code == 400
    assert client.post("/api/dictionaries?name=../x", content=b"dog\n").status_code == 400
    assert (
        client.get("/api/anagram?letters=tac&dictionary=pets").json()["results"][0]["text"] == "cat"
    )
    assert client.get("/api/dictionaries/pets/export?ending=.txt").text == "cat\n"
    assert client.get("/api/dictionaries/pyproject.toml").status_code == 400


def test_importing_using_exporting_and_deleting_a_list(page):
    page.goto("/dictionaries")
    file = {"name": "pets.txt", "mimeType": "text/plain", "buffer": b"cat;5\nact;9\n<b>7</b>\n"}
    page.set_input_files("[type=file]", file)
    page.get_by_role("button", name="Import").click()
    expect(page.locator(".done")).to_contain_text("Imported 2 entries as pets")
    expect(page.locator(".done")).to_contain_text("<b>7</b>")
    page.get_by_label("Dictionary").select_option("pets")
    page.locator("[name=ending]").select_option(".lst")
    with page.expect_download() as download:
        page.get_by_role("button", name="Export").click()
    assert Path(download.value.path()).read_text() == "cat\nact\n"
    expect(page.locator("[data-exported]")).to_contain_text("cannot hold scores")
    page.goto("/check")
    page.get_by_text("More options").click()
    page.get_by_label("pets").check()
    page.get_by_label("Word or phrase").fill("at")
    page.keyboard.press("Enter")
    expect(page.locator(".results li")).to_have_text(["act", "cat"])
    page.goto("/dictionaries")
    page.get_by_role("button", name="Delete pets").click()
    page.get_by_role("dialog").get_by_role("button", name="Delete").click()
    expect(page.locator(".shelf li")).to_have_count(4)


def test_the_page_names_the_tick_that_would_replace_a_list(client):
    def sent(words=b"cat", **form):
        return client.post("/dictionaries/import", data=form, files={"file": ("pets", words)}).text

    assert "Imported 1 entry as pets" in sent(name="", distinct="", encoding="")
    assert "Imported 1 entry as pets" in sent()
    assert "ask to replace it (“Replace a list that has this name”)." in sent(b"dog")
    assert "Imported 1 entry" in sent(b"dog", replace="true")


def test_the_page_overrules_the_columns_and_a_second_press_does_no_harm(page, client):
    page.goto("/dictionaries")
    file = {"name": "beasts.csv", "mimeType": "", "buffer": b"Pet,cat,1\nBird,emu,2\n"}
    page.set_input_files("[type=file]", file)
    page.get_by_text("If the wrong columns are taken").click()
    page.get_by_label("Column of words").fill("2")
    page.get_by_label("Column of scores").fill("3")
    page.get_by_role("button", name="Import").dblclick()
    expect(page.locator(".done")).to_contain_text("from column 2, and the scores from column 3")
    assert client.get("/api/dictionaries/beasts/export?ending=.dict").text == "cat;1\nemu;2\n"
    assert client.get("/api/match?pattern=???&dictionary=beasts&min_score=2").json()["results"] == [
        {"text": "emu"}
    ]
    client.delete("/api/dictionaries/beasts")


def test_adding_and_hiding_words(page, client):
    page.goto("/dictionaries")
    page.get_by_label("Words or phrases").fill("flurb")
    page.keyboard.press("Enter")
    expect(page.locator(".done")).to_have_text("Added flurb.")
    page.get_by_label("Words or phrases").fill("tinsel")
    page.get_by_role("button", name="Hide").click()
    page.get_by_role("button", name="Stop hiding tinsel").click()
    expect(page.locator(".done")).to_contain_text("Took tinsel off")
    assert client.get("/api/dictionaries/mine/export?ending=.txt").text == "flurb\n"
    assert client.get("/api/check?word=tinsel").json()["listed"]


def test_several_words_are_added_between_commas(page, client):
    page.goto("/dictionaries")
    page.get_by_label("Words or phrases").fill("snarp, vimble, ice quorl")
    page.keyboard.press("Enter")
    for entry in ("snarp", "vimble", "ice quorl"):
        page.get_by_role("button", name=f"Take out {entry}", exact=True).click()
        expect(page.locator(".done")).to_contain_text(f"Took {entry} off")
