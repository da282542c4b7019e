"""Logic puzzles: published ones from their text, and the largest that `generate` is meant for."""

import argparse
import json
import statistics
import tempfile
import time
from collections import Counter
from contextlib import suppress
from pathlib import Path

from benchmarks.measure import UNPUZZLE, run_once
from unpuzzle import InputError, solve_logic
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.generate.generator import generate_logic
from unpuzzle.puzzles.logic.model.puzzle import Clue
from unpuzzle.puzzles.logic.reader import read_puzzle
from unpuzzle.sources.logic_file import text_of

Rows = list[list[str]]


def verdict(source: str | Path, rows: Rows) -> str:
    try:
        found = solve_logic(source)
    except InputError:
        return "refused"
    if found.status != "unique":
        return "not unique"
    return "right" if found[0].rows == rows else "WRONG"


def milliseconds(path: Path) -> float:
    start = time.perf_counter()
    solve_logic(path)
    return 1000 * (time.perf_counter() - start)


def one_correct_lists(folder: Path) -> None:
    solutions = json.loads((folder / "solutions.json").read_text("utf-8"))
    print("One-correct list | verdict | ms to read, solve and prove | most clues in a step")
    for path in sorted([*folder.glob("*.pzl"), *folder.glob("*.txt")]):
        outcome = verdict(path, solutions[path.with_suffix(".pzl").name])
        median = statistics.median(milliseconds(path) for _ in range(9))
        steps = explain(read_puzzle(text_of(path, None).content))
        clues = max(len(step.clues) for step in steps)
        print(f"{path.name} | {outcome} | {median:.1f} | {clues}")


def from_english(path: Path) -> None:
    puzzles = [json.loads(line) for line in path.read_text("utf-8").splitlines()]
    verdicts = Counter(verdict(puzzle["text"], puzzle["rows"]) for puzzle in puzzles)
    print(f"{path.name}: {verdicts['right'] / len(puzzles):.1%} right; {dict(verdicts)}")
    clues: list[Clue] = []
    for puzzle in puzzles:
        with suppress(InputError):
            clues += read_puzzle(puzzle["text"]).clues
    print(f"{sum(bool(clue.assumptions) for clue in clues)} of {len(clues)} clues are assumed")


def large(rows: int, categories: int, seeds: int) -> None:
    print(f"{rows} by {categories}, whole process | generate, median and worst | solve")
    for kind in ("one-correct", "houses", "grid"):
        setting, solving = [], []
        for seed in range(seeds):
            flags = {"kind": kind, "rows": rows, "categories": categories, "seed": seed}
            command = [UNPUZZLE, "logic", "generate", *(f"--{k}={v}" for k, v in flags.items())]
            setting.append(run_once(command).wall)
            (puzzle,) = generate_logic(kind=kind, rows=rows, categories=categories, seed=seed)
            assert solve_logic(puzzle.text).status == "unique"
            with tempfile.NamedTemporaryFile("w", encoding="utf-8") as file:
                file.write(puzzle.text)
                file.flush()
                solving.append(run_once([UNPUZZLE, "logic", "solve", file.name]).wall)
        spans = (f"{statistics.median(own):.2f} s, {max(own):.2f} s" for own in (setting, solving))
        print(kind, *spans, sep=" | ")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="with one-correct/, zebra.jsonl and grid.jsonl")
    folder = parser.parse_args().folder
    one_correct_lists(folder / "one-correct")
    for path in sorted(folder.glob("*.jsonl")):
        from_english(path)
    large(15, 8, seeds=10)
    large(20, 12, seeds=3)


if __name__ == "__main__":
    main()
