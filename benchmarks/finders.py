"""The word finders on the built-in lists: in a running process, and as whole processes."""

import shutil
import statistics
import tempfile
import time
from collections.abc import Callable, Iterable
from functools import partial
from random import Random

from benchmarks.measure import UNPUZZLE, cpu_beside_bare_python, median_cost, run_once
from unpuzzle import Dictionary, boggle, decode, ladder, match, pie, rack, related
from unpuzzle.lexicon.folding import letters_of

QUERIES = 300
HARD_PATTERNS = (
    "* *ing *a*e*i*o*u* #@#@#@#@* 7-9:*/retains /triangle. /qxz* `elephant `*tion *1*1*1*1* "
    "1*2*1*2 !*e*&!*a*&9: [a-m]*[n-z] /@@@@@####* `/education ????????"
)
COMMANDS = (
    "match b?by",
    "match *a*e*i*o*u*",
    "decode H*11***22",
    "related runs",
    "rack retin??",
    "ladder dirt gold",
    "pie suoh lbat nrago zulpz",
    "boggle team sirn olep dcat",
    "permute dad",
    "evolve rose",
    "jumble",
)
Search = Callable[[], Iterable[object]]


def milliseconds(search: Search) -> float:
    """The middle of three, so that a pause of the machine is not taken for a slow query."""
    times = []
    for _ in range(3):
        start = time.perf_counter()
        list(search())
        times.append(1000 * (time.perf_counter() - start))
    return statistics.median(times)


def report(name: str, searches: Iterable[Search]) -> list[float]:
    times = list(map(milliseconds, searches))
    print(f"{name}: median {statistics.median(times):.2f} ms, worst {max(times):.1f}")
    return times


def beside_grep(patterns: list[str]) -> None:
    ours = report("match, every result", (partial(match, p, limit=None) for p in patterns))
    with tempfile.NamedTemporaryFile("w") as file:
        file.writelines(f"{letters_of(entry.text)}\n" for entry in Dictionary())
        file.flush()
        # With its output thrown away, grep would stop at the first match; so this pipes it.
        grep = ["sh", "-c", f'LC_ALL=C {shutil.which("grep")} -ix "$0" {file.name} | cat']
        idle = median_cost(run_once(["sh", "-c", "cat /dev/null | cat"]) for _ in range(20)).wall
        theirs = [1000 * (run_once([*grep, pattern]).wall - idle) for pattern in patterns]
    wins = sum(a < b for a, b in zip(ours, theirs, strict=True))
    print(f"grep -ix, less start-up: median {statistics.median(theirs):.1f} ms; ", end="")
    print(f"match is faster on {wins} of {len(patterns)}")


def running_process(random: Random) -> None:
    common = sorted(entry.text for entry in Dictionary("common"))
    words = random.sample([word for word in common if len(word) > 3], QUERIES)
    tiles = "".join(common)

    def blanked(word: str) -> str:
        return "".join(char if random.random() < 0.4 else "." for char in word)

    def ends(lengths: range) -> list[str]:
        length = random.choice(lengths)
        return random.sample([word for word in common if len(word) == length], 2)

    def groups() -> list[str]:
        letter = random.choice("aeilnorst")
        chosen = random.sample([word for word in common if letter in word and 4 < len(word) < 9], 4)
        return [word.replace(letter, "", 1) for word in chosen]

    patterns = list(map(blanked, words))
    report("match", (partial(match, pattern) for pattern in patterns))
    report("match, hard patterns", (partial(match, pattern) for pattern in HARD_PATTERNS.split()))
    beside_grep(patterns)
    report("decode", (partial(decode, cipher=word) for word in words))
    report("related", (partial(related, word) for word in words))
    report("rack", (partial(rack, "".join(random.sample(tiles, 5)) + "??") for _ in words))
    report("ladder", (partial(ladder, *ends(range(3, 8))) for _ in words))
    report(
        "ladder, adding and dropping",
        (partial(ladder, *ends(range(3, 9)), add_drop=True) for _ in words),
    )
    report("pie", (partial(pie, groups()) for _ in words))

    boards = [["".join(random.sample(tiles, 4)) for _ in range(4)] for _ in range(5000)]
    for limit in (20, None):
        rates, found = [], 0
        for _ in range(5):
            start = time.perf_counter()
            found = sum(len(list(boggle(board, limit=limit))) for board in boards)
            rates.append(len(boards) / (time.perf_counter() - start))
        print(f"boggle, {found / len(boards):.0f} words each: {statistics.median(rates):,.0f}/s")
    large = ["".join(random.sample(tiles, 50)) for _ in range(50)]
    report("boggle, 50 by 50", [partial(boggle, large, limit=None)])


def whole_process() -> None:
    for words in COMMANDS:
        bare, ours = cpu_beside_bare_python([UNPUZZLE, *words.split()], 30)
        print(f"{words}: {ours / bare:.1f}x the CPU of bare Python")


if __name__ == "__main__":
    running_process(Random(0))
    whole_process()
