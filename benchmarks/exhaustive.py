"""`--all` and `--count`: are they exact, and how fast are they beside Debian's wordplay?"""

import argparse
import csv
import os
import re
import shlex
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from benchmarks.measure import UNPUZZLE, median_cost, peak_megabytes, run_once
from unpuzzle import Dictionary, anagrams
from unpuzzle.puzzles.anagram.solver import AllAnagrams

RUNS = 9


def cut_list(source: Path, folder: str) -> str:
    words = {w for w in source.read_text("utf-8").split() if re.fullmatch("[a-z]{2,}|a|i", w)}
    path = Path(folder, "words.txt")
    path.write_text("".join(f"{word}\n" for word in sorted(words)))
    print(f"{len(words):,} words")
    return str(path)


def is_exact(command: list[str], count: int) -> bool:
    lines = subprocess.check_output([*command, "--all"]).splitlines()
    distinct = {b" ".join(sorted(line.split())) for line in lines}
    return (
        len(lines) == len(distinct) == count == int(subprocess.check_output([*command, "--count"]))
    )


def search_alone(phrase: str, max_words: int, dictionary: Dictionary) -> tuple[float, float]:
    """CPU and wall seconds to list every anagram in a running process."""
    cpu, wall = time.process_time(), time.perf_counter()
    results = anagrams(phrase, max_words=max_words, dictionary=dictionary, limit=None)
    assert isinstance(results, AllAnagrams)
    for _ in results.blocks:
        pass
    return time.process_time() - cpu, time.perf_counter() - wall


def compare_cores(command: list[str], phrase: str, max_words: int, words: str) -> None:
    cores = sorted(os.sched_getaffinity(0))
    whole: dict[int, list[float]] = {1: [], 2: []}
    alone: dict[int, list[float]] = {1: [], 2: []}
    # What the machine's two cores give to work that shares nothing.
    apart: dict[int, list[float]] = {1: whole[1], 2: []}
    pinned = (shlex.join(["taskset", "-c", str(core), *command, "--all"]) for core in cores[:2])
    side_by_side = ["sh", "-c", f"{' & '.join(pinned)}; wait"]
    for _ in range(8 * RUNS):
        apart[2].append(run_once(side_by_side).wall / 2)
        for number in whole:
            whole[number].append(run_once([*command, "--all"], cores[:number]).wall)
            os.sched_setaffinity(0, cores[:number])
            alone[number].append(search_alone(phrase, max_words, Dictionary(words))[1])
            os.sched_setaffinity(0, cores)
    for name, times in {
        "whole process": whole,
        "without start-up": alone,
        "two processes": apart,
    }.items():
        # On a shared machine each core's speed comes and goes, so ratios are of runs back to back.
        ratios = [one / two for one, two in zip(times[1], times[2], strict=True)]
        low, median, high = statistics.quantiles(ratios)
        print(
            f"{phrase}, {name}: {1000 * statistics.median(times[1]):.0f} ms on one core; "
            f"{median:.2f}x faster on two (quartiles {low:.2f} and {high:.2f})"
        )
    print(f"{phrase}: {peak_megabytes([*command, '--all']):.0f} MB at most")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("counts", type=Path, help="TSV with phrase, max_words and count")
    parser.add_argument("--words", type=Path, default=Path("/usr/share/dict/british-english-huge"))
    arguments = parser.parse_args()
    wordplay = shutil.which("wordplay") or shutil.which("/usr/games/wordplay")
    if wordplay is None:
        raise SystemExit("install Debian's wordplay, wbritish-huge and time")
    with arguments.counts.open() as file:
        table = csv.DictReader(file, delimiter="\t")
        rows = [(row["phrase"], int(row["max_words"]), int(row["count"])) for row in table]

    with tempfile.TemporaryDirectory() as folder:
        words = cut_list(arguments.words, folder)

        def ours(phrase: str, most: int) -> list[str]:
            return [UNPUZZLE, "anagram", phrase, f"--max-words={most}", f"--dict={words}"]

        def theirs(phrase: str, most: int) -> list[str]:
            return [wordplay, phrase, f"-siavd{most}", "-f", words]

        # With nothing to search for, wordplay's time is all start-up.
        their_start = min(run_once(theirs("q", 1)).cpu for _ in range(RUNS))
        print(f"CPU ms. wordplay's start-up: {1000 * their_start:.0f}")
        print("phrase, words, count, exact, wordplay, --all, ratio, alone, ratio, --count")
        ratios, alone_ratios = [], []
        for phrase, most, count in rows:
            exact = is_exact(ours(phrase, most), count)
            peer = run_once(theirs(phrase, most)).cpu
            listing, counting = (
                median_cost(run_once([*ours(phrase, most), mode]) for _ in range(RUNS)).cpu
                for mode in ("--all", "--count")
            )
            alone = statistics.median(
                search_alone(phrase, most, Dictionary(words))[0] for _ in range(RUNS)
            )
            ratios.append(peer / listing)
            alone_ratios.append(max(peer - their_start, 0.001) / alone)
            print(
                f"| {phrase} | {most} | {count:,} | {exact} | {1000 * peer:,.0f} "
                f"| {1000 * listing:.0f} | {ratios[-1]:,.1f} | {1000 * alone:.1f} "
                f"| {alone_ratios[-1]:,.0f} | {1000 * counting:.0f} |"
            )
        for name, values in (("whole process", ratios), ("without start-up", alone_ratios)):
            mean = statistics.geometric_mean(values)
            print(f"{name}: least {min(values):.1f}x, geometric mean {mean:.1f}x")
        phrase, most, _ = max(rows, key=lambda row: row[2])
        compare_cores(ours(phrase, most), phrase, most, words)


if __name__ == "__main__":
    main()
