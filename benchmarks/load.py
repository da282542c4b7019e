"""Many clients at once, searching and saving; and then a server that is killed while they save."""

import argparse
import statistics
import subprocess
import tempfile
import time
from collections import Counter, defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count
from pathlib import Path
from random import Random
from string import ascii_lowercase

import httpx

from benchmarks.measure import percentile, serving

CLIENTS = 50
LETTERS = "/api/crosswords/sample/letters"
SEARCHES = [
    "/api/anagram?letters=dirty+room",
    "/api/anagram?letters=florence+nightingale",
    "/api/clue?text=Cut+off+by+awkward+downside+(8)",
    "/api/match?pattern=c?o*d",
    "/api/rack?letters=retain?",
    "/api/ladder?start=cold&end=warm",
    "/api/boggle?rows=TEAM+SIRN+OLEP+DCAT",
    "/api/check?word=recieve",
    "/api/decrypt?text=Gtp+phfql+epffl+shagu+exf+rxjxml,+pzdpig+gtp+dhighar.",
    "/api/logic/generate?seed=1",
    "/play/jumble?puzzle=NSLTIE",
    "/crosswords/sample",
]


class Solver:
    """A client with a square of its own, in which each save puts a higher number."""

    def __init__(self, address: str, cell: int) -> None:
        self.client = httpx.Client(base_url=address, timeout=60, trust_env=False)
        self.cell, self.acknowledged, self.lost = cell, 0, 0
        self.words: list[str] = []
        self.replies: list[tuple[str, int, float]] = []
        self._numbers, self._chance = count(1), Random(cell)

    def _ask(self, kind: str, method: str, path: str, body: object = None) -> bool:
        start = time.perf_counter()
        reply = self.client.request(method, path, json=body)
        self.replies.append((kind, reply.status_code, 1000 * (time.perf_counter() - start)))
        return reply.is_success

    def save(self) -> None:
        if self._chance.random() < 0.02:
            word = "".join(self._chance.choices(ascii_lowercase, k=12))
            if self._ask("new word", "POST", "/api/dictionaries/mine/add", {"words": [word]}):
                self.words.append(word)
        number = next(self._numbers)
        change = {"letters": [{"cell": self.cell, "letter": str(number)}]}
        if self._ask("save", "PATCH", LETTERS, change):
            self.acknowledged = number

    def check(self) -> None:
        letters = self.client.get(LETTERS).raise_for_status().json()["letters"]
        kept = next((int(each["letter"]) for each in letters if each["cell"] == self.cell), 0)
        self.lost += kept < self.acknowledged

    def work(self, until: float) -> None:
        while time.monotonic() < until:
            self._ask("search", "GET", self._chance.choice(SEARCHES))
            self.save()
            self.check()

    def save_until_cut_off(self) -> None:
        try:
            while True:
                self.save()
        except httpx.TransportError:
            return


def solvers_at(address: str, clients: int) -> list[Solver]:
    opened = httpx.post(f"{address}api/crosswords", json={"source": "sample"}, trust_env=False)
    cells = sorted({cell for light in opened.json()["lights"] for cell in light["cells"]})
    return [Solver(address, cell) for cell in cells[:clients]]


def lost_saves(solvers: list[Solver], address: str) -> int:
    for solver in solvers:
        solver.client.base_url = httpx.URL(address)
        solver.check()
    mine = solvers[0].client.get("/api/dictionaries/mine/export?ending=.txt").text.split()
    words = {word for solver in solvers for word in solver.words}
    for solver in solvers:
        solver.client.close()
    return sum(solver.lost for solver in solvers) + len(words - {*mine})


def kill_during_saves(home: str, clients: int, saves: int) -> tuple[int, int]:
    """How many saves were acknowledged, and how many of those were lost."""
    with serving(home) as (address, server), ThreadPoolExecutor(clients) as pool:
        solvers = solvers_at(address, clients)
        # What an earlier round left could hide a loss.
        blanks = [{"cell": solver.cell, "letter": ""} for solver in solvers]
        solvers[0].client.patch(LETTERS, json={"letters": blanks}).raise_for_status()
        running = [pool.submit(solver.save_until_cut_off) for solver in solvers]
        while sum(len(solver.replies) for solver in solvers) < saves:
            if any(each.done() for each in running):
                break
            time.sleep(0.001)
        server.kill()
    for each in running:
        each.result()
    acknowledged = sum(status < 300 for solver in solvers for _, status, _ in solver.replies)
    with serving(home) as (address, _):
        return acknowledged, lost_saves(solvers, address)


def megabytes(server: "subprocess.Popen[bytes]") -> int:
    return int(Path(f"/proc/{server.pid}/status").read_text().split("VmRSS:")[1].split()[0]) // 1000


def under_load(home: str, seconds: float) -> None:
    with serving(home) as (address, server), ThreadPoolExecutor(CLIENTS) as pool:
        solvers = solvers_at(address, CLIENTS)
        for path in SEARCHES:
            solvers[0].client.get(path).raise_for_status()
        until, memory = time.monotonic() + seconds, [megabytes(server)]
        running = [pool.submit(solver.work, until) for solver in solvers]
        for _ in range(6):
            time.sleep(seconds / 6)
            memory.append(megabytes(server))
        for each in running:
            each.result()
        print(f"{len(solvers)} clients for {seconds:g} s; lost: {lost_saves(solvers, address)}")
    print("the server's MB, at even intervals:", *memory)
    by_kind = defaultdict(list)
    for kind, *reply in (reply for solver in solvers for reply in solver.replies):
        by_kind[kind].append(reply)
    for kind, replies in by_kind.items():
        statuses, times = zip(*replies, strict=True)
        print(
            f"{kind}: {dict(Counter(statuses))}; median {statistics.median(times):.0f} ms, "
            f"99th percentile {percentile(times, 0.99):.0f}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=60)
    parser.add_argument("--kills", type=int, default=20)
    arguments = parser.parse_args()
    with tempfile.TemporaryDirectory() as home:
        under_load(home, arguments.seconds)
        rounds = [kill_during_saves(home, CLIENTS, 200 + 7 * n) for n in range(arguments.kills)]
    acknowledged, lost = (sum(each[at] for each in rounds) for at in (0, 1))
    print(f"{len(rounds)} kills, after {acknowledged:,} acknowledged saves; lost: {lost}")


if __name__ == "__main__":
    main()
