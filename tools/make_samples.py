"""python -m tools.make_samples: sets the sample logic puzzles again."""

import json
from itertools import count
from pathlib import Path

from unpuzzle.puzzles.logic.explain.deductions import DIFFICULTIES
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.generate.generator import Generated, generate_logic
from unpuzzle.puzzles.logic.reader import read_puzzle
from unpuzzle.sources.logic_samples import SAMPLES_PATH, Sample

# For each kind: the rows and categories at each difficulty.
SIZES = {
    "grid": ((4, 3), (4, 4), (5, 4), (6, 4)),
    "houses": ((4, 3), (5, 3), (5, 4), (5, 5)),
    "one-correct": ((4, 3), (4, 4), (5, 3), (6, 4)),
}
MOST_SUPPOSITIONS = {"easy": 0, "medium": 3, "hard": 6, "fiendish": 16}


def is_short(puzzle: Generated) -> bool:
    steps = explain(read_puzzle(puzzle.text))
    return sum(step.rule == "suppose" for step in steps) <= MOST_SUPPOSITIONS[puzzle.difficulty]


def main() -> None:
    made: list[Sample] = []
    seeds = count(1)
    for kind, sizes in SIZES.items():
        for difficulty, (rows, categories) in zip(DIFFICULTIES, sizes, strict=True):
            taken = {each.title for each in made}
            for seed in seeds:
                (puzzle,) = generate_logic(
                    kind=kind, rows=rows, categories=categories, difficulty=difficulty, seed=seed
                )
                if (
                    puzzle.difficulty == difficulty
                    and puzzle.title not in taken
                    and is_short(puzzle)
                ):
                    break
            name = f"{kind}-{difficulty}"
            made.append(
                Sample(name, puzzle.title, puzzle.kind, rows, categories, difficulty, puzzle.text)
            )
    text = json.dumps([each._asdict() for each in made], indent=1, ensure_ascii=False)
    Path(SAMPLES_PATH).write_text(f"{text}\n", "utf-8")


if __name__ == "__main__":
    main()
