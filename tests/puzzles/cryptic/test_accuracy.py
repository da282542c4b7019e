"""A floor under the solver's accuracy, which a change that spoils the model would fall through."""

from tests.support.folders import PROJECT
from unpuzzle import solve_cryptic

LINES = (PROJECT / "tests" / "support" / "solved_clues.txt").read_text("utf-8").splitlines()
CASES = [line.split(": ", 1) for line in LINES if not line.startswith("#")]


def test_most_clues_are_solved_and_none_is_confidently_wrong():
    found = [(solve_cryptic(clue, limit=1, time_limit=60)[0], answer) for answer, clue in CASES]
    wrong = [each for each, answer in found if each.text.upper() != answer]
    assert len(wrong) <= 0.15 * len(CASES)
    assert [each.text for each in wrong if each.confidence == "high"] == []


def test_most_answers_are_explained_completely():
    found = [solve_cryptic(clue, answer=answer, time_limit=60)[0] for answer, clue in CASES]
    assert sum(each.complete for each in found) >= 0.77 * len(CASES)
