"""What is particular to the static site. Each test tells one long story, since starting is slow."""

import gzip
import io
import json
import re
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import quote, unquote

import pytest
from playwright.sync_api import expect

from tests.support.command import home_beside
from tests.support.crosswords import guardian, guardian_page
from tests.support.folders import PROJECT
from tests.support.gestures import press
from tests.support.mock_site import Reply
from tests.support.site import CHROMIUM, LONG_FODDER, Site, eventually
from tests.support.static_site import BUILT, EVERY_TOOL, Host, client_in
from tests.support.stored import SECOND

pytestmark = [
    pytest.mark.needs_a_server,
    pytest.mark.skipif(not BUILT, reason="the static site has not been built"),
]
SLOW = 60_000


@pytest.fixture
def visit(browser, tmp_path):
    """Starts the same browser profile again, and fails on a script's error or a foreign request."""
    faults = []

    @contextmanager
    def start():
        launch = browser.browser_type.launch_persistent_context
        with launch(tmp_path / "profile", executable_path=CHROMIUM) as context:
            context.set_default_timeout(SLOW)
            context.on("weberror", lambda error: faults.append(str(error.error)))
            context.on("request", lambda r: "//127.0.0.1:" in r.url or faults.append(r.url))
            yield context.pages[0]

    yield start
    assert faults == []


def shows(page, selector, text):
    expect(page.locator(selector).first).to_contain_text(text, timeout=SLOW)


def models_sent(host):
    names = (re.search(r"parts/(\w+)-", path) for path, _ in host.sent)
    return sorted(found[1] for found in names if found)


def letters_in(client):
    return [
        each["letter"] for each in client.get("/api/crosswords/sample/letters").json()["letters"]
    ]


def type_into(page, cell, letter):
    page.locator(f"[data-cell='{cell}']").click()
    page.keyboard.type(letter)


def store_as_released(page, address):
    layout = json.loads((SECOND / "indexeddb.json").read_bytes())
    files = {name: [*(SECOND / "data" / name).read_bytes()] for name in layout["times"]}
    page.goto(f"{address}/manifest.json")
    page.evaluate(
        """([{name, version, store, times}, files]) => new Promise((done) => {
            const opening = indexedDB.open(name, version);
            opening.onupgradeneeded = () => {
                const own = opening.result.createObjectStore(store);
                for (const [path, time] of Object.entries(times)) {
                    own.put({bytes: new Uint8Array(files[path]), time}, path);
                }
            };
            opening.onsuccess = () => done();
        })""",
        [layout, files],
    )


def test_a_first_visit_and_later_ones_offline(visit):
    with Host(BUILT, "/my/puzzles") as host:
        with visit() as page:
            page.goto(f"{host.address}/anagrams?clue=dirty+room")
            shows(page, ".results", "dormitory")
            assert page.url == f"{host.address}/anagrams?clue=dirty+room"
            assert sum(size for _, size in host.sent) < 25_000_000
            assert models_sent(host) == ["full", "ngrams", "python", "shell", "stdlib", "wasm"]
            screen = page.context.new_cdp_session(page)
            assert screen.send("Page.getInstallabilityErrors") == {"installabilityErrors": []}
            client = client_in(page, host.address)

            # A new search ends the old one, and so does Stop. Pages are served meanwhile.
            def searches():
                return client.get("/api/status").json()["searches"]

            page.get_by_text("More options").click()
            page.get_by_label("Seconds").fill("30")
            page.get_by_label("Most words").fill("12")
            for _ in range(2):
                page.get_by_label("Clue, or letters").fill(LONG_FODDER)
                press(page, "Solve")
                page.wait_for_timeout(300)
                eventually(searches, 1, page)
            press(page, "Stop")
            eventually(searches, 0, page)

            page.get_by_role("link", name="Crosswords").click()
            press(page, "Open the sample")
            type_into(page, 0, "A")
            other = page.context.new_page()
            other.goto(page.url)
            type_into(other, 2, "B")
            expect(page.locator("[data-cell='2']")).to_contain_text("B")
            assert client.post("/api/dictionaries/mine/add", json={"words": ["zzyzzle"]}).is_success

        host.is_up = False
        with visit() as page:
            page.goto(f"{host.address}/")
            shows(page, ".shelf", "2 of")
            client = client_in(page, host.address)
            assert letters_in(client) == ["A", "B"]
            page.get_by_role("textbox").fill("elzzyzz")
            page.keyboard.press("Enter")
            shows(page, ".results", "zzyzzle")
            page.get_by_role("link", name="About").click()
            page.get_by_role("link", name="Read the licences").click()
            shows(page, "body", "Glucose -- Copyright")
            page.goto(f"{host.address}/related?word=thyme")
            shows(page, ".error", "This needs a download")
            page.goto(f"{host.address}/no/such/page")
            shows(page, ".error", "There is no such page")

            # With no room, a change is refused whole, and what was kept is still there.
            quota = {"origin": host.address.removesuffix(host.root), "quotaSize": 1}
            page.context.new_cdp_session(page).send("Storage.overrideQuotaForOrigin", quota)
            refused = client.post("/api/dictionaries?name=large", content="cat\ndog\n")
            assert "storage is full" in refused.json()["error"]
            assert "large" not in client.get("/api/dictionaries").text
            assert letters_in(client) == ["A", "B"]


def test_handing_over_updating_and_backing_up(visit, mock_site, tmp_path, shared_home):
    relay = f"{mock_site.address}/relay?to="
    build = [sys.executable, "-m", "tools.build_site", tmp_path / "later", f"--relay={relay}"]
    builder = subprocess.Popen(build, cwd=PROJECT)
    with builder, Host(BUILT) as host, visit() as page:
        store_as_released(page, host.address)
        # The page is there at once, and its form waits for the worker.
        page.goto(f"{host.address}/crosswords")
        shows(page, "main", "not allowed to fetch the Guardian’s pages")
        bookmarklet = page.get_by_role("link", name="Open in unpuzzle").get_attribute("href")
        page.get_by_label("or a saved page").set_input_files(
            {
                "name": "a.html",
                "mimeType": "text/html",
                "buffer": guardian_page(guardian(1)).encode(),
            }
        )
        press(page, "Open the file")
        expect(page).to_have_url(re.compile(r"/crosswords/\w+$"), timeout=SLOW)

        mock_site.pages["/puzzle"] = Reply(guardian_page(guardian(2)))
        page.goto(f"{mock_site.address}/puzzle")
        page.evaluate(unquote(bookmarklet.removeprefix("javascript:")))
        expect(page).to_have_url(re.compile(r"/crosswords/\w+$"), timeout=SLOW)
        type_into(page, 0, "C")
        client = client_in(page, host.address)
        eventually(lambda: client.get("/api/crosswords").json()[0]["filled"], 1, page)
        kept = client.get("/api/crosswords").json()
        assert (kept[-1]["id"], kept[-1]["filled"]) == ("0965ee29b32e", 2)

        foreign = page.context.new_page()
        foreign.goto(f"{mock_site.address}/puzzle")
        action = f"{host.address}/crosswords/{kept[0]['id']}/remove"
        foreign.set_content(f'<form method="post" action="{action}"><button>Go</button></form>')
        press(foreign, "Go")
        shows(foreign, ".error", "another site's pages are refused")
        foreign.close()

        # The old version goes on, whole, until it is asked to make way.
        assert builder.wait() == 0
        host.folder = str(tmp_path / "later")
        page.goto(f"{host.address}/crosswords")
        page.evaluate("navigator.serviceWorker.ready.then(own => own.update()).then(() => {})")
        shows(page, ".edition-mark", "A new version is ready")
        page.reload()
        shows(page, "main", "not allowed to fetch")
        press(page, "Restart")
        shows(page, "main", "through this site’s relay")
        shows(page, ".shelf", "1 of")
        assert client.get("/api/crosswords").json() == kept
        assert models_sent(host).count("wasm") == 1

        wanted = quote("https://www.theguardian.com/crosswords/quiptic/3", safe="")
        shared = (("Access-Control-Allow-Origin", "*"),)
        mock_site.pages[f"/relay?to={wanted}"] = Reply(guardian_page(guardian(3)), headers=shared)
        page.get_by_label("Its number").fill("quiptic/3")
        press(page, "Open")
        expect(page).to_have_url(f"{host.address}/crosswords/guardian-quiptic-3", timeout=SLOW)

        with Site(home_beside(shared_home, tmp_path)) as local:
            backup = client.post("/api/backup", json={}).content
            assert local.client.post("/api/backup/restore", content=backup).is_success
            assert local.letters(kept[0]["id"]) == {0: "C"}
            local.client.post("/api/crosswords", json={"source": "sample"})
            backup = local.client.post("/api/backup", json={}).content
        assert client.post("/api/backup/restore", content=backup).is_success
        assert "sample" in [each["id"] for each in client.get("/api/crosswords").json()]


def test_the_only_sat_solver_is_one_that_we_may_hand_out():
    [part] = Path(BUILT).glob("parts/python-*.bin")
    listing, _, contents = gzip.decompress(part.read_bytes()).partition(b"\n")
    files = io.BytesIO(contents)
    modules = {path: files.read(size) for path, size in json.loads(listing)}
    [solvers] = (data for path, data in modules.items() if "pysolvers" in path)
    assert set(re.findall(rb"([a-z0-9]+)_add_cl\0", solvers)) == {b"glucose41"}


def test_every_tool_answers_as_it_does_on_the_local_site(static_site, client):
    for path in EVERY_TOOL:
        assert static_site.client.get(path).json() == client.get(path).json(), path
    text = (PROJECT / "docs" / "ferry.txt").read_text("utf-8")
    ours, theirs = (
        each.post("/api/logic/explain", json={"text": text})
        for each in (static_site.client, client)
    )
    assert (ours.status_code, ours.json()) == (200, theirs.json())
    words = "café\nnaïve\n".encode("cp1252")
    assert static_site.client.post("/api/dictionaries?name=own", content=words).is_success
    assert "café" in static_site.client.get("/api/anagram?letters=face&dictionary=own").text
    assert static_site.client.delete("/api/dictionaries/own").is_success
