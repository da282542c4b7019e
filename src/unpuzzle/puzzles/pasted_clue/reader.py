"""Reads a pasted clue into its words, and all else that it says about the answer."""

import re
from typing import NamedTuple

from unpuzzle.lexicon.folding import composed
from unpuzzle.puzzles.enumeration import Enumeration, split_clue
from unpuzzle.puzzles.pasted_clue.endings import Ending, ending_of
from unpuzzle.puzzles.pasted_clue.excerpt import Excerpt
from unpuzzle.puzzles.pasted_clue.labels import SURE, labels_in
from unpuzzle.puzzles.pasted_clue.markup import (
    on_one_line,
    unquoted,
    without_markup,
    without_underscores,
)

_HEADING = re.compile(
    r"(?:(?:cryptic |crossword |today['\u2019]s )*clue:\s+(?-i:(?![a-z]))"
    r"|crossword clue(?: for)?:\s|q\s?:|q\)|(?P<way>across|down)\t)\s*",
    re.I,
)
_LENGTHS_FIRST = re.compile(
    r"(?P<bracketed>\([^()]+\))\s+|(?:an? )?(?P<size>[1-9]\d?)[ -]letters?(?: words? for|:)\s+",
    re.I,
)


class Printed(str):
    """A clue from a puzzle's own file. Nothing was pasted with it, so all its words are its own."""

    __slots__ = ()


class Wording(NamedTuple):
    """One view of which words are the clue's."""

    words: Excerpt
    direction: str | None = None
    odds: float = 1  # beside the other wordings, before the clue is solved
    note: str = ""  # says that it was taken, if there were others


class Pasted(NamedTuple):
    wordings: tuple[Wording, ...]  # the likeliest first
    enumeration: Enumeration | None = None  # it has 0 words if it is only a count of letters
    word_count: int = 0  # from "(2 words)", or 0
    pattern: str = ""
    notes: tuple[str, ...] = ()

    @property
    def words(self) -> str:
        return self.wordings[0].words.text

    @property
    def fullest(self) -> Excerpt:
        """Every wording is a part of this."""
        return max((each.words for each in self.wordings), key=lambda words: len(words.text))


def read_pasted(text: str, *, is_sized: bool = False) -> Pasted:
    """`is_sized` says that the answer's length is known already, so a last number is a word."""
    if isinstance(text, Printed):
        words, shape = split_clue(composed(text))
        return Pasted((Wording(Excerpt.of(words)),), shape)
    clue, direction = unquoted(without_markup(text)), None
    if (heading := _HEADING.match(clue.text)) and clue.text[heading.end() :]:
        clue, direction = unquoted(clue.cut(heading.end())), heading["way"]
    ending = _with_lengths_first(ending_of(clue, is_sized), is_sized)
    wordings = _wordings(ending.words, direction.lower() if direction else ending.direction)
    return Pasted(wordings, ending.enumeration, ending.word_count, ending.pattern, ending.notes)


def _with_lengths_first(ending: Ending, is_sized: bool) -> Ending:
    if ending.enumeration or not (found := _LENGTHS_FIRST.match(ending.words.text)):
        return ending
    words = ending.words.cut(found.end())
    if found["size"]:
        return ending._replace(words=words, enumeration=Enumeration(int(found["size"]), 0))
    if is_sized or ending.pattern or not (shape := split_clue(found["bracketed"])[1]):
        return ending
    note = f"took the first {shape} as the enumeration"
    return ending._replace(words=words, enumeration=shape, notes=(*ending.notes, note))


def _wordings(clue: Excerpt, direction: str | None) -> tuple[Wording, ...]:
    clue = without_underscores(clue)
    labels = labels_in(clue.text)
    if not labels:
        return (Wording(on_one_line(clue), direction),)
    name = "number" if any(map(str.isdigit, labels[0].text)) else "label"
    wordings = [
        Wording(
            on_one_line(clue.cut(label.end)),
            label.direction or direction,
            label.odds,
            f'took "{label.text}" as the clue\'s {name}, and not as part of the clue',
        )
        for label in labels
    ]
    if labels[0].odds == SURE:
        return (wordings[0]._replace(odds=1, note=""),)
    note = f'took "{labels[0].text}" as part of the clue, and not as its {name}'
    wordings.append(Wording(on_one_line(clue), direction, 1, note))
    return tuple(sorted(wordings, key=lambda each: -each.odds))
