"""Reads one clue in English: finds its mentions, parses it, and puts its meaning together."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from functools import cache
from importlib import import_module
from inspect import signature
from itertools import groupby, islice
from math import inf
from typing import Any, NamedTuple

from unpuzzle.core.errors import InputError, quoted
from unpuzzle.puzzles.logic.english import refusals
from unpuzzle.puzzles.logic.english.comparatives import Measure, item_at
from unpuzzle.puzzles.logic.english.lattice import Lattice
from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Refused,
    SaysNothing,
    Unclear,
    all_of,
    are_apart,
    facts_of,
    has_description,
    require_possible,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.mentions import Finder
from unpuzzle.puzzles.logic.english.parser import Edge, Parse, Tree
from unpuzzle.puzzles.logic.english.subject import Subject
from unpuzzle.puzzles.logic.english.vocabulary import grammar
from unpuzzle.puzzles.logic.model.puzzle import Fact, Item, Puzzle, Same
from unpuzzle.puzzles.logic.words.tokens import Token, keys_at, tokens_of

MOST_WORDS = 120  # of a sentence, whose chart grows as the cube of its length
_MOST_TREES = 40
_MARGIN = 6  # a tree that costs this much more than the cheapest is too far-fetched to try
_MOST_CHATTER = 3
_MOST_FACTS = 8
_UNLIKELY = 3
_CONSTANTS = {"None": None, "True": True, "False": False}
_SPOKEN = re.compile(r"([A-Z][\w. ]{0,40}?)(?: says| said)?[,:] [\"“]([^\"”]+)[\"”]\.?")
_QUESTION = re.compile(
    r"(?:^|(?<=[.!?]) )(?:(?:so|now|(?:the )?question(?: is)?)[,:]? )?"
    r"(?:who|whose|what|which|where|when|how|can you)\b[^.!?]*\?",
    re.IGNORECASE,
)


class Doubt(NamedTuple):
    """Some words that can be taken in several ways. Wherever they occur, they mean the same."""

    words: str
    around: tuple[str, ...]
    options: tuple[str, ...]
    has_default: bool = False  # the first option holds, unless only another gives one solution


_NEXT_DOOR = Doubt("on the left (or right) of", (), ("anywhere on that side", "next door"), True)
DISTINCT = Doubt("two that a clue lists", (), ("one or two", "different"), True)
BY_NAMES = Doubt("a man or a woman", (), ("anybody", "one whose first name suits"), True)
BETTER = "a better result"
CUSTOMS = frozenset([DISTINCT, BY_NAMES])  # they only ever add to what a clue says


class English:
    def __init__(self, puzzle: Puzzle, is_lenient: bool = False) -> None:
        self.is_lenient = is_lenient
        self._puzzle, self._subject = puzzle, Subject(puzzle)
        self.finder = Finder(self._subject)
        # For each doubt that has been met, the option that is taken.
        self.choices: dict[Doubt, int] = {}
        # Of the last clue that was read.
        self.met: list[Doubt] = []
        self.assumptions: tuple[str, ...] = ()
        self.unused: tuple[str, ...] = ()  # words such as "woman"

    def read(self, text: str) -> tuple[Fact, ...]:
        self.met, self.assumptions, self.unused = [], (), ()
        statement = _QUESTION.sub("", text)
        if statement != text and not statement.strip():
            return ()
        scene, parts = Scene(self._subject, self), []
        if spoken := _SPOKEN.fullmatch(statement.strip()):
            statement = _in_third_person(spoken[1], spoken[2])
            if not self._subject.has("truth"):
                scene.assume(f"{quoted(spoken[1])} was taken to be telling the truth")
        for tokens in list(_sentences(self.finder.without_inner_stops(tokens_of(statement)))) or [
            ()
        ]:
            try:
                scene, formula = self._sentence(scene, tokens)
            except Unclear as error:
                scene, formula = self._without_chatter(scene, tokens, error)
            parts.append(formula)
        self.assumptions, self.unused = scene.assumptions, scene.unused
        return facts_of(self._puzzle, all_of(parts))

    def _sentence(self, before: Scene, tokens: Sequence[Token]) -> tuple[Scene, Formula]:
        if len(tokens) > MOST_WORDS:
            raise Unclear(f"a sentence of more than {MOST_WORDS} words is too long")
        mentions = self.finder.mentions(tokens)
        lattice = Lattice(tokens, mentions, self._subject)
        refusals.require_no_misspelling(self._subject, tokens, mentions)
        met, errors = self.met, [*self.finder.faults]
        cheapest = last = inf
        parse = Parse(grammar(), lattice.length, lattice.edges)
        for cost, tree in islice(parse.trees("TEXT"), _MOST_TREES if tokens else 0):
            cheapest = min(cheapest, cost)
            if cost > min(last, cheapest + _MARGIN):
                break
            self.met = [*met]
            scene = before.for_sentence(tokens, sorted(_mentions_in(tree)))
            try:
                formula = self._meaning(scene, tree, mentions)
            except Refused as refusal:
                errors.insert(0, refusal)
                last = min(last, cost)
            except InputError as error:
                errors.append(error)
            else:
                if cost > cheapest + _UNLIKELY:
                    scene.assume("the likeliest way to take its grammar made no sense")
                return scene, formula
        raise refusals.cause(self._subject, tokens, mentions, lattice, errors)

    def _without_chatter(
        self, before: Scene, tokens: Sequence[Token], error: Unclear
    ) -> tuple[Scene, Formula]:
        """A remark that names no item may be left out, if that is said."""
        mentions = [] if isinstance(error, Refused) else self.finder.mentions(tokens)
        for start, end in refusals.chatter(self._subject, tokens, mentions)[:_MOST_CHATTER]:
            with suppress(InputError):
                scene, formula = self._sentence(before, [*tokens[:start], *tokens[end:]])
                words = " ".join(t.text for t in tokens[start:end] if t.kind != "mark")
                scene.assume(f"{quoted(words)} was passed over")
                return scene, formula
        raise error

    def _meaning(self, scene: Scene, tree: Tree | Edge, mentions: list[Mention]) -> Formula:
        said = _value(scene, tree)
        formula = all_of([*scene.sentence.taken_for_granted, said])
        if formula == TRUE and not scene.sentence.is_no_news:
            raise SaysNothing("it says nothing about where the items go")
        require_possible(self._puzzle, formula)
        refusals.account_for_all(scene, formula, mentions)
        if has_description(formula) and len(facts_of(self._puzzle, formula)) > _MOST_FACTS:
            scene.assume("it speaks of somebody whom it does not name")
        pairs = (
            pair for pair in scene.sentence.apart if not are_apart(self._puzzle, formula, *pair)
        )
        if (customary := [Same(*pair, False) for pair in pairs]) and self._choice(DISTINCT):
            return all_of([formula, *customary])
        return formula

    def _choice(self, doubt: Doubt) -> int:
        if len(doubt.options) == 1:
            return 0
        if doubt not in self.met:
            self.met.append(doubt)
        return self.choices.setdefault(doubt, 0)

    def is_next_door(self) -> bool:
        return bool(self._choice(_NEXT_DOOR))

    def is_somebody_else(self, noun: str) -> bool:
        return bool(self._choice(Doubt(noun, (), ("in the same row", "in another row"))))

    def goes_by_names(self) -> bool:
        return bool(self._choice(BY_NAMES))

    def item(self, tokens: Sequence[Token], mention: Mention, used: list[Mention]) -> Item:
        puzzle = self._puzzle
        words = " ".join(token.text for token in tokens[mention.start : mention.end])
        if mention.ways:
            way = self.measure(words.lower(), [keys_at(tokens, mention.end, 1)], mention.ways)
            return item_at(puzzle, way, mention.rank)
        if len(mention.items) == 1:
            return mention.items[0]
        items, around = self.finder.likeliest(tokens, mention, used)
        options = tuple(
            f"{quoted(puzzle.names[item])} in {quoted(puzzle.heading_of(item))}" for item in items
        )
        return items[self._choice(Doubt(words.lower(), around, options))]

    def measure(self, wording: str, around: Sequence[str], ways: Sequence[Measure]) -> Measure:
        names = [quoted(self._puzzle.categories[way.scale].name) for way in ways]
        # Which end is the better is one doubt for the whole puzzle, whichever scale is taken.
        turned = [
            way.is_open and self._choice(Doubt(BETTER, (), (f"a higher {name}", f"a lower {name}")))
            for way, name in zip(ways, names, strict=True)
        ]
        at = self._choice(Doubt(wording, tuple(around), tuple(f"about {name}" for name in names)))
        return ways[at]._replace(sign=-ways[at].sign) if turned[at] else ways[at]


def _in_third_person(speaker: str, words: str) -> str:
    for first, third in ((r"I(?:['’]m| am)", "{} is"), ("[Mm]y|mine", "{}'s"), ("I|me", "{}")):
        words = re.sub(rf"\b(?:{first})\b", third.format(speaker), words)
    return words


def _sentences(tokens: Sequence[Token]) -> Iterator[Sequence[Token]]:
    for is_stop, run in groupby(tokens, lambda token: token.key == "."):
        words: list[Token] = []
        for token in () if is_stop else run:
            # A bracket and a comma together are one pause.
            if token.kind != "mark" or (words and words[-1].kind != "mark"):
                words.append(token)
        if words:
            yield words


def _mentions_in(tree: Tree | Edge) -> Iterator[Mention]:
    if isinstance(tree, Tree):
        for child in tree.children:
            yield from _mentions_in(child)
    elif isinstance(tree.value, Mention):
        yield tree.value


@cache
def action_named(name: str) -> tuple[Callable[..., Any], bool]:
    """The action, and whether it takes the scene."""
    module, _, function = name.rpartition(".")
    action = getattr(import_module(f"{__package__}.meaning.{module}"), function)
    return action, "scene" in signature(action).parameters


def _value(scene: Scene, tree: Tree | Edge | None) -> Any:
    if not isinstance(tree, Tree):
        return tree and tree.value
    values = [_value(scene, child) for child in tree.arguments()]
    if not tree.rule.action:
        return next((value for value in values if value is not None), None)
    if tree.rule.call:
        known = _CONSTANTS | {f"${number}": value for number, value in enumerate(values, 1)}
        values = [known.get(each, each) for each in tree.rule.call]
    action, takes_scene = action_named(tree.rule.action)
    return action(scene, *values) if takes_scene else action(*values)
