import pytest

from unpuzzle.puzzles.logic.explain.deductions import DIFFICULTIES, grade_of
from unpuzzle.puzzles.logic.explain.grid import Deduction
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.generate.generator import generate_logic
from unpuzzle.puzzles.logic.reader import read_puzzle


def supposing(*clues):
    return Deduction("suppose", clues, {})


@pytest.mark.parametrize(
    ("made", "difficulty"),
    [
        ([Deduction("only one left", (), {})] * 50, "easy"),
        ([Deduction("group", (), {})], "medium"),
        ([supposing(0)] * 3, "medium"),
        ([supposing(0)] * 4, "hard"),
        ([supposing(0, 1)] * 12, "hard"),
        ([supposing(0)] * 13, "fiendish"),
        ([supposing(0, 1, 2)], "fiendish"),
    ],
)
def test_a_grade_counts_the_hardest_step_and_the_suppositions(made, difficulty):
    assert DIFFICULTIES[grade_of(made)] == difficulty


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
@pytest.mark.parametrize("kind", ["grid", "houses", "one-correct"])
def test_a_puzzle_of_the_usual_size_has_the_difficulty_asked_for(kind, difficulty):
    (puzzle,) = generate_logic(kind=kind, rows=5, categories=4, difficulty=difficulty, seed=1)
    assert puzzle.difficulty == explain(read_puzzle(puzzle.text)).difficulty == difficulty
