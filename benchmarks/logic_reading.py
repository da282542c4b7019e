"""How well logic clues and printed puzzles are read, on the model-written cases in logic_cases/."""

import argparse
import json
import random
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations, islice
from pathlib import Path
from typing import Any

from unpuzzle import InputError, solve_logic
from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.logic.english.clue_reader import DISTINCT, English
from unpuzzle.puzzles.logic.english.meaning.formulas import atoms_in
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.formats.notation import written
from unpuzzle.puzzles.logic.model.puzzle import (
    Arrangement,
    Between,
    Clue,
    Compare,
    Puzzle,
    Same,
    items_in,
)
from unpuzzle.puzzles.logic.model.truth import is_true
from unpuzzle.puzzles.logic.reader import read_puzzle
from unpuzzle.puzzles.logic.solve.engine import Engine
from unpuzzle.puzzles.logic.words.numbers import ORDINALS
from unpuzzle.puzzles.logic.words.tokens import singular, tokens_of
from unpuzzle.puzzles.logic.words.units import MONTHS, WEEKDAYS

CASES = Path(__file__).parent / "logic_cases"
SAMPLES = 4000
_BUILT_IN = {
    each.__name__: each for each in (abs, sum, min, max, any, all, len, set, sorted, range)
}


def number_in(name: str) -> float:
    if found := re.search(r"(\d+)(?:[:.](\d\d))? ?([ap])\.?m|(\d+):(\d\d)", name, re.IGNORECASE):
        if not found[3]:
            return 60 * int(found[4]) + int(found[5])
        return 60 * (int(found[1]) % 12 + 12 * (found[3] in "pP")) + int(found[2] or 0)
    if found := re.search(r"-?\d+(\.\d+)?", name.replace(",", "")):
        return float(found[0])
    return 1 + (MONTHS if name.lower() in MONTHS else WEEKDAYS).index(name.lower())


def terms_for(puzzle: Puzzle, table: list[Arrangement]) -> dict[str, Any]:
    """What a meaning may call. They look at whichever arrangement is in `table`."""
    items = {name: item for item, name in enumerate(puzzle.names)}
    categories = {own.name: number for number, own in enumerate(puzzle.categories)}

    def index(category: str, name: str) -> int:
        start = categories[category] * puzzle.size
        return table[0].index(table[0][items[name]], start) - start

    return {
        "__builtins__": _BUILT_IN,
        "same": lambda one, other: table[0][items[one]] == table[0][items[other]],
        "pos": lambda name: table[0][items[name]] + 1,
        "idx": index,
        "val": lambda category, name: number_in(
            puzzle.categories[categories[category]].items[index(category, name)]
        ),
    }


def arrangements(puzzle: Puzzle) -> Iterator[Arrangement]:
    """Some that the reading allows, and many by chance."""
    engine, chance, rows = Engine(puzzle, Budget()), random.Random(0), range(puzzle.size)
    yield from islice(engine.solutions(engine.switches), 50)
    for _ in range(SAMPLES):
        yield (
            *rows,
            *(row for _ in puzzle.categories[1:] for row in chance.sample(rows, len(rows))),
        )


def agrees(puzzle: Puzzle, clue: Clue, meaning: str) -> bool:
    table: list[Arrangement] = [()]
    code, terms = compile(meaning, "meaning", "eval"), terms_for(puzzle, table)
    for table[0] in arrangements(replace(puzzle, clues=(clue,))):
        if bool(eval(code, terms)) != is_true(puzzle, clue, table[0]):
            return False
    return True


def by_custom(puzzle: Puzzle) -> Iterator[Clue]:
    """The meanings take any two that a clue lists or compares to be different.

    The reader does so for a list if a puzzle needs it, and never for a comparison that is denied.
    """
    english = English(puzzle)
    english.choices[DISTINCT] = 1
    facts = english.read(puzzle.clues[0].text)
    yield Clue("", facts)
    compared = (a for fact in facts for a in atoms_in(fact) if isinstance(a, Compare | Between))
    pairs = (pair for atom in compared for pair in combinations(items_in(atom), 2))
    marks = Subject(puzzle).marks
    yield Clue("", (*facts, *(Same(*pair, False) for pair in pairs if marks.isdisjoint(pair))))


def clue_verdict(case: dict[str, Any]) -> tuple[str, str]:
    try:
        puzzle = read_puzzle(f"{case['layout']}\n\n1. {case['clue']}\n")
    except InputError as error:
        return "refused", str(error).partition("cannot be read: ")[2].partition("; reword")[0]
    (clue,) = puzzle.clues
    reading = " ".join([written(puzzle, clue.facts), *clue.assumptions])
    is_right = case["meaning"] and agrees(puzzle, clue, case["meaning"])
    if case["meaning"] and not is_right:
        is_right = any(agrees(puzzle, each, case["meaning"]) for each in by_custom(puzzle))
    is_warned = bool(clue.assumptions or any("clue 1" in note for note in puzzle.notes))
    return ("right" if is_right else "MISREAD") + ", with a warning" * is_warned, reading


def _key(cell: str) -> frozenset[str]:
    words = {singular(token.key) for token in tokens_of(cell) if token.kind != "mark"}
    return frozenset(words - {"the", "a", "an"})


def _has(row: list[str], cell: str) -> bool:
    return any(_key(cell) <= _key(own) or _key(own) <= _key(cell) for own in row)


def puzzle_verdict(case: dict[str, Any]) -> tuple[str, str]:
    """Right if each row of the answer is within a row of the one solution."""
    try:
        found = solve_logic(case["text"])
    except InputError as error:
        return "refused", str(error).partition("; reword")[0]
    if found.status != "unique":
        return "not unique", " ".join(found.summary())
    rows = found[0].rows
    if found.kind != "grid":
        rows = [[*row, ORDINALS[at]] for at, row in enumerate(rows)]
    if all(any(all(_has(row, cell) for cell in wanted) for row in rows) for wanted in case["rows"]):
        return "right", ""
    return "WRONG" + ", with a warning" * bool(found.notes), str(rows)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("part", choices=("seen", "unseen"))
    parser.add_argument("--faults", action="store_true", help="list the cases that are not right")
    arguments = parser.parse_args()
    for kind, verdict in (("clues", clue_verdict), ("puzzles", puzzle_verdict)):
        lines = (CASES / f"{kind}-{arguments.part}.jsonl").read_text("utf-8").splitlines()
        tallies: dict[str, Counter[str]] = {}
        for number, case in enumerate(map(json.loads, lines), 1):
            outcome, detail = verdict(case)
            is_trap = case.get("meaning", "") is None
            tallies.setdefault("sentences that state nothing" if is_trap else kind, Counter())[
                outcome
            ] += 1
            is_fine = outcome != "MISREAD" if is_trap else outcome == "right"
            if arguments.faults and not is_fine:
                print(f"{number} {outcome}: {case.get('clue', '')}\n    {detail}")
        for name, tally in tallies.items():
            print(f"{tally.total()} {name}: {dict(tally.most_common())}")


if __name__ == "__main__":
    main()
