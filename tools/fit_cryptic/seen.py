"""Tells which clues a model was not fitted on, though it holds no clue."""

from collections import defaultdict

from tools.fit_cryptic.cases import Case
from unpuzzle.puzzles.cryptic.model.fitted import Model

# In a shorter puzzle, it may well be chance that the model has met every answer.
_LEAST_TO_TELL = 10


def unseen_among(cases: list[Case], model: Model) -> list[Case]:
    """The model has counted every answer that it was fitted on, and a new puzzle has others."""
    has_met = defaultdict(list)
    for case in cases:
        terms = map(model.lore.terms.find, (case.answer, case.letters))
        if (term := next((each for each in terms if each is not None), None)) is not None:
            has_met[case.puzzle].append(model.counts["uses"][term] > 0)
    if all(map(all, has_met.values())):
        return []
    seen = {puzzle for puzzle, met in has_met.items() if all(met) and len(met) >= _LEAST_TO_TELL}
    return [case for case in cases if case.puzzle not in seen]
