"""The web site: from a click to results in Chromium, and pages and saves during long searches."""

import argparse
import os
import shutil
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from pathlib import Path

import httpx
from playwright.sync_api import Page, sync_playwright

from benchmarks.latency import LONGEST_FODDER
from benchmarks.measure import Clue, percentile, read_clues, serving
from unpuzzle.lexicon.folding import letters_of

CLUES_TRIED = 200
FODDER = letters_of(LONGEST_FODDER)[:100]
LONG_SEARCHES = {
    "ranked": f"/api/anagram?letters={FODDER}&max_words=30&time_limit=30&limit=1000",
    "counting, on every core": f"/api/anagram?letters={FODDER}&max_words=30&count=true",
    "clue": f"/api/clue?text={LONGEST_FODDER}&lengths=9,8,7,6,5,4,4,3,3&time_limit=30",
}

# Both end in the frame after the one that drew the answer.
_AFTER_PAINT = "requestAnimationFrame(() => setTimeout(() => done(performance.now() - start)))"
CLICK_SOLVE = f"""() => new Promise((done) => {{
    const start = performance.now();
    new MutationObserver((_, observer) => {{
        if (document.querySelector(".outcome").ariaBusy === "true") return;
        observer.disconnect();
        {_AFTER_PAINT};
    }}).observe(document.querySelector(".outcome"), {{ childList: true }});
    document.querySelector("search-form .primary").click();
}})"""
FETCH_FILE = f"""() => new Promise(async (done) => {{
    const start = performance.now();
    await (await fetch("/static/icon.svg", {{ cache: "no-store" }})).text();
    {_AFTER_PAINT};
}})"""


def report(name: str, times: list[float]) -> None:
    print(
        f"{name}: median {statistics.median(times):.0f} ms, "
        f"95th percentile {percentile(times, 0.95):.0f}, worst {max(times):.0f}"
    )


def clicking(page: Page, clues: list[Clue]) -> None:
    times: dict[str, list[float]] = {"fodder given": [], "clue alone": [], "a static file": []}
    for clue in clues:
        page.get_by_label("Clue, or letters").fill(clue.clue)
        for name, letters in (("fodder given", clue.fodder), ("clue alone", "")):
            page.get_by_label("Extra letters").fill(letters)
            times[name].append(page.evaluate(CLICK_SOLVE))
        times["a static file"].append(page.evaluate(FETCH_FILE))
    for name, taken in times.items():
        report(f"click to paint, {name}", taken)


def timed(request: Callable[[], httpx.Response]) -> float:
    start = time.perf_counter()
    request().raise_for_status()
    return 1000 * (time.perf_counter() - start)


def under_load(client: httpx.Client, name: str, searches: list[str]) -> None:
    done = threading.Event()

    def keep_searching(path: str) -> None:
        while not done.is_set():
            client.get(path).raise_for_status()

    threads = [threading.Thread(target=keep_searching, args=[path]) for path in searches]
    for thread in threads:
        thread.start()
    pages, saves, running = [], [], []
    change = {"letters": [{"cell": 0, "letter": "A"}]}
    for _ in range(150):
        pages.append(timed(lambda: client.get("/crosswords/sample")))
        saves.append(timed(lambda: client.patch("/api/crosswords/sample/letters", json=change)))
        running.append(client.get("/api/status").json()["searches"])
        time.sleep(0.02)
    done.set()
    for thread in threads:
        thread.join()
    print(f"{name} (searches running, on average: {statistics.mean(running):.1f})")
    report("  page", pages)
    report("  save", saves)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="fields: clue, fodder, lengths, answer")
    clues = read_clues(parser.parse_args().clues)
    with tempfile.TemporaryDirectory() as home, serving(home) as (address, _):
        with sync_playwright() as playwright:
            chromium = os.environ.get("CHROMIUM") or shutil.which("chromium")
            page = playwright.chromium.launch(executable_path=chromium).new_page()
            page.goto(f"{address}anagrams")
            clicking(page, clues[:: max(1, len(clues) // CLUES_TRIED)])
        with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
            client.post("/api/crosswords", json={"source": "sample"}).raise_for_status()
            under_load(client, "idle", [])
            for name, path in LONG_SEARCHES.items():
                under_load(client, name, [path, path])


if __name__ == "__main__":
    main()
