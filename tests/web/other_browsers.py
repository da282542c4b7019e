"""Tries the main jobs in Firefox and WebKit: `python -m tests.web.other_browsers STATIC_SITE`.

It needs Firefox with geckodriver, WebKitWebDriver, and for the latter a display, as xvfb-run gives.
"""

import socket
import subprocess
import sys
import tempfile
import time
from contextlib import contextmanager
from urllib.parse import quote

import httpx

from tests.support.folders import PROJECT
from tests.support.site import Site
from tests.support.static_site import Host

DRIVERS = {
    "Firefox": ("geckodriver", {"moz:firefoxOptions": {"args": ["-headless"]}}),
    "WebKit": ("WebKitWebDriver", {}),
}
ENTER = "\ue007"


class Browser:
    """Just enough of WebDriver. Every step waits until it can be done."""

    def __init__(self, client, address):
        self._client, self._address = client, address

    def _send(self, path, **body):
        return self._client.post(path, json=body).raise_for_status().json()["value"]

    def _until(self, step):
        deadline, refusal = time.monotonic() + 40, ""
        while time.monotonic() < deadline:
            try:
                if found := step():
                    return found
            except httpx.HTTPStatusError as error:
                refusal = error.response.json()["value"]["message"]
            time.sleep(0.1)
        raise AssertionError(refusal or self.run("return document.body.innerText"))

    def _act(self, selector, action, **body):
        def step():
            if self.run("return document.readyState") != "complete":
                return False
            (found,) = self._send("/element", using="css selector", value=selector).values()
            return self._send(f"/element/{found}/{action}", **body) is None

        self._until(step)

    def run(self, script, *arguments):
        return self._send("/execute/sync", script=script, args=arguments)

    def open(self, path):
        self._send("/url", url=self._address + path)

    def click(self, selector):
        self._act(selector, "click")

    def point_at(self, selector):
        """Neither driver will click an element of a drawing."""
        box = self.run(
            "return document.querySelector(arguments[0]).getBoundingClientRect()", selector
        )
        steps = [{"type": "pointerMove", "x": int(box["x"]) + 15, "y": int(box["y"]) + 15}]
        steps += [{"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp")]
        self._send("/actions", actions=[{"type": "pointer", "id": "mouse", "actions": steps}])

    def fill(self, selector, text):
        self._act(selector, "value", text=text)

    def type(self, text):
        keys = [{"type": kind, "value": key} for key in text for kind in ("keyDown", "keyUp")]
        self._send("/actions", actions=[{"type": "key", "id": "keyboard", "actions": keys}])

    def shows(self, selector, text):
        script = "return document.querySelector(arguments[0])?.textContent.includes(arguments[1])"
        self._until(lambda: self.run(script, selector, text))


def a_shared_link(browser):
    browser.open("/anagrams?clue=dirty+room")
    browser.shows(".results", "dormitory")


def a_clue_and_its_card(browser):
    browser.open("/")
    browser.fill("[name=text]", f"Sailor to obtain goal (6){ENTER}")
    browser.shows(".answer", "target")
    browser.click(".answer a")
    browser.shows(".word-card", "aim")


def a_pattern(browser):
    browser.open("/match")
    browser.fill("[name=pattern]", f"cr?ssw??d{ENTER}")
    browser.shows(".results", "crossword")


def a_crossword(browser):
    browser.open("/crosswords")
    browser.click("[value=sample]")
    browser.shows(".cell.cursor", "")
    browser.point_at("[data-cell='2']")
    browser.type("qz")
    browser.shows("[data-cell='2']", "Q")
    time.sleep(1)
    browser.open("/")
    browser.shows(".shelf", "2 of")


def a_cryptogram(browser):
    browser.open("/decrypt")
    browser.fill("[name=text]", "Gtp phfql epffl shagu exf rxjxml, pzdpig gtp dhighar.")
    browser.click("button.primary")
    browser.shows(".outcome", "ferry")


def a_logic_puzzle(browser):
    text = (PROJECT / "docs" / "ferry.txt").read_text("utf-8")
    browser.open(f"/logic/solver#{quote(text)}")
    browser.shows("main", "van")
    browser.click("[data-solve]")
    browser.shows(".outcome", "one solution")


def a_codeword(browser):
    browser.open("/play/codeword")
    browser.shows(".codeword [tabindex='0']", "")
    browser.click("[data-do=hint]")
    browser.shows(".says", " is a ")


def a_jumble(browser):
    browser.open("/play/jumble?puzzle=NSLTIE")
    browser.fill("[name=guess]", f"silent{ENTER}")
    browser.shows(".says", "right")


def a_word_of_ones_own(browser):
    browser.open("/dictionaries")
    browser.fill("[name=word]", f"zzyzzle{ENTER}")
    browser.shows("[name=forget]", "zzyzzle")
    browser.open("/check?word=zzyzle")
    browser.shows(".results", "zzyzzle")


JOBS = [value for name, value in [*globals().items()] if name.startswith("a_")]


@contextmanager
def session(driver, wishes):
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    with (
        subprocess.Popen([driver, f"--port={port}"], **quiet) as process,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", timeout=120, trust_env=False) as client,
    ):
        try:
            time.sleep(1)
            started = client.post("/session", json={"capabilities": {"alwaysMatch": wishes}}).json()
            own = f"http://127.0.0.1:{port}/session/{started['value']['sessionId']}"
            client.base_url = own
            yield client
            client.delete(own)
        finally:
            process.terminate()


def main(folder):
    failures = 0
    for name, driver in DRIVERS.items():
        with tempfile.TemporaryDirectory() as home, Site(home) as local, Host(folder, "/a") as host:
            for build, address in (("local", local.address), ("static", host.address)):
                with session(*driver) as client:
                    for job in JOBS:
                        start, outcome = time.monotonic(), "works"
                        try:
                            job(Browser(client, address))
                        except AssertionError as error:
                            outcome, failures = (
                                f"FAILS, showing {str(error)[-400:]!r}",
                                failures + 1,
                            )
                        seconds = time.monotonic() - start
                        print(
                            f"{name}, {build}: {job.__name__} {outcome} ({seconds:.1f} s)",
                            flush=True,
                        )
    return failures


if __name__ == "__main__":
    sys.exit(main(sys.argv[1]))
