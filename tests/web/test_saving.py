"""Progress is not lost between tabs, devices and outages, and the page says how saving stands."""

import io
import json
import time
import zipfile

import pytest
from playwright.sync_api import expect

from tests.support.command import home_beside
from tests.support.crossword_page import choose, grid, opened
from tests.support.crosswords import guardian, saved
from tests.support.gestures import press, says
from tests.support.logic_puzzles import GRID
from tests.support.site import Site, eventually
from tests.support.stored import CRYPTOQUOTE
from unpuzzle.web.logic.links import path_to

WORDFINDER = "/play/wordfinder?puzzle=TEAM/SIRN/OLEP/DCAT"


@pytest.fixture
def page(new_page):
    return new_page(expected=["net::ERR_", "status of 404"])


def typed_offline(page, site, text):
    name = opened(page, site)
    page.route("**/letters", lambda route: route.abort())
    page.keyboard.type(text)
    expect(page.locator("[data-saving]")).to_contain_text("Not saved yet")
    return name


def write(site, name, text):
    letters = [{"cell": cell, "letter": letter} for cell, letter in enumerate(text)]
    site.client.patch(f"/api/crosswords/{name}/letters", json={"letters": letters})


@pytest.mark.parametrize("is_left", [True, False])
@pytest.mark.needs_a_server
def test_old_unsent_letters_give_way_to_newer_ones(page, site, is_left):
    name = typed_offline(page, site, "xyz")
    if is_left:
        page.goto("/about")
    write(site, name, "CA")
    page.unroute("**/letters")
    if is_left:
        page.goto(f"/crosswords/{name}")
        assert grid(page).startswith("CAZ.")
    expect(page.locator("[data-saving]")).to_contain_text("2 squares were changed elsewhere")
    assert (grid(page)[:4], site.letters(name)) == ("CAZ.", dict(enumerate("CAZ")))


@pytest.mark.needs_a_server
def test_a_word_typed_later_is_saved_whole_over_one_that_was_not_seen(page, site):
    write(site, site.keep(guardian()), "JULEP")
    name = opened(page, site)
    page.route("**/letters", lambda r: r.abort() if r.request.method == "GET" else r.continue_())
    write(site, name, "ONION")
    page.keyboard.type("tulip")
    eventually(lambda: site.letters(name), dict(enumerate("TULIP")), page)


@pytest.mark.needs_a_server
def test_an_open_page_hears_of_another_device_and_its_undo_spares_that_letter(page, site):
    name = opened(page, site)
    page.keyboard.type("xy")
    eventually(lambda: site.letters(name), {0: "X", 1: "Y"}, page)
    page.route("**/letters", lambda r: r.abort() if r.request.method == "GET" else r.continue_())
    write(site, name, "C")
    page.keyboard.press("Control+z")
    page.keyboard.press("Control+z")
    page.keyboard.press("End")
    page.keyboard.type("s")
    eventually(lambda: site.letters(name), {0: "C", 4: "S"}, page)
    page.unroute("**/letters")
    eventually(lambda: grid(page)[:5], "C...S", page)


@pytest.mark.parametrize("method", ["GET", "GET PATCH"])
@pytest.mark.needs_a_server
def test_an_undo_uncovers_letters_that_the_page_never_saw(page, site, method):
    name = opened(page, site)
    page.route("**/letters", lambda r: r.abort() if r.request.method in method else r.continue_())
    write(site, name, "CARTS")
    page.keyboard.type("xy")
    choose(page, "Clear", "word")
    if method == "GET":
        eventually(lambda: site.letters(name), {}, page)
    for key in (*["Control+z"] * 3, "End", "Backspace", "Backspace"):
        page.keyboard.press(key)
    page.unroute("**/letters")
    eventually(lambda: grid(page)[:5], "CARTS", page)
    eventually(lambda: page.evaluate("localStorage.length"), 0, page)
    assert site.letters(name) == dict(enumerate("CARTS"))


@pytest.mark.needs_a_server
def test_letters_left_by_a_closed_tab_with_a_fast_clock_are_sent_in_their_order(page, site):
    name = opened(page, site)
    page.route("**/letters", lambda route: route.abort())
    page.clock.set_system_time(time.time() + 2)
    page.keyboard.type("xy")
    page.goto("/about")
    page.wait_for_timeout(500)
    write(site, name, "C")
    page.wait_for_timeout(2000)
    page.unroute("**/letters")
    page.goto("/")
    eventually(lambda: site.letters(name), {0: "C", 1: "Y"}, page)


@pytest.mark.parametrize("error", [-120, 120])
def test_a_clock_that_is_corrected_under_an_open_page(page, site, error):
    page.clock.set_system_time(time.time() + error)
    name = opened(page, site)
    page.keyboard.type("x")
    eventually(lambda: site.letters(name), {0: "X"}, page)
    page.clock.set_system_time(time.time())
    page.keyboard.press("Home")
    page.keyboard.type("ca")
    eventually(lambda: site.letters(name), {0: "C", 1: "A"}, page)


def test_a_program_that_dates_its_letters_by_a_slow_clock_still_saves(site):
    name = site.keep(guardian(number=321))
    for letter, age in (("C", 120), ("X", 180)):
        letters = [{"cell": 0, "letter": letter, "time": time.time() - age}]
        site.client.patch(f"/api/crosswords/{name}/letters", json={"letters": letters})
    assert site.letters(name) == {0: "C"}


def test_a_letter_sent_at_once_wins_though_the_pages_clock_lags(site):
    name = site.keep(guardian())
    path = f"/api/crosswords/{name}/letters"
    lagging = site.client.get(path).json()["times"]["now"]
    write(site, name, "XX")
    letters = [{"cell": at, "letter": "C", "site_time": lagging, "prompt": not at} for at in (0, 1)]
    site.client.patch(path, json={"letters": letters})
    assert site.letters(name) == {0: "C", 1: "X"}


def test_a_device_with_a_wrong_clock_still_saves(page, site):
    page.clock.set_system_time("2001-01-01")
    name = opened(page, site)
    page.keyboard.type("c")
    eventually(lambda: site.letters(name), {0: "C"})


@pytest.mark.needs_a_server
def test_unsent_letters_do_not_come_back_in_a_removed_puzzle(page, site):
    name = typed_offline(page, site, "xyz")
    page.goto("/about")
    page.unroute("**/letters")
    site.client.delete(f"/api/crosswords/{name}")
    assert opened(page, site) == name
    assert (grid(page)[:3], page.evaluate("localStorage.length")) == ("...", 0)
    site.client.delete(f"/api/crosswords/{name}")
    # The page's clock lags a little, and the letter must be dated after the removal.
    page.wait_for_timeout(1000)
    page.keyboard.type("c")
    expect(page.locator("[data-saving]")).to_contain_text("has been removed")
    site.keep(guardian())
    eventually(lambda: site.letters(name), {0: "C"}, page)


@pytest.mark.needs_a_server
def test_a_save_that_hangs_and_an_outage_that_ends(page, site):
    name = opened(page, site)
    held = []
    page.route("**/letters", lambda route: held.append(route), times=1)
    page.keyboard.type("c")
    expect(page.locator("[data-saving]")).to_contain_text("Not saved yet")
    held[0].continue_()
    expect(page.locator("[data-saving]")).to_have_text("")
    assert site.letters(name) == {0: "C"}
    page.route("**/check", lambda route: route.abort(), times=1)
    choose(page, "Check", "word")
    expect(page.locator("[data-says]")).to_contain_text("did not answer")
    expect(page.locator("[data-says]")).to_contain_text("The server is back")


def test_a_further_solved_copy_says_what_it_added(page, site):
    write(site, site.keep(saved("")), "CO")
    page.goto("/crosswords")
    page.set_input_files("[type=file]", {"name": "a.puz", "mimeType": "", "buffer": saved("CARTS")})
    page.get_by_role("button", name="Open the file").click()
    expect(page.locator(".done")).to_contain_text(
        ["gained 3 letters", "in 1 square; yours were kept"]
    )
    eventually(lambda: grid(page)[:6], "CORTS.", page)


def find_word(page, word):
    page.fill("[name=guess]", word)
    page.keyboard.press("Enter")
    says(page, "scores")


def history_of(page):
    return json.loads(page.evaluate("Object.values(localStorage)[0]"))["state"]["history"]


@pytest.mark.parametrize("hears_events", [True, False])
def test_a_game_in_two_tabs(page, hears_events):
    """A tab that is asleep hears nothing of the other."""
    if not hears_events:
        page.add_init_script(
            "for (const name of ['storage', 'focus'])"
            " addEventListener(name, (event) => event.stopImmediatePropagation())"
        )
    other = page.context.new_page()
    for tab in (page, other):
        tab.goto(WORDFINDER)
    find_word(other, "team")
    find_word(page, "tea")
    for tab in (page, other):
        expect(tab.locator("[data-lists]")).to_contain_text("Found: 2.")
    for link, move in (
        (CRYPTOQUOTE, lambda tab, n: tab.click(f"[data-letter={'XYZ'[n]}]")),
        (path_to(GRID), lambda tab, n: tab.locator(".scroller td").nth(3 + n).click()),
    ):
        page.evaluate("localStorage.clear()")
        for tab in (page, other):
            tab.goto(link)
        for number, tab in enumerate((other, other, page)):
            move(tab, number)
            eventually(lambda: len(history_of(page)), number + 1, page)


def test_a_full_storage_is_said(page):
    page.add_init_script("Storage.prototype.setItem = () => { throw new Error('full') }")
    page.goto(WORDFINDER)
    find_word(page, "team")
    expect(page.get_by_role("alert")).to_contain_text("Not saved")


def test_the_site_goes_on_without_its_database(new_data):
    with Site(new_data.parent) as site:
        path = new_data / "unpuzzle.sqlite3"
        for harm, said in (
            (path.unlink, "was deleted"),
            (lambda: path.write_text("?" * 999), "set aside"),
        ):
            site.keep(guardian())
            harm()
            for page in ("/", "/crosswords"):
                reply = site.client.get(page)
                assert (reply.status_code, said in reply.text) == (200, True)
        assert site.letters(site.keep(guardian())) == {}
        site.kill()
        site.start()
        assert "set aside" in site.client.get("/").text
        assert "set aside" in site.client.get("/api/backup/lacks").text
        assert (
            "set aside" not in site.client.post("/crosswords/dismiss", follow_redirects=True).text
        )


def restore(page, path, replace=False):
    page.goto("/backup")
    page.set_input_files("[type=file]", path)
    page.get_by_role("checkbox").set_checked(replace)
    press(page, "Restore")
    return page.locator("[data-restore] [role=status]")


@pytest.mark.needs_a_server
def test_a_backup_carries_everything_to_another_machine(new_page, shared_home, tmp_path):
    homes = [tmp_path / "old", tmp_path / "new"]
    for home in homes:
        home.mkdir()
    with (
        Site(home_beside(shared_home, homes[0])) as old,
        Site(home_beside(shared_home, homes[1])) as new,
    ):
        for site, word in ((old, "flurb"), (new, "glorp")):
            site.client.post("/api/dictionaries/mine/add", json={"words": [word]})
            site.client.post("/api/dictionaries?name=own", content=word)
        fortune = b"A kettle that sings early has very little water in it."
        old.client.post("/play/cryptoquote/file", files={"file": ("kitchen", fortune)})
        write(old, name := old.keep(guardian()), "CART")
        page = new_page(old.address)
        page.goto(WORDFINDER)
        find_word(page, "team")
        file = save_backup(page, tmp_path)

        page = new_page(new.address)
        said = restore(page, file)
        for part in (
            "1 word to mine",
            "own as own 2",
            "kitchen",
            "1 crossword",
            "1 game was restored",
        ):
            expect(said).to_contain_text(part)
        assert new.letters(name) == dict(enumerate("CART"))
        assert new.client.get("/api/dictionaries/mine/export?ending=.lst").text == "glorp\nflurb\n"
        page.goto(WORDFINDER)
        find_word(page, "tea")
        write(new, name, ["K", ""])
        expect(restore(page, file)).to_contain_text("is newer")
        assert new.letters(name) == {0: "K", 2: "R", 3: "T"}
        expect(restore(page, file, replace=True)).to_contain_text("1 game was restored")
        assert new.letters(name) == dict(enumerate("CART"))
        expect(restore(page, file)).to_contain_text("here already")
        page.goto(WORDFINDER)
        expect(page.locator("[data-lists]")).to_contain_text("Found: 1.")


def save_backup(page, folder):
    page.goto("/backup")
    with page.expect_download() as saving:
        press(page, "Save a backup")
    saving.value.save_as(file := folder / saving.value.suggested_filename)
    return file


@pytest.mark.needs_a_server
def test_a_backup_has_the_letters_that_were_waiting_to_be_sent(page, site, tmp_path):
    name = typed_offline(page, site, "ca")
    page.goto("/about")
    page.unroute("**/letters")
    file = save_backup(page, tmp_path)
    site.client.delete(f"/api/crosswords/{name}")
    expect(restore(page, file)).to_contain_text("1 crossword")
    assert site.letters(name) == {0: "C", 1: "A"}


def test_a_backup_replaces_another_logic_draft_only_when_asked(page, tmp_path):
    def keep_draft(title, clue, when):
        categories = [{"name": "Name", "items": ["Ann", "Bo"]}]
        draft = {"title": title, "categories": categories, "clues": [{"text": clue}], "time": when}
        page.evaluate("(text) => localStorage['logic draft'] = text", json.dumps(draft))

    def clue():
        return json.loads(page.evaluate("localStorage['logic draft']"))["clues"][0]["text"]

    page.goto("/backup")
    keep_draft("Pets", "backed up", 2)
    file = save_backup(page, tmp_path)
    keep_draft("Pets", "older", 1)
    expect(restore(page, file)).to_contain_text("draft was restored")
    for title, when in (("Pets", 3), ("Boats", 1)):
        keep_draft(title, "mine", when)
        expect(said := restore(page, file)).to_contain_text("was kept")
        assert clue() == "mine"
    press(page, "Replace it with the backup’s")
    page.get_by_role("dialog").get_by_role("button", name="Replace").click()
    expect(said).to_contain_text("draft was restored")
    assert clue() == "backed up"


def test_a_game_played_after_the_clock_is_put_back_is_newer_than_its_backup(page, tmp_path):
    page.clock.set_system_time(time.time() + 3600)
    page.goto(WORDFINDER)
    find_word(page, "team")
    file = save_backup(page, tmp_path)
    page.clock.set_system_time(time.time())
    page.goto(WORDFINDER)
    find_word(page, "tea")
    expect(restore(page, file)).to_contain_text("is newer")


def backup_of(contents, **files):
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for name, text in {"backup.json": json.dumps(contents), **files}.items():
            archive.writestr(name, text)
    return packed.getvalue()


def test_a_file_that_is_no_sound_backup_changes_nothing(new_data):
    empty = {"unpuzzle_backup": 1, "crosswords": [], "browser": {}}
    listed = {"dictionaries/own.txt": "flurb\n"}
    with Site(new_data.parent) as site:
        for data, cause in (
            (b"cat", "not a backup"),
            (backup_of(empty, **listed).replace(b"flurb", b"glorp"), "damaged"),
            (backup_of(empty | {"crosswords": [{}]}, **listed), "damaged"),
            (backup_of({"unpuzzle_backup": 2}, **listed), "later unpuzzle"),
        ):
            assert cause in site.client.post("/api/backup/restore", content=data).json()["error"]
        strays = {"dictionaries/../../out.txt": "a", "../out": "a", "dictionaries/full.txt": "a"}
        done = site.client.post("/api/backup/restore", content=backup_of(empty, **strays)).json()[
            "done"
        ]
        assert ["was not restored" in line for line in done] == [True, True]
    assert not [*new_data.glob("dictionaries/*.txt"), *new_data.parent.glob("out*")]
