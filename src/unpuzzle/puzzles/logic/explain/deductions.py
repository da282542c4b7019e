"""Fills a grid as a person would, always by the easiest deduction that there is."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.logic.explain import clue_rules, grid_rules
from unpuzzle.puzzles.logic.explain.grid import Deduction, Grid, Mark
from unpuzzle.puzzles.logic.explain.suppositions import Supposer
from unpuzzle.puzzles.logic.model.puzzle import Arrangement, Item, items_in
from unpuzzle.puzzles.logic.solve.engine import Engine

DIFFICULTIES = ("easy", "medium", "hard", "fiendish")
_MOST_SUPPOSITIONS = (0, 3, 12)

# The easiest first. Each looks at one clue, or at one item.
_RULES: tuple[Callable[[Grid, int], Deduction | None], ...] = (
    clue_rules.stated,
    grid_rules.only_one_left,
    grid_rules.one_correct,
    grid_rules.carry_over,
    clue_rules.applied,
    grid_rules.none_would_stay,
    grid_rules.nothing_in_common,
    grid_rules.group,
)
_OF_CLUES = (clue_rules.stated, clue_rules.applied)


def hardness(deduction: Deduction) -> int:
    """A position in `DIFFICULTIES`."""
    if deduction.rule == "suppose":
        return min(max(len(deduction.clues), 1), 3)
    return int(deduction.rule in ("none would stay", "nothing in common", "group"))


def grade_of(made: Iterable[Deduction]) -> int:
    """By the hardest step, or by how much trial and error there is."""
    grade = suppositions = 0
    for deduction in made:
        suppositions += deduction.rule == "suppose"
        grade = max(grade, hardness(deduction), bisect_left(_MOST_SUPPOSITIONS, suppositions))
        if grade == len(DIFFICULTIES) - 1:
            break
    return grade


class Agendas:
    """What each rule has yet to look at, since it last changed."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._clues_about: dict[Item, set[int]] = defaultdict(set)
        for number, clue in enumerate(grid.puzzle.clues):
            for item in (item for part in clue.parts for item in items_in(part)):
                self._clues_about[item].add(number)
        self._waiting = {
            rule: set(range(len(grid.puzzle.clues if rule in _OF_CLUES else grid.possible)))
            for rule in _RULES
        }

    def easiest(self) -> Deduction | None:
        for rule, waiting in self._waiting.items():
            for number in sorted(waiting):
                if deduction := rule(self._grid, number):
                    return deduction
                waiting.remove(number)
        return None

    def make(self, deduction: Deduction) -> set[Item]:
        """Returns the items that are affected."""
        items = {item for new in deduction.marks for item in self._grid.make(new)}
        clues = {clue for item in items for clue in self._clues_about[item]}
        for rule in _RULES[1:]:
            self._waiting[rule] |= clues if rule in _OF_CLUES else items
        return items


def deductions(grid: Grid, solution: Arrangement, budget: Budget) -> Iterator[Deduction]:
    """Each has been made in the grid by the time that it is given."""
    agendas, supposer = Agendas(grid), None
    while not grid.is_solved:
        budget.check()
        if not (deduction := agendas.easiest()):
            # An engine with no past makes the steps, and so the grade, the same every time.
            supposer = supposer or Supposer(grid, Engine(grid.puzzle, budget), solution)
            deduction = supposer.step()
        agendas.make(deduction)
        yield deduction


def needed(made: list[Deduction], goals: Iterable[Mark]) -> list[Deduction]:
    """Only the deductions, and the marks of each, on which the goals rest."""
    wanted, kept = set(goals), []
    for deduction in reversed(made):
        if marks := {new: why for new, why in deduction.marks.items() if new in wanted}:
            wanted.update(*marks.values())
            kept.append(deduction._replace(marks=marks))
    return kept[::-1]
