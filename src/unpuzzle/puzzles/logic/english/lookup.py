"""Which items some words can stand for: exactly, by a number, in part, or by a related word."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile
from operator import eq
from typing import NamedTuple

from unpuzzle.puzzles.logic.english.comparatives import Measure
from unpuzzle.puzzles.logic.english.vocabulary import classes, pairs, verb_of
from unpuzzle.puzzles.logic.model.puzzle import Item, Puzzle
from unpuzzle.puzzles.logic.model.scales import amounts_on, date_parts, scale_of
from unpuzzle.puzzles.logic.words.tokens import (
    FUNCTION_WORDS,
    Token,
    content_roots,
    root,
    singular,
    tokens_of,
)
from unpuzzle.puzzles.logic.words.units import UNITS

# How sure a mention is. The less sure are used only if a clue makes no sense without them.
SURE, IN_OTHER_CASE, IN_PART, RELATED = range(4)

_KINDRED = pairs("kindred")
_ARTICLES = ("the", "a", "an")


class Mention(NamedTuple):
    start: int
    end: int
    items: tuple[Item, ...]  # those that it can be
    doubt: int = SURE
    is_firm: bool = False  # its words can be nothing else
    # If it is picked out as "the oldest" is: what it may be compared by, and how near the end.
    ways: tuple[Measure, ...] = ()
    rank: int = 1


def _joined(tokens: Sequence[Token]) -> str:
    return "".join(token.key for token in tokens)


class Lookup:
    def __init__(self, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.longest = 1
        self._exact: dict[str, list[Item]] = defaultdict(list)
        self._plural: dict[str, list[Item]] = defaultdict(list)
        self._counted: dict[tuple[str, str], list[Item]] = defaultdict(list)
        self._dates: dict[tuple[int | None, int, int | None], list[Item]] = defaultdict(list)
        self._parts: dict[str, list[Item]] = defaultdict(list)
        self._relatives: dict[str, list[Item]] = {}
        self._words: dict[Item, list[Token]] = {}
        for category, own in enumerate(puzzle.categories):
            scale = scale_of(own)
            for item in puzzle.items_of(category):
                tokens = tokens_of(puzzle.names[item])
                self.longest = max(self.longest, len(tokens) + 1)
                numbers = [token for token in tokens if token.kind in ("number", "time")]
                if scale and scale.kind != "date" and numbers:
                    self._counted[numbers[0].kind, numbers[0].key].append(item)
                    if tokens[0].key == "number":
                        self._words[item] = [*tokens]
                        self._exact[_joined(tokens)].append(item)
                    continue
                self._add_name(item, tokens)
        self._headings = set().union(*(content_roots(each.name) for each in puzzle.categories))

    def _add_name(self, item: Item, tokens: tuple[Token, ...]) -> None:
        self._words[item] = words = [token for token in tokens if token.kind != "mark"]
        # Whoever has a boat is not the one who "does not own a boat".
        is_denial = any(word.text in ("not", "never") for word in words)
        for key in {singular(word.key) for word in words} if words[1:] and not is_denial else ():
            self._parts[key].append(item)
        if parts := date_parts(words):
            self._dates[parts].append(item)
        bare = words[1:] if len(words) > 1 and words[0].key in _ARTICLES else words
        for key in filter(None, {_joined(tokens).rstrip("."), _joined(words), _joined(bare)}):
            self._exact[key].append(item)
            self._plural[singular(key)].append(item)

    def named(self, span: Sequence[Token]) -> list[Item]:
        if span[0].kind == "mark" or span[-1].kind == "mark":
            return []
        if self._dates and 1 < len(span) < 5 and span[0].key not in ("the", "of"):
            parts = date_parts(span) if span[-1].key not in ("the", "of") else None
            if parts in self._dates:
                return self._dates[parts]
        key = _joined(span)
        items = self._exact.get(key) or self._plural.get(singular(key), [])
        if key in FUNCTION_WORDS:
            items = self._exact.get(key, [])
        if len(span) == 1 and span[0].kind == "number":
            is_ordinal = span[0].form == "ordinal"
            items = [i for i in items if (self._words[i][-1].form == "ordinal") == is_ordinal]
        # "to by" is not Toby.
        if (
            items
            and any(token.key in FUNCTION_WORDS for token in span)
            and any(t.spaced for t in span[1:])
        ):
            items = [item for item in items if len(self._words[item]) > 1]
        return list(dict.fromkeys(items))

    def is_capitalised(self, item: Item) -> bool:
        return self.puzzle.names[item][0].isupper()

    def counted(self, token: Token, after: str = "") -> list[Item]:
        """The items of scales that have this number, and suit the word that comes after it."""
        items = self._counted.get((token.kind, token.key), [])
        if token.kind == "time" and not items:
            # One of the two may lack its am or pm.
            items = self._counted.get(("time", f"{(token.value + 720) % 1440}:"), [])
            items = [
                i for i in items if not (token.form and tokens_of(self.puzzle.names[i])[0].form)
            ]
        items = [item for item in items if self._suits(item, token, after)]
        kinds = {item: self.kind_of(item) for item in items}
        if token.form in ("money", "ordinal") and token.form in kinds.values():
            return [item for item in items if kinds[item] == token.form]
        return items

    def _suits(self, item: Item, token: Token, after: str) -> bool:
        """Two years are not £2, and neither is second."""
        scale = scale_of(self.puzzle.categories[self.puzzle.category_of(item)])
        if not scale or scale.kind in ("time", "year"):
            return True
        if token.form in ("money", "ordinal"):
            return {token.form, scale.kind} != {"money", "ordinal"}
        if after in UNITS and after not in scale.label:
            return scale.kind != "ordinal" and bool(amounts_on(scale, token.value, after))
        return not (scale.kind == "money" and token.form == "spelled" and after not in scale.label)

    def kind_of(self, item: Item) -> str:
        scale = scale_of(self.puzzle.categories[self.puzzle.category_of(item)])
        return scale.kind if scale else ""

    def in_part(self, token: Token) -> list[Item]:
        """The items that have this among their words."""
        is_small = (
            token.key in FUNCTION_WORDS | {"old"}
            and token.text != "Old"
            and token.text not in ("May", "Will")
        )
        if is_small or root(token.key) in self._headings:
            return []
        return self._parts.get(singular(token.key), [])

    def related(self, token: Token) -> list[Item]:
        if token.kind != "word" or token.key in FUNCTION_WORDS or root(token.key) in self._headings:
            return []
        if token.key not in self._relatives:
            self._relatives[token.key] = list(self._related(token.key))
        return self._relatives[token.key]

    def _related(self, key: str) -> Iterator[Item]:
        # To come is nothing to do with a comet.
        is_known = verb_of(key) or key in classes()["person"] or key in classes()["UNIT"]
        for item, words in self._words.items():
            if len(words) == 1 and words[0].kind == "word":
                own = words[0].key
                shared = sum(takewhile(bool, map(eq, own, key)))
                if (
                    root(own) == root(key)
                    or _KINDRED.get(own, own) == _KINDRED.get(singular(key), _KINDRED.get(key))
                    or (key.endswith("ist") and own.rstrip("aeiouy") == key[:-3])
                    or (shared == min(len(own), len(key)) >= 3 and not is_known)
                    or shared >= max(5, min(len(own), len(key)) - 1)
                ):
                    yield item
