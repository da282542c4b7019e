"""Dresses a generated puzzle in a theme: its categories, its story, and its clues' English."""

import re
from dataclasses import replace
from random import Random

from unpuzzle.puzzles.logic.english.wording import Wording, as_sentence
from unpuzzle.puzzles.logic.formats.layout_writer import category_line, clue_lines
from unpuzzle.puzzles.logic.generate.themes import (
    COMMON_TRAITS,
    NAMES,
    SCALES,
    THEMES,
    Theme,
    Trait,
)
from unpuzzle.puzzles.logic.model.puzzle import Clue, Compare, Different, Fact, Item, Puzzle, Same
from unpuzzle.puzzles.logic.model.sheet import Category, Kind, Written
from unpuzzle.puzzles.logic.words.numbers import CARDINALS, in_figures

_SETTINGS: dict[Kind, str] = {
    "grid": "No two have anything in common. Who goes with what?",
    "houses": "They live in a row of houses, numbered from left to right, and no two have "
    "anything in common. Who lives where?",
    "one-correct": "Their list has been muddled, so that exactly one item in each column is in its "
    "right row. Can you put it right?",
    "list": "They are on a list, from top to bottom. What is its order?",
}


class Stage(Wording):
    def __init__(self, kind: Kind, rows: int, categories: int, chance: Random) -> None:
        self.theme: Theme = chance.choice(THEMES)
        scales = chance.sample(SCALES, 1 + (categories > 4)) if kind == "grid" else []
        own = [trait for trait in self.theme.traits if len(trait.items) >= rows]
        others = [*chance.sample(own, len(own)), *chance.sample(COMMON_TRAITS, len(COMMON_TRAITS))]
        traits = [*scales[:1], NAMES, *others[: categories - 1 - len(scales)], *scales[1:]]

        def items(trait: Trait) -> tuple[str, ...]:
            if trait.step:
                start = chance.randrange(len(trait.items) - rows + 1)
                return trait.items[start : start + rows]
            chosen = chance.sample(trait.items, rows)
            return tuple(chosen if kind == "one-correct" else sorted(chosen))

        story = f"{CARDINALS[rows - 1].capitalize()} {self.theme.story}. {_SETTINGS[kind]}"
        listed = tuple(Category(trait.name, items(trait)) for trait in traits)
        super().__init__(Puzzle(kind, listed, (), self.theme.title, story))
        self._traits = dict(enumerate(traits, self.puzzle.has_places))
        self.scales = [number for number, trait in self._traits.items() if trait.step]

    def _trait(self, item: Item) -> Trait | None:
        return self._traits.get(self.puzzle.category_of(item))

    def noun(self, item: Item) -> str:
        if self._trait(item) in (None, NAMES):
            return self.puzzle.names[item] if not self.is_place(item) else super().noun(item)
        return f"the {self.theme.person} who {self.predicate(item)}"

    def predicate(self, item: Item, true: bool = True) -> str:
        if trait := self._trait(item):
            return _conjugated(trait.phrase, true).format(self.puzzle.names[item])
        return self._living(super().predicate(item, true))

    def _living(self, text: str) -> str:
        if self.puzzle.kind != "houses":
            return text
        return re.sub("^is", "lives", re.sub("^is not", "does not live", text))

    def comparison(self, atom: Compare) -> str:
        if not (trait := self._traits.get(atom.scale)):
            return self._living(super().comparison(atom))
        amount = trait.amount.format(in_figures(atom.amount)) if atom.amount else ""
        return _conjugated(trait.less if atom.way == "less" else trait.more, atom.true).format(
            amount
        )

    def rank(self, item: Item) -> int:
        return -1 if self._trait(item) is NAMES else super().rank(item)

    def _sentence(self, facts: tuple[Fact, ...]) -> str:
        match facts:
            case [Same(one, item, False), Same(other, _, False), Different()]:
                return f"neither {self.noun(one)} nor {self.noun(other)} {self.predicate(item)}"
            case [Different(items)]:
                return f"{self.nouns(items)} are {CARDINALS[len(items) - 1]} different people"
            case [Compare(one, other, "either", _, amount)] if (
                amount and amount > 1 and self.puzzle.kind == "houses"
            ):
                gap = "is one house" if amount == 2 else f"are {CARDINALS[int(amount) - 2]} houses"
                return f"there {gap} between {self.noun(one)} and {self.noun(other)}"
        return self.fact(facts[0])

    def with_clues(self, clues: list[tuple[Fact, ...]]) -> Puzzle:
        worded = (Clue(as_sentence(self._sentence(facts)), facts) for facts in clues)
        return replace(self.puzzle, clues=tuple(worded))


def _conjugated(phrase: str, true: bool) -> str:
    verb, _, rest = phrase.partition(" ")
    if verb == "be":
        return f"is {'' if true else 'not '}{rest}"
    stem = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(ch|sh|s|x)$", r"\1e", verb))
    return f"{stem}s {rest}" if true else f"does not {phrase}"


def as_printed(puzzle: Puzzle) -> str:
    from textwrap import fill

    if puzzle.kind == "one-correct":
        columns = [(category.name, *category.items) for category in puzzle.listed]
        padded = [[cell.ljust(max(map(len, column)) + 3) for cell in column] for column in columns]
        categories = ["".join(row).rstrip() for row in zip(*padded, strict=True)]
    else:
        categories = list(map(category_line, puzzle.listed))
    clues = clue_lines(tuple(Written(clue.text) for clue in puzzle.clues))
    story = fill(puzzle.story, 78, break_on_hyphens=False)
    return "\n".join([puzzle.title, "", story, "", *categories, "", *clues])
