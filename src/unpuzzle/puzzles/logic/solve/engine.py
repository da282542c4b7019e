"""A puzzle as a SAT problem. Each clue has a switch, so that any set of them can be tried."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import combinations, product

from pysat.solvers import Glucose4

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.logic.model.puzzle import (
    Arrangement,
    Atom,
    Between,
    Choice,
    Clue,
    Item,
    Puzzle,
    Same,
    Sum,
    negated,
)
from unpuzzle.puzzles.logic.model.truth import between, bits_of, holds_at, supports

_TRUE = 1
# The solver looks up from its work after so many, which takes some tens of milliseconds.
_CONFLICTS_BETWEEN_CHECKS = 1000


class Engine:
    def __init__(self, puzzle: Puzzle, budget: Budget) -> None:
        self.puzzle, self.budget = puzzle, budget
        self.calls = 0
        self._solver = Glucose4()
        self._add = self._solver.add_clause
        self._add([_TRUE])
        size = puzzle.size
        # After the true variable comes one for each row of each item beyond the first category.
        self._variables = _TRUE + (len(puzzle.names) - size) * size
        self._pairs: dict[tuple[Item, Item], int] = {}
        for category in range(1, len(puzzle.categories)):
            block = [self._rows(item) for item in puzzle.items_of(category)]
            for line in (*block, *zip(*block, strict=True)):
                self._exactly_one(line)
            if puzzle.kind == "one-correct":
                self._exactly_one([block[row][row] for row in range(size)])
            budget.check()
        self.switches = [self.add_clue(clue) for clue in puzzle.clues]

    def new_variable(self) -> int:
        self._variables += 1
        return self._variables

    def _rows(self, item: Item) -> Sequence[int]:
        size = self.puzzle.size
        first = _TRUE + 1 + (item - size) * size
        return range(first, first + size)

    def _exactly_one(self, literals: Sequence[int], unless: Sequence[int] = ()) -> None:
        self._add([*unless, *literals])
        for one, other in combinations(literals, 2):
            self._add([*unless, -one, -other])

    def same(self, one: Item, other: Item) -> int:
        """The literal for two items' being in one row."""
        size = self.puzzle.size
        one, other = min(one, other), max(one, other)
        if one // size == other // size:
            return _TRUE if one == other else -_TRUE
        if one < size:
            return self._rows(other)[one]
        if (one, other) not in self._pairs:
            same = self._pairs[one, other] = self.new_variable()
            for here, there in zip(self._rows(one), self._rows(other), strict=True):
                self._add([-same, -here, there])
                self._add([-same, here, -there])
                self._add([same, -here, -there])
        return self._pairs[one, other]

    def has_literal(self, one: Item, other: Item) -> bool:
        """Whether `same` costs nothing. The lower item comes first."""
        return one < self.puzzle.size or (one, other) in self._pairs

    def _on_scale(self, item: Item, scale: int) -> list[int]:
        literals = [self.same(item, mark) for mark in self.puzzle.items_of(scale)]
        if scale:
            self._add(literals)
        return literals

    def add_clue(self, clue: Clue) -> int:
        """Returns its switch."""
        self.budget.check()
        switch = self.new_variable()
        for part in clue.parts:
            if isinstance(part, Choice):
                options = [self._literal(option) for option in part.options]
                if part.exclusive:
                    self._exactly_one(options, [-switch])
                else:
                    self._add([-switch, *options])
            else:
                self._enforce(switch, part)
        return switch

    def _literal(self, atom: Atom) -> int:
        if isinstance(atom, Same):
            return self.same(atom.one, atom.other) * (1 if atom.true else -1)
        literal = self.new_variable()
        self._enforce(literal, atom)
        self._enforce(-literal, negated(atom))
        return literal

    def _enforce(self, switch: int, atom: Atom) -> None:
        if isinstance(atom, Same):
            self._add([-switch, self._literal(atom)])
            return
        own = self._on_scale(atom.one, atom.scale)
        if isinstance(atom, Sum):
            self.budget.check()
            rest = (enumerate(self._on_scale(item, atom.scale)) for item in atom.items[1:])
            for chosen in product(*rest):
                places = [at for at, _ in chosen]
                fitting = (
                    each
                    for at, each in enumerate(own)
                    if holds_at(self.puzzle, atom, [at, *places])
                )
                self._add([-switch, *(-literal for _, literal in chosen), *fitting])
            return
        if isinstance(atom, Between):
            ones, others = (self._on_scale(end, atom.scale) for end in atom.ends)
            for one, masks in zip(ones, between(self.puzzle, atom), strict=True):
                for other, mask in zip(others, masks, strict=True):
                    self._add([-switch, -one, -other, *(own[at] for at in bits_of(mask))])
            return
        sides = own, self._on_scale(atom.other, atom.scale)
        for these, those, masks in zip(
            sides, sides[::-1], supports(self.puzzle, atom), strict=True
        ):
            for literal, mask in zip(these, masks, strict=True):
                self._add([-switch, -literal, *(those[at] for at in bits_of(mask))])

    def settle(self, literal: int) -> None:
        """Make it so for good, which is quicker than assuming it each time."""
        self._add([literal])

    def can_hold(self, assumed: Sequence[int]) -> bool:
        self.calls += 1
        while True:
            self.budget.check()
            self._solver.conf_budget(_CONFLICTS_BETWEEN_CHECKS)
            # Expecting an interrupt makes it release the GIL, and leave Ctrl-C to Python.
            answer: bool | None = self._solver.solve_limited(assumed, expect_interrupt=True)
            if answer is not None:
                return answer

    def arrangement(self) -> Arrangement:
        """The one that `can_hold` has just found."""
        size, model = self.puzzle.size, self._solver.get_model()
        starts = range(_TRUE, _TRUE + (len(self.puzzle.names) - size) * size, size)
        return (*range(size), *(max(model[at : at + size]) - at - 1 for at in starts))

    def blame(self) -> set[int]:
        """Those of the assumptions on which `can_hold` has just failed."""
        return set(self._solver.get_core() or ())

    def forbid(self, arrangement: Arrangement, switch: int) -> None:
        size = self.puzzle.size
        cells = (self._rows(item)[arrangement[item]] for item in range(size, len(arrangement)))
        self._add([-switch, *(-cell for cell in cells)])

    def other_than(self, arrangement: Arrangement) -> int:
        """A switch that forbids it."""
        switch = self.new_variable()
        self.forbid(arrangement, switch)
        return switch

    def solutions(self, assumed: Sequence[int]) -> Iterator[Arrangement]:
        switch = self.new_variable()
        while self.can_hold([*assumed, switch]):
            arrangement = self.arrangement()
            self.forbid(arrangement, switch)
            yield arrangement

    def fewest(self, optional: Iterable[int], fixed: Sequence[int] = ()) -> list[int]:
        """Of assumptions that cannot all hold, a set from which none can be spared.

        The earlier ones are the first to be tried without.
        """
        waiting, needed = list(optional)[::-1], list[int]()
        self.can_hold([*fixed, *waiting])
        while True:
            blamed = self.blame()
            waiting = [literal for literal in waiting if literal in blamed]
            while waiting:
                literal = waiting.pop()
                if not self.can_hold([*fixed, *needed, *waiting]):
                    break
                needed.append(literal)
            else:
                return needed
