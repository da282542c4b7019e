"""What is shared while one clue's meaning is put together, and the values that its phrases have."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import combinations
from typing import Any, NamedTuple, Protocol

from unpuzzle.puzzles.logic.english.comparatives import Measure
from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.amounts import Amount, Count
from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, Term
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.words.tokens import Token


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


class Chooser(Protocol):
    """Settles what the words alone leave in doubt."""

    is_lenient: bool  # about a comparison that no scale suits

    def item(self, tokens: Sequence[Token], mention: Mention, used: list[Mention]) -> Item: ...
    def measure(self, wording: str, around: Sequence[str], ways: Sequence[Measure]) -> Measure: ...
    def is_next_door(self) -> bool: ...
    def is_somebody_else(self, noun: str) -> bool: ...
    def goes_by_names(self) -> bool: ...


@dataclass
class Scene:
    subject: Subject
    chooser: Chooser

    # The sentence in hand.
    tokens: Sequence[Token] = ()
    used: list[Mention] = field(default_factory=list)
    taken_for_granted: list[Formula] = field(default_factory=list)
    apart: list[tuple[Term, Term]] = field(default_factory=list)
    alone: set[str] = field(default_factory=set)  # nouns that stood with no item
    is_new_sentence: bool = False
    is_no_news: bool = False

    # What the solver is to be told.
    assumptions: list[str] = field(default_factory=list)
    unused: list[str] = field(default_factory=list)  # words for a sex

    # The verb phrase in hand.
    near: tuple[str, ...] = ()  # its words
    nouns: tuple[str, ...] = ()  # of the things that it is about, the innermost last
    fixed: int | None = None  # the scale of the value that something is being compared with
    margin: Amount | None = None  # from "but by only 2 points"
    is_denied: bool = False  # by a "not" before the verb
    is_lacking: bool = False  # by the verb itself
    is_in_predicate: bool = False  # among the things that the verb links to its subject

    # What later words may point back to.
    topic: Term | None = None  # whom "he" means
    is_topic_a_person: bool = False
    is_about_a_host: bool = False  # somebody of the story who is in no row
    last_topic: Term | None = None
    rivals: list[Term] = field(default_factory=list)  # others who were spoken of since
    last_named: Item | None = None
    last_person: Item | None = None
    last_had: Term | None = None  # what "it" means, if the topic is a person
    plural: Group | None = None  # whom "they" means
    last_both: Group | None = None
    last_pair: Group | None = None  # of which one is "the other"
    compared: Group | None = None  # after "Of A, B and C"
    last_condition: Formula | None = None  # for "otherwise"
    last_verbal: Any = None  # for "and so did Bo"
    is_cleft: bool = False  # for "and it was not Bo"

    _variables: int = 0

    def __post_init__(self) -> None:
        self.puzzle = self.subject.puzzle

    def for_sentence(self, tokens: Sequence[Token], used: list[Mention]) -> "Scene":
        """A copy, for one tree of the next sentence."""
        lists: dict[str, Any] = {
            name: [*getattr(self, name)] for name in ("assumptions", "rivals", "unused")
        }
        own = replace(self, taken_for_granted=[], apart=[], alone=set(), **lists)
        return replace(
            own, tokens=tokens, used=used, is_new_sentence=bool(self.tokens), is_no_news=False
        )

    def is_one_by_name(self, phrase: Phrase) -> bool:
        if isinstance(phrase, Group):
            return all(map(self.is_one_by_name, phrase.members))
        return isinstance(phrase, Thing) and phrase.is_called

    def set_apart(self, terms: Sequence[Party]) -> None:
        """By custom, two that a clue lists are not the same one."""
        items = [term for term in terms if isinstance(term, int) and term >= 0]
        self.apart += combinations(items, 2)

    def variable(self) -> Term:
        self._variables -= 1
        return self._variables

    def item(self, mention: Mention) -> Item:
        return self.chooser.item(self.tokens, mention, self.used)

    def assume(self, what: str) -> None:
        if what not in self.assumptions:
            self.assumptions.append(what)

    @contextmanager
    def hinted_by(self, words: Sequence[str]) -> Iterator[None]:
        before, self.near = self.near, tuple(words)
        try:
            yield
        finally:
            self.near = before

    @contextmanager
    def speaking_of(self, thing: Thing) -> Iterator[None]:
        before, self.nouns = self.nouns, (*self.nouns, thing.noun)
        try:
            yield
        finally:
            self.nouns = before

    @contextmanager
    def afresh(self, words: Sequence[str]) -> Iterator[None]:
        """Nothing that is said of a thing bears on the words that describe it."""
        before = self.is_denied, self.is_lacking, self.margin
        self.is_denied, self.is_lacking, self.margin = False, False, None
        with self.hinted_by(words), self.about(None):
            yield
        self.is_denied, self.is_lacking, self.margin = before

    @contextmanager
    def about(self, scale: int | None) -> Iterator[None]:
        before, self.fixed = self.fixed, scale
        try:
            yield
        finally:
            self.fixed = before
