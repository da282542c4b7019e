"""Solves a logic puzzle, and says what is wrong with one that has no solution or several."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from itertools import combinations, islice
from time import perf_counter
from typing import Any, Literal, NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import OutOfTime, plural
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.puzzles.logic.english.remarks import orders
from unpuzzle.puzzles.logic.english.wording import Wording, clue_numbers, listing
from unpuzzle.puzzles.logic.formats.notation import written
from unpuzzle.puzzles.logic.model.puzzle import Arrangement, Item, Puzzle, Same
from unpuzzle.puzzles.logic.solve.engine import Engine

MAX_COUNT = 1000
TIME_LIMIT = 30.0

_MOST_DIFFERENCES = 12
_SAMPLED = 50
_CLASHES = {1: "cannot be true", 2: "contradict each other"}

Status = Literal["unique", "multiple", "none"]


class Solution(NamedTuple):
    """`stayed` gives, for each column of a one-correct list, the row that was right all along."""

    text: str
    rows: list[list[str]]
    stayed: list[int] | None


def logic_budget(time_limit: float | None, parent: Budget | None) -> Budget:
    return search_budget(TIME_LIMIT if time_limit is None else time_limit, parent, ranked=True)


def _readings(puzzle: Puzzle) -> list[dict[str, Any]]:
    return [
        {
            "number": number,
            "text": clue.text,
            "reading": written(puzzle, clue.facts),
            "assumed": bool(clue.assumptions),
            "assumptions": list(clue.assumptions),
        }
        for number, clue in enumerate(puzzle.clues, 1)
    ]


def describe(puzzle: Puzzle) -> dict[str, Any]:
    """The fields that say how a puzzle was read."""
    columns, clues = [category.name for category in puzzle.listed], _readings(puzzle)
    fields = {"title": puzzle.title, "kind": puzzle.kind, "columns": columns, "clues": clues}
    return fields | {"orders": orders(puzzle)}


class Solutions(Results[Solution]):
    """`status` is None if the time ran out first. `count` stops at `MAX_COUNT`."""

    status: Status | None = None
    clash: list[int] | None = None
    differences: list[str] | None = None
    suggestion: dict[str, str] | None = None
    redundant: list[int] | None = None

    def __init__(self, puzzle: Puzzle, redundant: bool, limit: int | None, budget: Budget) -> None:
        self._puzzle = puzzle
        self.title, self.kind = puzzle.title, puzzle.kind
        self.columns = [category.name for category in puzzle.listed]
        self.orders = orders(puzzle)
        self.configurations = str(puzzle.configurations)
        found: list[Arrangement] = []
        start, is_done = perf_counter(), False
        with suppress(OutOfTime):
            budget.check()
            engine = Engine(puzzle, budget)
            self._examine(engine, found, redundant)
            is_done = True
        self.seconds = round(perf_counter() - start, 4)
        notes = list(puzzle.notes)
        if redundant and self.status != "unique":
            notes.append("spare clues are looked for only in a puzzle with one solution")
        super().__init__(
            map(self._solution, found[:MAX_COUNT]), limit=limit or MAX_COUNT, notes=notes
        )
        self.count = min(len(found), MAX_COUNT)
        is_counted = is_done or self.status in ("unique", "none") or self.differences is not None
        self.capped = len(found) > MAX_COUNT or not is_counted
        self.stopped = "time" if not is_done else "limit" if len(found) > len(self) else None

    def _examine(self, engine: Engine, found: list[Arrangement], redundant: bool) -> None:
        switches = engine.switches
        for arrangement in islice(engine.solutions(switches), MAX_COUNT + 1):
            found.append(arrangement)
            self.status = "multiple" if found[1:] else None
        if not found:
            self.status = "none"
            clash = engine.fewest(switches)
            self.clash = sorted(switches.index(switch) + 1 for switch in clash)
        elif found[1:]:
            self.differences = list(_differences(self._puzzle, found))
            facts = _settling(engine, found)
            text, reading = Wording(self._puzzle).clue(facts), written(self._puzzle, facts)
            self.suggestion = {"text": text, "reading": reading}
        else:
            self.status = "unique"
            if redundant:
                other = engine.other_than(found[0])
                self.redundant = [
                    at + 1
                    for at in range(len(switches))
                    if not engine.can_hold([other, *switches[:at], *switches[at + 1 :]])
                ]

    def _solution(self, arrangement: Arrangement) -> Solution:
        puzzle, stayed = self._puzzle, None
        if puzzle.kind == "one-correct":
            items = range(puzzle.size, len(arrangement))
            stayed = [
                item % puzzle.size for item in items if arrangement[item] == item % puzzle.size
            ]
        rows = puzzle.rows_of(arrangement)
        return Solution("; ".join(map(", ".join, rows)), rows, stayed)

    @property
    def clues(self) -> list[dict[str, Any]]:
        return _readings(self._puzzle)

    def top_level(self) -> dict[str, Any]:
        always = ("status", "configurations", "seconds", "count", "capped")
        findings = ("clash", "differences", "suggestion", "redundant")
        names = [*always, *(name for name in findings if getattr(self, name) is not None)]
        return {**describe(self._puzzle), **{name: getattr(self, name) for name in names}}

    def summary(self) -> list[str]:
        """What was found, in sentences."""
        total = self._puzzle.configurations
        among = (
            f"{total:,}"
            if total < 10**15
            else f"about {str(total)[0]}.{str(total)[1]} × 10^{len(str(total)) - 1}"
        )
        among = f"among {among} configurations, in {max(1000 * self.seconds, 1):,.0f} ms"
        many = f"{'at least ' * self.capped}{plural(self.count or 0, 'solution')}"
        lines = {
            "unique": [f"There is one solution {among}."],
            "multiple": [f"There are {many} {among}."],
            "none": [f"There is no solution {among}."],
            None: ["The time ran out before it was known how many solutions there are."],
        }[self.status]
        lines += self.differences or []
        if self.suggestion:
            lines.append(f"This clue would settle it: {self.suggestion['text']}")
        if clash := self.clash:
            verb = _CLASHES.get(len(clash), "cannot all be true")
            rule = ", if one item of each column is in place" * (self._puzzle.kind == "one-correct")
            lines.append(f"C{clue_numbers(clash)[1:]} {verb}{rule}.")
        if (spare := self.redundant) is not None:
            can = "are each redundant, given the others" if spare[1:] else "is redundant"
            lines.append(f"C{clue_numbers(spare)[1:]} {can}." if spare else "Every clue is needed.")
        return lines


def solve(
    puzzle: Puzzle,
    *,
    redundant: bool = False,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Solutions:
    require_limit(limit)
    return Solutions(puzzle, redundant, limit, logic_budget(time_limit, budget))


def _differences(puzzle: Puzzle, found: list[Arrangement]) -> Iterator[str]:
    wording = Wording(puzzle)
    rows = {item: sorted(set(own)) for item, own in enumerate(zip(*found, strict=True))}
    loose = [item for item, own in rows.items() if own[1:]]
    for item in loose[:_MOST_DIFFERENCES]:
        names = listing([puzzle.names[row] for row in rows[item]], "or")
        yield f"{wording.noun(item)} can {'be' if puzzle.has_places else 'go with'} {names}."
    if loose[_MOST_DIFFERENCES:]:
        yield f"{plural(len(loose) - _MOST_DIFFERENCES, 'other item')} can move too."


def _settling(engine: Engine, found: list[Arrangement]) -> list[Same]:
    """As few facts as are easily found that leave one solution: just one, if one will do."""
    size = engine.puzzle.size

    def pairs(arrangement: Arrangement) -> Iterator[tuple[Item, Item]]:
        by_row = sorted(range(len(arrangement)), key=arrangement.__getitem__)
        width = len(arrangement) // size
        for start in range(0, len(by_row), width):
            yield from combinations(by_row[start : start + width], 2)

    sample = found if len(found) <= MAX_COUNT else found[:_SAMPLED]
    counts = Counter(pair for arrangement in sample for pair in pairs(arrangement))
    rarest = min(counts, key=lambda pair: (counts[pair], pair))
    chosen = next(each for each in sample if each[rarest[0]] == each[rarest[1]])
    fixed = [*engine.switches, engine.other_than(chosen)]
    facts = {engine.same(*rarest): rarest}
    while engine.can_hold([*fixed, *facts]):
        other = engine.arrangement()
        item = next(item for item, row in enumerate(chosen) if other[item] != row)
        facts[engine.same(chosen[item], item)] = chosen[item], item
    needed = engine.fewest(facts, fixed) if len(facts) < _SAMPLED else facts
    cells = (facts[each] for each in needed)
    return [Same(b, a) if engine.puzzle.has_places else Same(a, b) for a, b in cells]
