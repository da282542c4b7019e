"""The static site in Chromium, on loopback: first and later visits, replies, and memory."""

import argparse
import os
import shutil
import statistics
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib import import_module
from pathlib import Path

from playwright.sync_api import Page, Playwright, sync_playwright

from benchmarks.measure import Clue, read_clues, serving
from benchmarks.web import CLICK_SOLVE, report

_VISITS, _CLUES = 5, 60
_PAGES = "/ /cryptic /anagrams /match /crosswords /wheel /decrypt /logic /dictionaries".split()
_hosting = import_module("tests.support.static_site")


@contextmanager
def opened(playwright: Playwright, profile: str) -> Iterator[Page]:
    path = os.environ.get("CHROMIUM") or shutil.which("chromium")
    flags = ["--disable-background-networking", "--disable-component-update"]
    launch = playwright.chromium.launch_persistent_context
    with launch(profile, executable_path=path, args=flags) as context:
        context.set_default_timeout(120_000)
        # The browser's own start is no part of a visit.
        time.sleep(2)
        yield context.pages[0]
        time.sleep(2)


def to_an_answer(page: Page, address: str, text: str) -> float:
    start = time.perf_counter()
    page.goto(address)
    page.locator("[name=clue]").fill(text)
    page.keyboard.press("Enter")
    page.wait_for_function("() => !!document.querySelector('.outcome [data-card]')", polling=20)
    return time.perf_counter() - start


def replies(page: Page, address: str, clues: list[Clue], name: str) -> None:
    loads = []
    for path in _PAGES * 3:
        page.goto(address + path)
        loads.append(page.evaluate("performance.getEntriesByType('navigation')[0].loadEventStart"))
    report(f"{name}, a page", loads)
    for path, kind in (("/anagrams", "an anagram"), ("/cryptic", "a cryptic clue")):
        page.goto(address + path)
        times = []
        for clue in clues:
            is_anagram = path == "/anagrams"
            page.locator("[name=clue]").fill(
                f"{clue.fodder} ({clue.lengths})" if is_anagram else clue.clue
            )
            times.append(page.evaluate(CLICK_SOLVE))
        report(f"{name}, {kind}", times[1:])


def megabytes(profile: str) -> dict[str, int]:
    """Of the largest process that draws pages, which has the worker, and of the whole browser."""
    sizes = {}
    for process in Path("/proc").glob("[0-9]*"):
        try:
            if profile in (words := (process / "cmdline").read_text()):
                share = (process / "smaps_rollup").read_text().partition("Pss:")[2].split()[0]
                sizes[process] = "--type=renderer" in words, int(share) // 1000
        except (OSError, IndexError):
            continue
    own = max(size for is_renderer, size in sizes.values() if is_renderer)
    return {"the site's process": own, "the whole browser": sum(size for _, size in sizes.values())}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", help="as scripts/build-site wrote it")
    parser.add_argument("clues", type=Path, help="anagram clues, as JSON Lines")
    arguments = parser.parse_args()
    clues, clue = read_clues(arguments.clues)[:_CLUES], "Sailor to obtain goal (6)"
    with sync_playwright() as playwright, _hosting.Host(arguments.folder) as host:
        with tempfile.TemporaryDirectory() as profile, opened(playwright, profile) as page:
            seconds = to_an_answer(page, f"{host.address}/anagrams", "dirty room")
            sent = sum(size for _, size in host.sent) / 1e6
            print(f"a first anagram: {seconds:.1f} s, {sent:.1f} MB")
        with tempfile.TemporaryDirectory() as profile:
            times = []
            for _ in range(1 + _VISITS):
                with opened(playwright, profile) as page:
                    times.append(to_an_answer(page, f"{host.address}/cryptic", clue))
                host.is_up = False
            host.is_up = True
            print(f"a first visit, to a solved clue: {times[0]:.1f} s")
            middle, worst = statistics.median(times[1:]), max(times[1:])
            print(f"later, offline: median {middle:.1f} s, worst {worst:.1f}")
        with tempfile.TemporaryDirectory() as profile:
            for visit in ("first", "later"):
                with opened(playwright, profile) as page:
                    print(f"before a {visit} visit: {megabytes(profile)}")
                    page.goto(f"{host.address}/permute")
                    client = _hosting.client_in(page, host.address)
                    for path in _hosting.EVERY_TOOL:
                        client.get(path).raise_for_status()
                    for seconds in (5, 25):
                        page.wait_for_timeout(1000 * seconds)
                        print(f"with every tool used, {seconds} s on: {megabytes(profile)}")
                    if visit == "later":
                        replies(page, host.address, clues, "static")
        with (
            tempfile.TemporaryDirectory() as profile,
            serving(profile) as (address, _),
            opened(playwright, f"{profile}/browser") as page,
        ):
            replies(page, address.rstrip("/"), clues, "for comparison, the local site")


if __name__ == "__main__":
    main()
