"""Sets a logic puzzle with one solution and no spare clue, graded by its explanation."""

from collections.abc import Iterator
from itertools import count
from random import Random
from typing import NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import InputError, OutOfTime, quoted
from unpuzzle.core.results import Results
from unpuzzle.puzzles.logic.explain.deductions import DIFFICULTIES, Agendas, deductions, grade_of
from unpuzzle.puzzles.logic.explain.grid import Grid
from unpuzzle.puzzles.logic.generate.story import Stage, as_printed
from unpuzzle.puzzles.logic.generate.true_clues import Facts, TrueClues
from unpuzzle.puzzles.logic.model.puzzle import Arrangement, Clue, Puzzle
from unpuzzle.puzzles.logic.model.sheet import (
    DEFAULT_CATEGORIES,
    DEFAULT_KIND,
    DEFAULT_ROWS,
    KINDS,
    Kind,
    require_size,
)
from unpuzzle.puzzles.logic.model.truth import is_true
from unpuzzle.puzzles.logic.solve.engine import Engine
from unpuzzle.puzzles.logic.solve.solutions import logic_budget

# By difficulty: how many weak clues are drawn in a puzzle, at most, and what share of its clues.
_WEAK_CLUES = (6, 14, 24, 36)
_WEAK_SHARES = (0.4, 0.6, 0.8, 0.9)
# With no spare clue, a large puzzle of freely drawn clues is a packing problem that nobody could
# finish. So beyond a few items, clues refer to only so many of them, by difficulty.
_FEW_ITEMS = 36
_LANDMARKS = (10, 16, 20, 22)
# Attempts at a difficulty stop once large puzzles have had this many items in all.
_ITEMS_TRIED = 800
_SMALL_ATTEMPTS = 200


class Generated(NamedTuple):
    text: str
    title: str
    kind: Kind
    difficulty: str
    seed: int


def generate_logic(
    *,
    kind: str = DEFAULT_KIND,
    rows: int = DEFAULT_ROWS,
    categories: int = DEFAULT_CATEGORIES,
    difficulty: str | None = None,
    seed: int | None = None,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Generated]:
    """One new puzzle, with one solution and no spare clue. `solve_logic` reads its `text`."""
    family = next((each for each in KINDS if each == kind), None)
    if family is None:
        raise InputError(f"the kind is one of {', '.join(KINDS)}; not {quoted(kind)}")
    if difficulty is not None and difficulty not in DIFFICULTIES:
        raise InputError(
            f"the difficulty is one of {', '.join(DIFFICULTIES)}; not {quoted(difficulty)}"
        )
    require_size(rows, categories, family)
    seed = Random().randrange(1_000_000) if seed is None else seed
    wanted = None if difficulty is None else DIFFICULTIES.index(difficulty)
    attempts, is_cut_short = list[tuple[Puzzle, int]](), False
    try:
        attempts.extend(
            _attempts(
                family, rows, categories, wanted, Random(seed), logic_budget(time_limit, budget)
            )
        )
    except OutOfTime:
        is_cut_short = True
    attempts.sort(key=lambda attempt: abs(attempt[1] - (wanted or 0)))
    found = [
        Generated(as_printed(p), p.title, family, DIFFICULTIES[grade], seed)
        for p, grade in attempts[:1]
    ]
    results = Results(found, limit=1)
    if found and difficulty not in (None, found[0].difficulty):
        results.notes.append(
            f"no {difficulty} puzzle of this size turned up; this one is {found[0].difficulty}"
        )
    results.stopped = "time" if is_cut_short else None
    return results


def _attempts(
    kind: Kind, rows: int, categories: int, wanted: int | None, chance: Random, budget: Budget
) -> Iterator[tuple[Puzzle, int]]:
    """Each with its grade."""
    items, level = rows * categories, 1 if wanted is None else wanted
    is_large = items > _FEW_ITEMS
    landmarks = _LANDMARKS[level] * (3 if kind == "grid" else 4) // 4 if is_large else items
    for attempt in count(1):
        stage = Stage(kind, rows, categories, chance)
        solution = _random_solution(stage.puzzle, chance)
        makers = TrueClues(stage.puzzle, solution, stage.scales, landmarks, chance)
        puzzle = stage.with_clues(_clues_for(stage.puzzle, solution, makers, level, chance, budget))
        # Suppositions are slow to find in a large puzzle, so one that needs any is thrown back.
        if is_large and level < 2 and landmarks and not _yields_to_rules(puzzle):
            landmarks = max(0, landmarks - 2)
            continue
        grade = grade_of(deductions(Grid(puzzle), solution, budget))
        yield puzzle, grade
        most = _ITEMS_TRIED // items if is_large else _SMALL_ATTEMPTS
        if wanted in (None, grade) or attempt >= most:
            return
        if is_large:
            landmarks = max(0, landmarks + (2 if grade < level else -2))


def _yields_to_rules(puzzle: Puzzle) -> bool:
    grid = Grid(puzzle)
    agendas = Agendas(grid)
    while deduction := agendas.easiest():
        agendas.make(deduction)
    return grid.is_solved


def _random_solution(puzzle: Puzzle, chance: Random) -> Arrangement:
    rows = list(range(puzzle.size))
    solution = list(rows)
    while len(solution) < len(puzzle.names):
        column = chance.sample(rows, len(rows))
        if puzzle.kind != "one-correct" or sum(map(int.__eq__, column, rows)) == 1:
            solution += column
    return tuple(solution)


def _clues_for(
    puzzle: Puzzle,
    solution: Arrangement,
    makers: TrueClues,
    level: int,
    chance: Random,
    budget: Budget,
) -> list[Facts]:
    """Adds clues that rule out other solutions until there are none, and then drops the spare."""
    engine = Engine(puzzle, budget)
    engine.settle(engine.other_than(solution))
    # Many weak clues in a large puzzle make it too hard for anyone, and for this program too.
    share = min(_WEAK_SHARES[level], _WEAK_CLUES[level] / (len(solution) - puzzle.size))
    weak: dict[int, Facts] = {}
    strong: dict[int, Facts] = {}
    while engine.can_hold([*strong, *weak]):
        other = engine.arrangement()
        misplaced = [item for item, row in enumerate(solution) if other[item] != row]
        facts: Facts = ()
        while not facts or is_true(puzzle, Clue("", facts), other):
            is_weak = chance.random() < share
            facts = chance.choice(makers.weak if is_weak else makers.strong)(
                chance.choice(misplaced)
            )
        (weak if is_weak else strong)[engine.add_clue(Clue("", facts))] = facts
    # Those that are tried without first are the likeliest to go.
    order = chance.sample([*weak, *strong], len(weak) + len(strong))
    if level != 1:
        order.sort(key=lambda switch: (switch in weak) == (level > 1))
    kept = engine.fewest(order)
    return [(weak | strong)[switch] for switch in chance.sample(kept, len(kept))]
