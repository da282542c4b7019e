"""Decides whether the number before a clue is its label, by solving the clue both ways."""

from collections.abc import Callable, Sequence

from unpuzzle.core.budget import Budget, seconds_left
from unpuzzle.core.errors import OutOfTime
from unpuzzle.puzzles.cryptic.rank.ranking import Ranked
from unpuzzle.puzzles.pasted_clue.reader import Wording

# It is chosen, not fitted. Between two guesses, the look of the text decides.
_WORTH_OF_A_GUESS = 0.2

Solver = Callable[[Wording, Budget], list[Ranked]]


def better_wording(wordings: Sequence[Wording], solve: Solver, budget: Budget) -> Wording:
    """`solve` gives a wording's finalists. Half of the time is left for the search proper."""
    share = Budget(max(seconds_left(budget) / 2, 1e-6), parent=budget)
    try:
        return max(wordings, key=lambda each: each.odds * _worth(solve(each, share)))
    except OutOfTime:
        return wordings[0]


def _worth(finalists: list[Ranked]) -> float:
    best = finalists[0].probability * (1 + finalists[0].finding.is_complete) if finalists else 0
    return _WORTH_OF_A_GUESS + best
