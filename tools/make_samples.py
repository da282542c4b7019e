"""python -m tools.make_samples: sets the sample logic puzzles again."""

import json
from collections import Counter
from itertools import count
from pathlib import Path

from unpuzzle.puzzles.logic.deducing import DIFFICULTIES
from unpuzzle.puzzles.logic.explaining import explain
from unpuzzle.puzzles.logic.generating import generate
from unpuzzle.puzzles.logic.understanding import read_puzzle
from unpuzzle.sources.logic_samples import SAMPLES_PATH, Sample

# For each kind: the rows and categories at each difficulty.
SIZES = {
    "grid": ((4, 3), (4, 4), (5, 4), (6, 4)),
    "houses": ((4, 3), (5, 3), (5, 4), (5, 5)),
    "one-correct": ((4, 3), (4, 4), (5, 3), (6, 4)),
}
MOST_ON_A_THEME = 2
MOST_SUPPOSITIONS = 3


def is_short(text: str) -> bool:
    return sum(step.rule == "suppose" for step in explain(read_puzzle(text))) <= MOST_SUPPOSITIONS


def main() -> None:
    made: list[Sample] = []
    seeds = count(1)
    for kind, sizes in SIZES.items():
        for difficulty, (rows, categories) in zip(DIFFICULTIES, sizes, strict=True):
            used = Counter(each.title for each in made)
            taken = {each.title for each in made if each.kind == kind}
            for seed in seeds:
                (puzzle,) = generate(
                    kind=kind, rows=rows, categories=categories, difficulty=difficulty, seed=seed
                )
                is_fresh = puzzle.title not in taken and (
                    used[puzzle.title] < MOST_ON_A_THEME or kind == "one-correct"
                )
                if puzzle.difficulty == difficulty and is_fresh and is_short(puzzle.text):
                    break
            name = f"{kind}-{difficulty}"
            made.append(
                Sample(name, puzzle.title, puzzle.kind, rows, categories, difficulty, puzzle.text)
            )
    text = json.dumps([each._asdict() for each in made], indent=1, ensure_ascii=False)
    Path(SAMPLES_PATH).write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
