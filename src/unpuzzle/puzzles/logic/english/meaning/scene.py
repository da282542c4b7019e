"""What the grammar's actions share, grouped by how long it lasts."""

from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from dataclasses import dataclass, field, replace
from itertools import combinations
from typing import Any, NamedTuple, Protocol

from unpuzzle.puzzles.logic.english.comparatives import Measure
from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, Term
from unpuzzle.puzzles.logic.english.meaning.values import Amount, Group, Party
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.words.tokens import Token


class Chooser(Protocol):
    """Settles what the words alone leave in doubt."""

    is_lenient: bool  # about a comparison that no scale suits

    def item(self, tokens: Sequence[Token], mention: Mention, used: list[Mention]) -> Item: ...
    def measure(self, wording: str, around: Sequence[str], ways: Sequence[Measure]) -> Measure: ...
    def is_next_door(self) -> bool: ...
    def is_somebody_else(self, noun: str) -> bool: ...
    def goes_by_names(self) -> bool: ...


class Context(NamedTuple):
    """What a clause's verb and nouns tell the phrases within it."""

    near: tuple[str, ...] = ()  # the words that may hint at a scale
    nouns: tuple[str, ...] = ()  # of the things that it is about, the innermost last
    fixed: int | None = None  # the scale of the value that something is being compared with
    margin: Amount | None = None  # from "but by only 2 points"
    is_denied: bool = False  # by a "not" before the verb
    is_lacking: bool = False  # by the verb itself
    is_in_predicate: bool = False  # among the things that the verb links to its subject


@dataclass
class Sentence:
    """What one tree of a sentence has gathered, beside what it says."""

    tokens: Sequence[Token] = ()
    used: list[Mention] = field(default_factory=list)
    taken_for_granted: list[Formula] = field(default_factory=list)
    apart: list[tuple[Term, Term]] = field(default_factory=list)
    alone: set[str] = field(default_factory=set)  # nouns that stood with no item
    is_no_news: bool = False


@dataclass
class Past:
    """What later words of a clue may point back to."""

    topic: Term | None = None  # whom "he" means
    is_topic_a_person: bool = False
    is_about_a_host: bool = False  # somebody of the story who is in no row
    earlier_topic: Term | None = None
    rivals: list[Term] = field(default_factory=list)  # others who were spoken of since
    named: Item | None = None
    person: Item | None = None
    had: Term | None = None  # what "it" means, if the topic is a person
    plural: Group | None = None  # whom "they" means
    both: Group | None = None
    pair: Group | None = None  # of which one is "the other"
    compared: Group | None = None  # after "Of A, B and C"
    condition: Formula | None = None  # for "otherwise"
    verbal: Any = None  # for "and so did Bo"
    is_cleft: bool = False  # for "and it was not Bo"
    is_new_sentence: bool = False  # since the topic was set


@dataclass
class Scene:
    # These last across clues.
    subject: Subject
    chooser: Chooser
    # These last for one clue.
    past: Past = field(default_factory=Past)
    assumptions: tuple[str, ...] = ()
    unused: tuple[str, ...] = ()  # words for a sex
    _variables: int = 0
    # These last for one sentence, and for one clause.
    sentence: Sentence = field(default_factory=Sentence)
    context: Context = field(default_factory=Context)

    def __post_init__(self) -> None:
        self.puzzle = self.subject.puzzle

    def for_sentence(self, tokens: Sequence[Token], used: list[Mention]) -> "Scene":
        """Makes a copy for one tree of the next sentence."""
        is_new = bool(self.sentence.tokens)
        past = replace(self.past, rivals=[*self.past.rivals], is_new_sentence=is_new)
        return replace(self, past=past, sentence=Sentence(tokens, used))

    def set_apart(self, terms: Sequence[Party]) -> None:
        """By custom, two that a clue lists are not the same one."""
        items = [term for term in terms if isinstance(term, int) and term >= 0]
        self.sentence.apart += combinations(items, 2)

    def variable(self) -> Term:
        self._variables -= 1
        return self._variables

    def item(self, mention: Mention) -> Item:
        return self.chooser.item(self.sentence.tokens, mention, self.sentence.used)

    def assume(self, what: str) -> None:
        if what not in self.assumptions:
            self.assumptions += (what,)

    @contextmanager
    def within(self, **changes: Any) -> Iterator[None]:
        """This is the only way in which the context changes."""
        before, self.context = self.context, self.context._replace(**changes)
        try:
            yield
        finally:
            self.context = before

    def hinted_by(self, words: Sequence[str]) -> AbstractContextManager[None]:
        return self.within(near=tuple(words))

    def afresh(self, words: tuple[str, ...]) -> AbstractContextManager[None]:
        """Nothing that is said of a thing bears on the words that describe it."""
        return self.within(near=words, fixed=None, margin=None, is_denied=False, is_lacking=False)
