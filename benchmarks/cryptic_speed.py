"""The cryptic solver's time and memory, beside those of `clue`, which reads only anagrams."""

import argparse
import statistics
import time
from collections.abc import Callable
from pathlib import Path

from benchmarks.latency import timed
from benchmarks.measure import UNPUZZLE, Clue, peak_megabytes, run_once
from tools.fit_weights.cases import read_cases
from unpuzzle import solve_clue, solve_cryptic

LONG_CLUE = "a e i t s n r o " * 124 + "(10,10)"
_WHOLE_PROCESSES = 30


def running_process(clues: list[Clue]) -> None:
    timed("clue", clues, lambda c: solve_clue(c.clue))
    timed("cryptic", clues, lambda c: solve_cryptic(c.clue))
    timed("cryptic --answer", clues, lambda c: solve_cryptic(c.clue, answer=c.answer))


def whole_process(clues: list[Clue]) -> None:
    for name in ("clue", "cryptic"):
        commands = [[UNPUZZLE, name, each.clue] for each in clues[:_WHOLE_PROCESSES]]
        seconds = [run_once(command).wall for command in commands]
        print(
            f"{name} as a whole process: median {statistics.median(seconds):.2f} s, "
            f"worst {max(seconds):.2f} s and {max(map(peak_megabytes, commands)):.0f} MB"
        )


def overrun(solve: Callable[..., object], limit: float) -> float:
    start = time.perf_counter()
    solve(LONG_CLUE, time_limit=limit)
    return time.perf_counter() - start - limit


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("clues", type=Path, help="fields: clue, answer; every eighth is used")
    cases = read_cases(parser.parse_args().clues)[::8]
    clues = [Clue(case["clue"], "", "", case["answer"]) for case in cases]
    running_process(clues)
    whole_process(clues)
    for solve in (solve_clue, solve_cryptic):
        worst = max(overrun(solve, limit) for limit in (0.001, 0.01, 0.03, 0.1, 0.3))
        print(f"{solve.__name__}, on 992 words: at most {1000 * worst:.0f} ms past its time limit")


if __name__ == "__main__":
    main()
