"""Codewords, wheels, Jumbles, next words and variables, in a running process."""

import argparse
import json
import statistics
import time
from collections import Counter
from functools import partial
from pathlib import Path
from random import Random

from benchmarks.finders import QUERIES, report
from unpuzzle import Dictionary, anagrams, codeword, generate_codeword, match, unjumble, wheel
from unpuzzle.puzzles.codeword.setter import PATTERNS
from unpuzzle.puzzles.games.whole_jumble import riddles, set_whole

VARIABLES = ("AA", "A;~A", "AB;BA")


def codewords(path: Path) -> None:
    cases = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    codeword(cases[0]["grid"])
    for is_helped in (True, False):
        times, verdicts = [], Counter[tuple[str, bool]]()
        for case in cases:
            start = time.perf_counter()
            best = codeword(case["grid"], known=case["known"] * is_helped)[0]
            times.append(1000 * (time.perf_counter() - start))
            verdicts[best.confidence, best.key == case["key"]] += 1
        right = sum(count for (_, is_right), count in verdicts.items() if is_right)
        print(
            f"codeword, with{'' if is_helped else 'out'} the given letters: {right} of {len(cases)}"
        )
        print(
            f"  median {statistics.median(times):.0f} ms, worst {max(times):.0f}; {dict(verdicts)}"
        )


def jumbles(random: Random) -> None:
    searches = []
    for caption, answer in riddles() * 6:
        *scrambles, lengths, _, _ = set_whole(caption, answer, random).split("/")
        searches.append(partial(unjumble, scrambles, lengths=lengths, clue=caption))
    report("unjumble", searches)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("grids", type=Path, help="JSON Lines; fields: grid, known, key")
    codewords(parser.parse_args().grids)
    for size in PATTERNS:
        report(
            f"setting {size} by {size}",
            (partial(generate_codeword, size, seed=n) for n in range(50)),
        )
    random = Random(0)
    common = sorted(entry.text for entry in Dictionary("common"))
    nines = random.sample([word for word in common if len(word) == 9], QUERIES)
    bees = random.sample([word for word in common if len(set(word)) == 7], QUERIES)
    report("wheel", (partial(wheel, word, limit=None) for word in nines))
    report("bee", (partial(wheel, "".join(dict.fromkeys(w)), reuse=True, limit=None) for w in bees))
    jumbles(random)
    for sizes in (range(6, 21), range(20, 21)):
        fodder = ("".join(random.sample(common, 9))[: random.choice(sizes)] for _ in range(QUERIES))
        name = f"--next, {sizes[0]} to {sizes[-1]} letters"
        report(name, (partial(anagrams, each, next=True) for each in fodder))
    for pattern in VARIABLES:
        report(f"{pattern}, every result", [partial(match, pattern, variables=True, limit=None)])


if __name__ == "__main__":
    main()
