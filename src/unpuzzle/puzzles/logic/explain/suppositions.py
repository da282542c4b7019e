"""When no named rule applies: finds a supposition that fails against the fewest clues."""

from collections.abc import Iterator, Sequence
from itertools import combinations, islice
from math import comb

from unpuzzle.puzzles.logic.explain.clue_rules import is_spent
from unpuzzle.puzzles.logic.explain.grid import Deduction, Grid, Mark, mark
from unpuzzle.puzzles.logic.model.puzzle import Arrangement, Item, items_in
from unpuzzle.puzzles.logic.model.truth import bits_of, is_true
from unpuzzle.puzzles.logic.solve.engine import Engine

Cell = tuple[Item, Item]

# With more cells than this, only those of the first category, and of the clues, are considered.
_SMALL_GRID = 1200
# Every set of clues is tried, the smallest first, until this many of the solver's variables have
# been set for one step. After that, the step is the best of a few that are found by trimming.
_EXHAUSTIVE_WORK = 1_200_000
_MOST_SETS = 2000
_TRIMMED = 4
_COMPARED = 12
_CALLS_TO_COMPARE = 150


class Supposer:
    def __init__(self, grid: Grid, engine: Engine, solution: Arrangement) -> None:
        self._grid, self._engine, self._solution = grid, engine, solution
        cells = [
            (one, other)
            for one, mask in enumerate(grid.cells)
            for other in bits_of(mask)
            if one < other
        ]
        if len(cells) > _SMALL_GRID:
            cells = [cell for cell in cells if engine.has_literal(*cell)]
        self._literals = {cell: engine.same(*cell) for cell in cells}
        self._bits = {cell: 1 << number for number, cell in enumerate(cells)}
        self._cells = cells
        # For each arrangement met: a bit for each clue that it obeys, and each cell that it uses.
        self._witnesses: list[tuple[int, int]] = []

    def step(self) -> Deduction:
        grid, solution = self._grid, self._solution
        facts = self._facts()
        crossed = sum(
            bit for (one, other), bit in self._bits.items() if not grid.possible[one] >> other & 1
        )
        self._witnesses = [each for each in self._witnesses if not each[1] & crossed]
        false = sum(
            bit
            for (one, other), bit in self._bits.items()
            if grid.is_open(one, other) and solution[one] != solution[other]
        )
        clues, cell = self._by_search(false, facts) or self._by_trimming(false, facts)
        fixed = [*(self._engine.switches[clue] for clue in clues), self._literals[cell]]
        # Crosses are the first to be tried without, since one tick says as much as many.
        in_order = sorted(facts, key=lambda literal: facts[literal].true)
        used = [facts[literal] for literal in self._engine.fewest(in_order, fixed)]
        return Deduction("suppose", tuple(clues), {mark(*cell, False): used})

    def _facts(self) -> dict[int, Mark]:
        grid, facts = self._grid, {}
        for (one, other), literal in self._literals.items():
            if grid.ticked[one] >> other & 1:
                facts[literal] = Mark(one, other, True)
            elif not grid.is_open(one, other):
                (why,) = grid.why_not(one, [other])
                if not why.true or why[:2] not in self._literals:
                    facts[-literal] = why
        return facts

    def _sets_of_clues(self) -> Iterator[tuple[int, ...]]:
        """The smallest first; and of one size, those whose clues share most items."""
        clues = self._grid.puzzle.clues
        items = {
            number: {item for part in clue.parts for item in items_in(part)}
            for number, clue in enumerate(clues)
            if not is_spent(self._grid, number)
        }
        for size in range(len(items) + 1):
            if comb(len(items), size) > _MOST_SETS:
                return
            yield from sorted(
                combinations(items, size),
                key=lambda own: -sum(len(items[a] & items[b]) for a, b in combinations(own, 2)),
            )

    def _by_search(self, false: int, facts: dict[int, Mark]) -> tuple[tuple[int, ...], Cell] | None:
        """Of a few suppositions that fail against the fewest clues, the one with fewest facts."""
        engine = self._engine
        last_call = engine.calls + _EXHAUSTIVE_WORK // len(self._cells)
        found: list[tuple[int, tuple[int, ...], Cell]] = []
        for clues in self._sets_of_clues():
            if (
                engine.calls > last_call
                or found[_COMPARED:]
                or (found and len(clues) > len(found[0][1]))
            ):
                break
            for cell in islice(self._refuted_by(clues, false, facts), _COMPARED):
                # Where something is tells more than what it goes with.
                effort = len(engine.blame()) + 4 * (cell[0] >= self._grid.size)
                found.append((effort, clues, cell))
                last_call = min(last_call, engine.calls + _CALLS_TO_COMPARE)
        return min(found)[1:] if found else None

    def _refuted_by(
        self, clues: Sequence[int], false: int, facts: dict[int, Mark]
    ) -> Iterator[Cell]:
        """The cells that cannot be ticked with these clues."""
        wanted = sum(1 << clue for clue in clues)
        for obeyed, used in self._witnesses:
            if obeyed & wanted == wanted:
                false &= ~used
        assumed = [*(self._engine.switches[clue] for clue in clues), *facts]
        while false:
            cell = self._cells[(false & -false).bit_length() - 1]
            false &= false - 1
            if self._engine.can_hold([*assumed, self._literals[cell]]):
                false &= ~self._witness()
            else:
                yield cell

    def _witness(self) -> int:
        rows, puzzle = self._engine.arrangement(), self._grid.puzzle
        used = sum(bit for (one, other), bit in self._bits.items() if rows[one] == rows[other])
        obeyed = sum(is_true(puzzle, clue, rows) << n for n, clue in enumerate(puzzle.clues))
        self._witnesses.append((obeyed, used))
        return used

    def _by_trimming(self, false: int, facts: dict[int, Mark]) -> tuple[tuple[int, ...], Cell]:
        engine, grid = self._engine, self._grid

        def choices(cell: Cell) -> int:
            return (grid.possible[cell[0]] & grid.mask_of(cell[1])).bit_count()

        blames = []
        for cell in sorted((self._cells[at] for at in bits_of(false)), key=choices)[: 4 * _TRIMMED]:
            engine.can_hold([*facts, self._literals[cell], *engine.switches])
            blames.append((sorted(engine.blame().intersection(engine.switches)), cell))
        found = [
            (engine.fewest(switches, [*facts, self._literals[cell]]), cell)
            for switches, cell in sorted(blames, key=lambda each: len(each[0]))[:_TRIMMED]
        ]
        switches, cell = min(found, key=lambda each: len(each[0]))
        return tuple(sorted(map(engine.switches.index, switches))), cell
