"""The values that a clue's phrases have while its meaning is put together."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, Term
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.words.tokens import Token


class Amount(NamedTuple):
    numbers: tuple[Fraction, ...]  # one of which it is; none for the very next place
    units: tuple[str, ...] = ()
    bound: str = ""
    is_money: bool = False
    is_loose: bool = False  # any amount will do


class Count(NamedTuple):
    number: Fraction
    bound: str = ""
    is_money: bool = False


class Quantity(NamedTuple):
    """A number that need be no item."""

    token: Token
    units: Sequence[str] = ()


class Total(NamedTuple):
    """The values of several, added up and then scaled."""

    terms: tuple[Term, ...]
    share: Fraction = Fraction(1)


Party = Term | Total | Quantity
Test = Callable[[Party], Formula]


@dataclass(frozen=True)
class Predicate:
    """What is said of one thing, or of several together, as "two houses apart" is."""

    of_one: Test | None = None
    of_all: Callable[[Sequence[Term]], Formula] | None = None
    words: tuple[str, ...] = ()  # that may hint at a scale
    phrase: "Phrase | None" = None  # if it says no more than that one goes with this
    preposition: str = ""
    markers: frozenset[str] = frozenset()  # such as "respectively"
    is_of_person: bool = False
    is_amount: bool = False  # as "over 30" is
    is_comparative: bool = False
    is_bare: bool = False  # a comparison with no amount
    is_denial: bool = False  # it makes sense only after "not"


@dataclass(frozen=True)
class Thing:
    """A noun phrase for one row: whichever passes the tests."""

    tests: tuple[Test, ...] = ()
    article: str = "the"  # or a, no, every, only
    words: tuple[str, ...] = ()  # its nouns, if they say nothing of which it is
    asides: tuple[Test, ...] = ()  # true of it, whatever else the sentence says
    members: Callable[[], Sequence[Item]] | None = None  # of a plural: the last two houses
    is_person: bool = False
    is_pronoun: bool = False
    is_owned: bool = False  # as "Bo's score" is
    item: Item | None = None  # that stands at its head
    count: Count | None = None  # as in "two people"
    is_called: bool = False  # by that item, and no more
    scale: int | None = None  # of a bare value, such as "Tuesday"
    kind: str = ""  # the noun that goes with its item: "car", for "the Audi"

    @property
    def noun(self) -> str:
        own = self.words[-1] if self.words else "" if self.is_owned else self.kind
        return own or "person" * self.is_person


@dataclass(frozen=True)
class Group:
    members: tuple["Phrase", ...]
    # each, any, one, none, total; only, for that one and no other; or contrast, for yes and no
    joint: str = "each"


Phrase = Thing | Group | Quantity
