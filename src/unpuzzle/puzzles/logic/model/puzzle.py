"""A logic puzzle, understood: its items, and the facts that its clues state.

An item is a number: its category's, times the number of rows, plus its own position there. The
first category names the rows. For houses and lists it is their places, which no sheet lists.
"""

import operator
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import combinations
from math import factorial, lcm
from typing import Literal

from unpuzzle.puzzles.logic.model.sheet import Category, Kind, Sheet, Written, same_name
from unpuzzle.puzzles.logic.words.numbers import ORDINALS

Item = int
# For each item, its row: the position of the first category's item that it goes with.
Arrangement = tuple[int, ...]
Way = Literal["less", "more", "either"]
Bound = Literal["", "at least", "at most"]
RELATIONS = {
    "=": operator.eq,
    "!=": operator.ne,
    "<": operator.lt,
    ">=": operator.ge,
    ">": operator.gt,
    "<=": operator.le,
}


@dataclass(frozen=True)
class Same:
    """Two items are in one row."""

    one: Item
    other: Item
    true: bool = True


@dataclass(frozen=True)
class Compare:
    """One item's row has less or more than another's, on the scale of a category.

    `amount` says by how much. `unit` is one of `scales.MEASURES`, or empty for the scale's own.
    """

    one: Item
    other: Item
    way: Way
    scale: int = 0
    amount: Fraction | None = None
    unit: str = ""
    bound: Bound = ""
    true: bool = True

    def allows(self, difference: Fraction | int) -> bool:
        """`difference` is the one's value less the other's."""
        is_turned = self.way == "less" or (self.way == "either" and difference < 0)
        gap = -difference if is_turned else difference
        if self.amount is None or gap <= 0:
            return (gap > 0) == self.true
        if self.bound:
            fits = gap >= self.amount if self.bound == "at least" else gap <= self.amount
            return fits == self.true
        return (gap == self.amount) == self.true


@dataclass(frozen=True)
class Between:
    """An item is somewhere between two others, in either order."""

    one: Item
    ends: tuple[Item, Item]
    scale: int = 0
    true: bool = True


@dataclass(frozen=True)
class Sum:
    """Some rows' values on a scale, each times its factor, add up to a total, or more, or less."""

    items: tuple[Item, ...]
    factors: tuple[int, ...]
    relation: str  # one of `RELATIONS`
    total: Fraction
    scale: int = 0
    true: bool = True

    @classmethod
    def of(
        cls, factors: Mapping[Item, Fraction], relation: str, total: Fraction, scale: int
    ) -> "Sum":
        """With whole factors, of which the first is more than 0."""
        first = next(iter(factors.values()))
        times = lcm(*(each.denominator for each in factors.values())) * (1 if first > 0 else -1)
        if times < 0:
            relation = relation.translate(str.maketrans("<>", "><"))
        whole = tuple(int(each * times) for each in factors.values())
        return cls(tuple(factors), whole, relation, total * times, scale)

    @property
    def one(self) -> Item:
        return self.items[0]

    def allows(self, values: Iterable[Fraction | int]) -> bool:
        total = sum(map(operator.mul, self.factors, values))
        return bool(RELATIONS[self.relation](total, self.total)) == self.true


def most_summed(rows: int) -> int:
    """The solver's work grows as the rows to the power of the items."""
    return 4 if rows <= 10 else 3


Atom = Same | Compare | Between | Sum


@dataclass(frozen=True)
class Choice:
    """At least one of some things is so; or exactly one."""

    options: tuple[Atom, ...]
    exclusive: bool = True


@dataclass(frozen=True)
class Different:
    items: tuple[Item, ...]


@dataclass(frozen=True)
class Paired:
    """Of two items, one goes with one of two others, and the other with the other."""

    these: tuple[Item, Item]
    those: tuple[Item, Item]


Fact = Atom | Choice | Different | Paired


def negated(atom: Atom) -> Atom:
    return replace(atom, true=not atom.true)


def one_of(item: Item, others: tuple[Item, ...], *, exclusive: bool = True) -> Choice:
    return Choice(tuple(Same(item, other) for other in others), exclusive)


def simplest(fact: Fact) -> Iterator[Atom | Choice]:
    """The same fact, as the kinds that solvers know."""
    if isinstance(fact, Different):
        yield from (Same(one, other, False) for one, other in combinations(fact.items, 2))
    elif isinstance(fact, Paired):
        for own, others in ((fact.these, fact.those), (fact.those, fact.these)):
            yield Same(*own, False)
            yield from (one_of(item, others) for item in own)
    else:
        yield fact


def items_in(fact: Atom | Choice) -> tuple[Item, ...]:
    if isinstance(fact, Choice):
        return tuple(dict.fromkeys(item for each in fact.options for item in items_in(each)))
    if isinstance(fact, Sum):
        return fact.items
    return (fact.one, *fact.ends) if isinstance(fact, Between) else (fact.one, fact.other)


@dataclass(frozen=True)
class Clue:
    text: str  # as it was written
    facts: tuple[Fact, ...]
    assumptions: tuple[str, ...] = field(default=(), compare=False)  # on which the facts rest

    @cached_property
    def parts(self) -> tuple[Atom | Choice, ...]:
        return tuple(part for fact in self.facts for part in simplest(fact))


@dataclass(frozen=True)
class Puzzle:
    kind: Kind
    listed: tuple[Category, ...]
    clues: tuple[Clue, ...] = ()
    title: str = ""
    story: str = ""
    notes: tuple[str, ...] = field(default=(), compare=False)

    @cached_property
    def size(self) -> int:
        """How many rows there are."""
        return len(self.listed[0].items) if self.listed else 0

    @property
    def has_places(self) -> bool:
        return self.kind != "grid"

    @cached_property
    def categories(self) -> tuple[Category, ...]:
        if not self.has_places:
            return self.listed
        name = "House" if self.kind == "houses" else "Place"
        return (Category(name, ORDINALS[: self.size]), *self.listed)

    @cached_property
    def names(self) -> tuple[str, ...]:
        """By item."""
        return tuple(name for category in self.categories for name in category.items)

    @cached_property
    def items_by_name(self) -> dict[str, list[Item]]:
        items: dict[str, list[Item]] = {}
        for item, name in enumerate(self.names):
            items.setdefault(same_name(name), []).append(item)
        return items

    def category_of(self, item: Item) -> int:
        return item // self.size

    def heading_of(self, item: Item) -> str:
        return self.categories[self.category_of(item)].name

    def items_of(self, category: int) -> range:
        return range(category * self.size, (category + 1) * self.size)

    @property
    def configurations(self) -> int:
        """How many tables there are before any clue is used."""
        ways = factorial(self.size)
        if self.kind == "one-correct":
            others = self.size - 1
            shuffles = sum((-1) ** k * factorial(others) // factorial(k) for k in range(others + 1))
            ways = self.size * shuffles
        return int(ways ** (len(self.categories) - 1))

    def rows_of(self, arrangement: Arrangement) -> list[list[str]]:
        """A cell for each listed category."""
        rows: list[list[str]] = [[] for _ in range(self.size)]
        for item in range(self.size * self.has_places, len(self.names)):
            rows[arrangement[item]].append(self.names[item])
        return rows

    def sheet(self) -> Sheet:
        clues = tuple(Written(clue.text) for clue in self.clues)
        return Sheet(self.title, self.story, self.kind, self.listed, clues)
