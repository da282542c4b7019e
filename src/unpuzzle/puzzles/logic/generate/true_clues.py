"""Draws clues at random from among those that are true of a solution."""

from collections.abc import Callable
from fractions import Fraction
from random import Random

from unpuzzle.puzzles.logic.model.puzzle import (
    Arrangement,
    Between,
    Compare,
    Different,
    Fact,
    Item,
    Paired,
    Puzzle,
    Same,
    Way,
    one_of,
)
from unpuzzle.puzzles.logic.model.scales import values_of
from unpuzzle.puzzles.logic.model.truth import position

Facts = tuple[Fact, ...]


class TrueClues:
    """Each maker starts from an item, and gives nothing if it can say nothing of the kind.

    It relates the item to the first category's items, or to some others, which are the landmarks.
    """

    def __init__(
        self,
        puzzle: Puzzle,
        solution: Arrangement,
        scales: list[int],
        landmarks: int,
        chance: Random,
    ) -> None:
        self._puzzle, self._solution, self._chance = puzzle, solution, chance
        self._scales = scales or [0]
        others = range(puzzle.size, len(solution))
        self._landmarks = [*range(puzzle.size), *chance.sample(others, min(landmarks, len(others)))]
        # Strong clues leave one option, or two; weak ones rule out only a few.
        self.strong: list[Callable[[Item], Facts]] = [
            self._same,
            self._by_so_much,
            self._by_so_much,
        ]
        self.weak: list[Callable[[Item], Facts]] = [self._not_same, self._in_order]
        if puzzle.kind == "grid":
            self.weak += [self._either, self._either, self._neither, self._different, self._paired]
        elif puzzle.kind == "houses":
            self.weak += [
                self._next_to,
                self._apart,
                self._between,
                self._at_an_end,
                self._in_order,
            ]
        else:
            self.strong += [self._by_so_much] * 2
            self.weak += [self._next_to, self._not_in_order, self._not_next_to]

    def _pick(self, suits: Callable[[Item], bool]) -> Item | None:
        suitable = list(filter(suits, self._landmarks))
        return self._chance.choice(suitable) if suitable else None

    def _partner(self, item: Item, *unlike: Item) -> Item | None:
        """In its row, but not in the category of any of the others."""
        used = {self._puzzle.category_of(each) for each in (item, *unlike)}
        row = self._solution[item]
        return self._pick(
            lambda each: self._solution[each] == row and self._puzzle.category_of(each) not in used
        )

    def _stranger(self, *items: Item, unlike: tuple[Item, ...] = ()) -> Item | None:
        """In none of their rows."""
        rows = {self._solution[each] for each in items}
        used = {self._puzzle.category_of(each) for each in unlike}
        return self._pick(
            lambda each: (
                self._solution[each] not in rows and self._puzzle.category_of(each) not in used
            )
        )

    def _gap(self, one: Item, other: Item, scale: int) -> Fraction:
        values = values_of(self._puzzle.categories[scale])
        own, theirs = (
            values[position(self._puzzle, self._solution, each, scale)] for each in (one, other)
        )
        return Fraction(own - theirs)

    def _rival(self, item: Item) -> tuple[Item, int, Way, Fraction] | None:
        """Another to compare it with: on which scale, which way, and by how much."""
        scale = self._chance.choice(self._scales)
        other = self._stranger(item, unlike=(scale * self._puzzle.size,))
        if other is None or self._puzzle.category_of(item) == scale:
            return None
        gap = self._gap(item, other, scale)
        return other, scale, "more" if gap > 0 else "less", abs(gap)

    def _same(self, item: Item) -> Facts:
        other = self._partner(item)
        return () if other is None else (Same(item, other),)

    def _not_same(self, item: Item) -> Facts:
        other = self._stranger(item, unlike=(item,))
        return () if other is None else (Same(item, other, False),)

    def _by_so_much(self, item: Item) -> Facts:
        # Nearer ones are likelier, since they give less away.
        rivals = list(filter(None, (self._rival(item) for _ in range(2))))
        if not rivals:
            return ()
        other, scale, way, gap = min(rivals, key=lambda rival: rival[3])
        return (Compare(item, other, way, scale, gap),)

    def _in_order(self, item: Item) -> Facts:
        return tuple(
            Compare(item, other, way, scale)
            for other, scale, way, _ in filter(None, [self._rival(item)])
        )

    def _not_in_order(self, item: Item) -> Facts:
        rivals = filter(None, [self._rival(item)])
        return tuple(
            Compare(item, other, "less" if way == "more" else "more", true=False)
            for other, _, way, _ in rivals
        )

    def _at_a_distance(self, item: Item, suits: Callable[[Fraction], bool]) -> Item | None:
        if item < self._puzzle.size:
            return None
        return self._pick(
            lambda each: each >= self._puzzle.size and suits(abs(self._gap(item, each, 0)))
        )

    def _next_to(self, item: Item) -> Facts:
        other = self._at_a_distance(item, lambda gap: gap == 1)
        return () if other is None else (Compare(item, other, "either", 0, Fraction(1)),)

    def _not_next_to(self, item: Item) -> Facts:
        other = self._at_a_distance(item, lambda gap: gap > 1)
        return (
            () if other is None else (Compare(item, other, "either", 0, Fraction(1), true=False),)
        )

    def _apart(self, item: Item) -> Facts:
        other = self._at_a_distance(item, lambda gap: 1 < gap < 5)
        return (
            ()
            if other is None
            else (Compare(item, other, "either", 0, abs(self._gap(item, other, 0))),)
        )

    def _between(self, item: Item) -> Facts:
        size, rows = self._puzzle.size, self._solution
        one = self._pick(lambda each: each >= size and rows[each] < rows[item])
        other = self._pick(lambda each: each >= size and rows[each] > rows[item])
        if one is None or other is None or item < size:
            return ()
        return (Between(item, self._chance.choice([(one, other), (other, one)])),)

    def _at_an_end(self, item: Item) -> Facts:
        ends = 0, self._puzzle.size - 1
        return (one_of(item, ends),) if item > ends[1] > 1 and self._solution[item] in ends else ()

    def _either(self, item: Item) -> Facts:
        options = self._partner(item), self._stranger(item, unlike=(item,))
        both = [each for each in options if each is not None]
        return (one_of(item, tuple(self._chance.sample(both, 2))),) if both[1:] else ()

    def _neither(self, item: Item) -> Facts:
        one = self._stranger(item, unlike=(item,))
        other = None if one is None else self._stranger(item, one, unlike=(item, one))
        if one is None or other is None:
            return ()
        return Same(one, item, False), Same(other, item, False), Different((one, other))

    def _different(self, item: Item) -> Facts:
        items: tuple[Item, ...] = (item,)
        while len(items) < 4 and (other := self._stranger(*items, unlike=items)) is not None:
            items += (other,)
        return (Different(items),) if items[2:] else ()

    def _paired(self, item: Item) -> Facts:
        if (other := self._stranger(item)) is None:
            return ()
        partners = [self._partner(item, other), self._partner(other, item)]
        one, two = self._chance.sample(partners, 2)
        return () if one is None or two is None else (Paired((item, other), (one, two)),)
