"""Reads one clue in English: finds its mentions, and tries them until the grammar makes sense."""

import re
from collections.abc import Sequence
from itertools import combinations
from typing import NamedTuple

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES, Measure
from unpuzzle.puzzles.logic.english.counts import PLACE_NOUNS
from unpuzzle.puzzles.logic.english.grammar import Grammar
from unpuzzle.puzzles.logic.english.leftovers import excused_by
from unpuzzle.puzzles.logic.english.lookup import SURE, Mention
from unpuzzle.puzzles.logic.english.mentions import Finder
from unpuzzle.puzzles.logic.english.relations import Relations, TooFewItems, Unclear
from unpuzzle.puzzles.logic.model.names import nearest, unknown_item
from unpuzzle.puzzles.logic.model.puzzle import Fact, Item, Puzzle
from unpuzzle.puzzles.logic.words.tokens import FUNCTION_WORDS, TITLES, Token, root, tokens_of

_MOST_DOUBTFUL = 6
_MISSPELT = 0.8
_QUESTION = re.compile(
    r"(?:^|(?<=[.!?]) )(?:(?:so|now|(?:the )?question(?: is)?)[,:]? )?"
    r"(?:who|whose|what|which|where|when|how|can you)\b[^.!?]*\?",
    re.IGNORECASE,
)
_NO_NEWS = re.compile(r"there (are|is|were) #\d+ [a-z ,]+( \.)?")


class Doubt(NamedTuple):
    """Some words that can be taken in several ways. Wherever they occur, they mean the same."""

    words: str
    around: tuple[str, ...]
    options: tuple[str, ...]
    has_default: bool = False  # the first option holds, unless only another gives one solution


_NEXT_DOOR = Doubt("on the left (or right) of", (), ("anywhere on that side", "next door"), True)


class English:
    def __init__(self, puzzle: Puzzle) -> None:
        self._puzzle, self.finder = puzzle, Finder(puzzle)
        story = tokens_of(f"{puzzle.title} {puzzle.story}")
        # Words such as "before" mean what they say, even if the story has them too.
        headings = set().union(*self.finder.words)
        self._harmless = headings - {root(word) for word in ("next", "before", "after", "or")}
        self._harmless |= excused_by(headings | self.finder.story)
        self._harmless |= {
            f"#{t.key}" for t in story if t.kind == "number" and t.value > puzzle.size
        }
        # For each doubt that has been met, the option that is taken.
        self.choices: dict[Doubt, int] = {}
        self.met: list[Doubt] = []

    def read(self, text: str) -> tuple[Fact, ...]:
        self.met = []
        statement = _QUESTION.sub("", text)
        if statement != text and not statement.strip():
            return ()
        tokens = tokens_of(statement)
        found = self.finder.mentions(tokens)
        sure = [mention for mention in found if mention.doubt == SURE]
        doubtful = sorted(set(found) - set(sure), key=lambda each: (each.doubt, each.start))
        self._require_no_misspelling(tokens, found)
        if not sure and _NO_NEWS.fullmatch(self.finder.shape(tokens, [], [])):
            return ()
        errors = []
        for count in range(min(len(doubtful), 4) + 1):
            readings: dict[int, dict[tuple[Fact, ...], list[Doubt]]] = {}
            for extra in combinations(doubtful[:_MOST_DOUBTFUL], count):
                self.met = []
                try:
                    facts = self._facts(tokens, sorted([*sure, *extra]))
                    readings.setdefault(sum(each.doubt for each in extra), {})[facts] = self.met
                except Unclear as error:
                    errors.append(error)
            if readings:
                (facts, self.met), *rivals = readings[min(readings)].items()
                if rivals:
                    raise Unclear("it is not clear which items it is about; use their full names")
                return facts
        cause = next((each for each in errors if not isinstance(each, TooFewItems)), errors[0])
        if isinstance(cause, TooFewItems):
            self._require_known_words(tokens, found)
        raise cause

    def _facts(self, tokens: Sequence[Token], used: list[Mention]) -> tuple[Fact, ...]:
        items = [self._item(tokens, mention, used) for mention in used]
        relations = Relations(
            self._puzzle,
            items,
            self._harmless,
            self._measure,
            lambda: bool(self._choice(_NEXT_DOOR)),
        )
        return tuple(Grammar(relations).facts(self.finder.shape(tokens, used, items)))

    def _choice(self, doubt: Doubt) -> int:
        if len(doubt.options) == 1:
            return 0
        self.met.append(doubt)
        return self.choices.setdefault(doubt, 0)

    def _item(self, tokens: Sequence[Token], mention: Mention, used: list[Mention]) -> Item:
        if len(mention.items) == 1:
            return mention.items[0]
        items, around = self.finder.likeliest(tokens, mention, used)
        puzzle = self._puzzle
        words = " ".join(token.text for token in tokens[mention.start : mention.end])
        options = tuple(
            f"{quoted(puzzle.names[item])} in {quoted(puzzle.heading_of(item))}" for item in items
        )
        return items[self._choice(Doubt(words.lower(), around, options))]

    def _measure(self, wording: str, ways: list[Measure]) -> Measure:
        options = tuple(f"about {quoted(self._puzzle.categories[way.scale].name)}" for way in ways)
        return ways[self._choice(Doubt(wording, (), options))]

    def _strangers(self, tokens: Sequence[Token], found: list[Mention]) -> list[tuple[int, Token]]:
        taken = {at for mention in found for at in range(mention.start, mention.end)}
        usual = FUNCTION_WORDS | TITLES | PLACE_NOUNS | COMPARATIVES.keys()
        return [
            (at, token)
            for at, token in enumerate(tokens)
            if at not in taken and token.kind == "word" and token.key not in usual
            if root(token.key) not in self.finder.story | self._harmless
        ]

    def _require_no_misspelling(self, tokens: Sequence[Token], found: list[Mention]) -> None:
        """A misspelt name among several others would otherwise just be passed over."""
        for at, token in self._strangers(tokens, found):
            is_name = at and token.text[0].isupper() and len(token.key) > 3
            if is_name and (meant := nearest(token.key, self._puzzle.names, _MISSPELT)):
                raise unknown_item(self._puzzle, token.text, meant)

    def _require_known_words(self, tokens: Sequence[Token], found: list[Mention]) -> None:
        """Where an item is wanting, it was probably one of the other words."""
        strangers = [token for _, token in self._strangers(tokens, found)]
        for token in strangers:
            if meant := nearest(token.key, self._puzzle.names, _MISSPELT):
                raise unknown_item(self._puzzle, token.text, meant)
        names = [token for token in strangers if token.text[0].isupper()]
        if suspects := names or [token for token in strangers if token in tokens[-2:]]:
            raise unknown_item(self._puzzle, suspects[-1].text)
