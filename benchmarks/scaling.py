"""Whole commands at a usual size, at ten times that, and at a hundred where the limits allow."""

import json
import math
import os
import tempfile
from collections.abc import Callable
from itertools import cycle, islice
from pathlib import Path
from random import Random

import unpuzzle
from benchmarks.limits import made_up_words
from benchmarks.measure import UNPUZZLE, median_cost, peak_megabytes, run_once
from unpuzzle.puzzles.logic.generate.generator import generate_logic
from unpuzzle.sources.sayings import all_sayings

_TILES = "eeeeaaaiioootttnnssrrhldcumpgb"
_LOGIC_SIZES = {15: (5, 3), 150: (15, 10)}


def prose(characters: int) -> str:
    return " ".join(islice(cycle(all_sayings()), characters // 20))[:characters]


def coded(characters: int, *, no_spaces: bool = False) -> str:
    return unpuzzle.encrypt(prose(characters), no_spaces=no_spaces, seed=1)[0].text


def board(tiles: int) -> str:
    side, chance = round(math.sqrt(tiles)), Random(1)
    return " ".join("".join(chance.choices(_TILES, k=side)) for _ in range(side))


def crossword(cells: int) -> str:
    """A lattice, with a light in every other row and column."""
    side = round(math.sqrt(cells)) | 1
    entries = [
        {
            "id": f"{at}-{direction}",
            "number": at + 1,
            "direction": direction,
            "clue": f"A clue of about the usual length ({side})",
            "length": side,
            "position": {"x": 0, "y": at} if direction == "across" else {"x": at, "y": 0},
            "solution": "A" * side,
        }
        for direction in ("across", "down")
        for at in range(0, side, 2)
    ]
    return json.dumps({"dimensions": {"cols": side, "rows": side}, "entries": entries})


def logic(items: int) -> str:
    rows, categories = _LOGIC_SIZES[items]
    return generate_logic(kind="grid", rows=rows, categories=categories, seed=1)[0].text


def fodder(letters: int) -> str:
    return "".join(filter(str.isalpha, prose(1000)))[:letters]


# The command, with FILE for a file of the input or TEXT for the input itself; and the sizes.
JOBS: dict[str, tuple[Callable[[int], str], list[int]]] = {
    "decrypt --file FILE": (coded, [100, 1000, 10_000]),
    "decrypt --layout unspaced --file FILE": (
        lambda n: coded(n, no_spaces=True),
        [100, 1000, 10_000],
    ),
    "encrypt --file FILE": (prose, [100, 1000, 10_000]),
    "boggle TEXT --all": (board, [16, 160, 1600]),
    "rack TEXT --all": (fodder, [7, 70]),
    "anagram TEXT": (fodder, [10, 100]),
    "crossword show FILE": (crossword, [225, 2250]),
    "logic solve FILE": (logic, [15, 150]),
    "logic explain FILE": (logic, [15, 150]),
    "match ??a*b --dict FILE": (made_up_words, [30_000, 300_000, 3_000_000]),
}


def main() -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ["UNPUZZLE_HOME"] = home
        for words, (make, sizes) in JOBS.items():
            figures = []
            for size in sizes:
                text, path = make(size), Path(home, f"{size}.txt")
                path.write_text(text, "utf-8")
                given = {"FILE": str(path), "TEXT": text}
                command = [UNPUZZLE, *(given.get(word, word) for word in words.split())]
                run_once(command)
                cpu = median_cost(run_once(command) for _ in range(3)).cpu
                figures.append(f"{size:,}: {cpu:.2f} s, {peak_megabytes(command):.0f} MB")
            print(words, *figures, sep=" | ", flush=True)


if __name__ == "__main__":
    main()
