"""The steps of a solution in English, or just the next one for a partly filled grid."""

from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import islice
from sys import maxsize
from typing import Any, NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.core.results import Results
from unpuzzle.puzzles.logic.english.wording import Wording, as_sentence, clue_numbers, listing
from unpuzzle.puzzles.logic.explain.deductions import (
    DIFFICULTIES,
    deductions,
    grade_of,
    hardness,
    needed,
)
from unpuzzle.puzzles.logic.explain.grid import Deduction, Grid, Mark, mark
from unpuzzle.puzzles.logic.explain.refutations import trace
from unpuzzle.puzzles.logic.model.puzzle import Arrangement, Item, Puzzle, Same
from unpuzzle.puzzles.logic.solve.engine import Engine
from unpuzzle.puzzles.logic.solve.solutions import describe, logic_budget

Cell = tuple[Item, Item]


class Step(NamedTuple):
    """`clues` are numbered from 1. `ticks` and `crosses` are pairs of items' numbers."""

    text: str
    rule: str
    clues: list[int]
    facts: list[str]
    ticks: list[Cell]
    crosses: list[Cell]


class Explanation(Results[Step]):
    def __init__(self, puzzle: Puzzle, made: list[Deduction], grade: int | None = None) -> None:
        super().__init__(map(_Teller(puzzle).step, made), limit=maxsize, notes=puzzle.notes)
        self._puzzle = puzzle
        self.difficulty = None if grade is None else DIFFICULTIES[grade]

    def top_level(self) -> dict[str, Any]:
        return {
            "status": "unique" if self or not self.stopped else None,
            "difficulty": self.difficulty,
            **describe(self._puzzle),
            "items": list(self._puzzle.names),
        }


def explain(
    puzzle: Puzzle,
    *,
    marks: Mapping[Cell, bool] | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Explanation:
    """With `marks`, only the next step after them, or the first of them that is wrong."""
    made: list[Deduction] = []
    with suppress(OutOfTime):
        budget = logic_budget(time_limit, budget)
        solution, grid = _only_solution(Engine(puzzle, budget)), Grid(puzzle)
        if marks is not None:
            given = [mark(*cell, true) for cell, true in marks.items()]
            return Explanation(puzzle, [_hint(grid, solution, given, budget)])
        made.extend(deductions(grid, solution, budget))
        goals = (mark(row, item, True) for item, row in enumerate(solution))
        # A supposition that led nowhere still had to be made, and counts towards the grade.
        hardest = max(made, key=hardness).marks
        return Explanation(puzzle, needed(made, [*goals, *islice(hardest, 1)]), grade_of(made))
    unfinished = Explanation(puzzle, made)
    unfinished.stopped = "time"
    return unfinished


def _only_solution(engine: Engine) -> Arrangement:
    found = list(islice(engine.solutions(engine.switches), 2))
    if len(found) != 1:
        raise InputError(
            f"the puzzle has {'more than one' if found else 'no'} solution, so it cannot be "
            "worked out step by step; solving it will say why"
        )
    return found[0]


def _hint(grid: Grid, solution: Arrangement, given: list[Mark], budget: Budget) -> Deduction:
    for each in given:
        if not 0 <= each.one < each.other < len(solution):
            raise InputError(f"there is no cell for the items {each.one} and {each.other}")
    # A wrong tick makes wrong crosses, so it is the one to point at.
    for each in sorted(given, key=lambda each: not each.true):
        if (solution[each.one] == solution[each.other]) != each.true:
            return Deduction("mistake", (), {each: []})
    for each in given:
        if grid.is_open(each.one, each.other):
            grid.make(each)
    made = []
    for deduction in deductions(grid, solution, budget):
        made.append(deduction)
        if ticks := [new for new in deduction.marks if new.true]:
            first = needed(made, ticks)[0]
            # All that the same thought gives is worth having.
            return next(each for each in made if each.marks.keys() >= first.marks.keys())
    return Deduction("solved", (), {})


class _Teller:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self._wording = puzzle, Wording(puzzle)

    def step(self, deduction: Deduction) -> Step:
        used = dict.fromkeys(each for why in deduction.marks.values() for each in why)
        facts = list(self._statements(used))
        return Step(
            self._text(deduction, "; ".join(facts)),
            deduction.rule,
            [clue + 1 for clue in deduction.clues],
            list(map(as_sentence, facts)),
            [(one, other) for one, other, true in deduction.marks if true],
            [(one, other) for one, other, true in deduction.marks if not true],
        )

    def _statements(self, marks: Iterable[Mark]) -> Iterator[str]:
        """Crosses that share an item are said together."""
        wording, waiting = self._wording, list(marks)
        yield from (wording.atom(Same(one, other)) for one, other, true in waiting if true)
        cells = [(one, other) for one, other, true in waiting if not true]
        while cells:
            # Of items with as many crosses, the one that makes the better subject goes first.
            items = sorted((item for cell in cells for item in cell), key=wording.rank)
            subject = max(items, key=items.count)
            others = sorted(sum(cell) - subject for cell in cells if subject in cell)
            cells = [cell for cell in cells if subject not in cell]
            yield wording.denials(subject, others)

    def _text(self, deduction: Deduction, facts: str) -> str:
        puzzle, about = self._puzzle, deduction.about
        found = ", and ".join(self._statements(deduction.marks))
        clues = clue_numbers([clue + 1 for clue in deduction.clues]) if deduction.clues else ""
        category = puzzle.heading_of(about[0]) if about else ""
        known = as_sentence(facts) if facts else ""
        match deduction.rule:
            case "solved":
                text = "The puzzle is solved."
            case "mistake":
                text = f"One mark is wrong: the one that says that {found}."
            case "only one left":
                text = f"{known} Only one option is left: {found}."
            case "one in place already":
                text = f"{known} Only one item under {category} is in its right row, so {found}."
            case "one must be in place":
                text = f"{known} One item under {category} must be in its right row, so {found}."
            case "carry over":
                text = f"{known} So {found}."
            case "nothing in common":
                text = f"{known} Nothing under {category} is left for both, so {found}."
            case "group":
                nouns, half = list(map(self._wording.noun, about)), len(about) // 2
                groups = [listing(nouns[:half]), listing(nouns[half:])]
                users, used = groups[:: -1 if self._wording.is_place(about[0]) else 1]
                taken = f"{users} take up {used} between them"
                text = f"{known} {as_sentence(taken)} So {found}."
            case "suppose":
                text = f"{known} {self._supposition(deduction, clues)} So {found}."
            case "none would stay":
                either = self._wording.nouns(about, "or")
                reason = f"{either} is in its right row, and neither can take the other's"
                text = f"{known} So {reason}: {found}."
            case _:
                text = f"{known} So by {clues}, {found}." if known else f"By {clues}, {found}."
        return text.strip()

    def _supposition(self, deduction: Deduction, clues: str) -> str:
        puzzle, wording = self._puzzle, self._wording
        ((one, other, _),) = deduction.marks
        supposed = f"Suppose that {wording.atom(Same(one, other))}."
        if not (found := trace(puzzle, deduction)):
            rule = ["the one-correct rule"] * (puzzle.kind == "one-correct")
            broken = listing([*filter(None, [clues]), *rule] or ["the grid"], "together with")
            return f"{supposed} Then no way to go on fits {broken}."
        category = puzzle.categories[found.category].name
        if found.stranded is None:
            trouble = f"the one-correct rule fails under {category}"
        elif puzzle.has_places and not found.category:
            trouble = f"there is no {category.lower()} left for {wording.noun(found.stranded)}"
        else:
            trouble = f"nothing under {category} is left for {wording.noun(found.stranded)}"
        chain = [wording.atom(Same(*tick)) for tick in found.ticks]
        steps = f"{listing(chain)}, and so {trouble}" if chain else trouble
        return f"{supposed} Then{f', by {clues},' if clues else ''} {steps}."
