"""One ranked query: as a whole process, in a running one, on first use, and when cancelled."""

import argparse
import os
import statistics
import tempfile
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from itertools import islice
from pathlib import Path
from typing import Any

from benchmarks.measure import (
    UNPUZZLE,
    Clue,
    cpu_beside_bare_python,
    peak_megabytes,
    percentile,
    read_clues,
    run_once,
)
from benchmarks.plain_search import PlainSearch
from unpuzzle import Budget, Dictionary, InputError, anagrams
from unpuzzle.lexicon.folding import letters_of, words_of

COMMANDS = (
    ["anagram", "of nature's", "--lengths", "9"],
    ["anagram", "stamped leader", "--lengths", "6,7"],
    ["anagram", "clint eastwood"],
    ["anagram", "stamped leader", "--lengths", "6,7", "--clue", "A kind of ship", "--json"],
)
LONGEST_FODDER = "a very long piece of fodder that nobody could hope to exhaust within years " * 2
# The peer cannot rank, and would never finish a long phrase, so it stops at this many.
PEER_RESULTS = 1000
PEER_MOST_WORDS = 5


def whole_process() -> None:
    for words in COMMANDS:
        command = [UNPUZZLE, *words]
        bare, ours = cpu_beside_bare_python(command, 60)
        print(
            f"{' '.join(words)}: {ours:.1f} ms of CPU, {ours / bare:.2f}x bare Python's "
            f"{bare:.1f}; {peak_megabytes(command):.0f} MB"
        )


def timed(name: str, clues: list[Clue], solve: Callable[[Clue], object]) -> tuple[float, float]:
    solve(clues[0])
    times = []
    for clue in clues:
        start = time.perf_counter()
        with suppress(InputError):  # a few clues were printed with the wrong lengths
            solve(clue)
            times.append(1000 * (time.perf_counter() - start))
    median, slow = statistics.median(times), percentile(times, 0.99)
    print(f"{name}: median {median:.2f} ms, 99th percentile {slow:.1f} ms, worst {max(times):.0f}")
    return median, slow


def running_process(clues: list[Clue]) -> None:
    timed("fodder and lengths", clues, lambda c: anagrams(c.fodder, lengths=c.lengths))
    timed("with the clue", clues, lambda c: anagrams(c.fodder, lengths=c.lengths, clue=c.clue))
    timed("fodder alone", clues, lambda c: anagrams(c.fodder))

    entries = map(words_of, (entry.text for entry in Dictionary()))
    peer = PlainSearch(words[0] for words in entries if len(words) == 1)

    def plainly(clue: Clue) -> object:
        lengths = list(map(len, words_of(clue.answer)))
        return list(islice(peer.solve(letters_of(clue.fodder), lengths), PEER_RESULTS))

    short = [clue for clue in clues if len(words_of(clue.answer)) <= PEER_MOST_WORDS]
    print(f"beside the peer, on the {len(short):,} answers of up to {PEER_MOST_WORDS} words:")
    ours = timed("  unpuzzle", short, lambda c: anagrams(c.fodder, lengths=c.lengths))
    theirs = timed("  plain Python", short, plainly)
    print(f"  ratio: median {theirs[0] / ours[0]:.1f}x, 99th percentile {theirs[1] / ours[1]:.1f}x")


def first_use() -> None:
    usual = os.environ.copy()
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNPUZZLE_HOME"] = home
        seconds = run_once([UNPUZZLE, "clue", "Cut off by awkward downside (8)"]).wall
        size = sum(path.stat().st_size for path in Path(home).rglob("*.index"))
    os.environ.clear()
    os.environ.update(usual)
    print(f"first use, building every index: {seconds:.1f} s, {size / 1e6:.0f} MB on disk")


def time_to_stop(delay: float, options: dict[str, Any]) -> float:
    budget = Budget()
    timer = threading.Timer(delay, budget.cancel)
    due = time.perf_counter() + delay
    timer.start()
    for _ in anagrams(letters_of(LONGEST_FODDER)[:100], budget=budget, **options):
        pass
    return time.perf_counter() - due


def cancelling() -> None:
    modes: dict[str, dict[str, Any]] = {
        "ranked": {},
        "--all": {"limit": None},
        "--count": {"count": True},
    }
    for name, mode in modes.items():
        worst = max(
            time_to_stop(delay, {"max_words": words, **mode})
            for words in (12, 40)
            for delay in (0.01, 0.03, 0.06, 0.1, 0.15, 0.2, 0.3, 0.5, 1)
        )
        print(f"cancelling 100 letters, {name}: stopped within {1000 * worst:.0f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="fields: clue, fodder, lengths, answer")
    clues = read_clues(parser.parse_args().clues)
    whole_process()
    first_use()
    cancelling()
    running_process(clues)


if __name__ == "__main__":
    main()
