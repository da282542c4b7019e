"""Keeps answers out of sight in files that people type, where they stray from their places."""

import re
from collections.abc import Container, Iterable, Sequence
from typing import NamedTuple

from unpuzzle.puzzles.crossword.grid import runs
from unpuzzle.puzzles.crossword.model import Cell

_WORD = re.compile(r"[^\W_]+")
# Capitals there are an answer, even if the grid has another or none.
_AFTER_LENGTHS = re.compile(r"\(\d[\d ,-]{0,40}\)(?=\W{1,5}[A-Z][A-Z '-]{1,100}\W{0,5}$)")
_BEFORE_AN_ANSWER = " \t-–—=:|/[({<"
_MOST_WORDS = 12
_MOST_LINES_NAMED = 10


class Line(NamedTuple):
    number: int
    text: str


def answers_in(cells: Sequence[Cell], width: int) -> set[str]:
    return {"".join(cells[at].solution for at in run) for _, run in runs(cells, width)} - {""}


def answer_start(text: str, answers: Container[str]) -> int | None:
    """Where one of these is first written in capitals, as one word or several."""
    words = list(_WORD.finditer(text))
    for at, first in enumerate(words):
        letters = ""
        for word in words[at : at + _MOST_WORDS]:
            if not word[0].isupper():
                break
            letters += word[0]
            if len(letters) > 1 and letters in answers:
                return first.start()
    return None


def without_answer(clue: str, answers: Container[str]) -> str:
    """A clue up to its own answer, if that was written after it with no proper mark between."""
    start = answer_start(clue, answers) or _closing_answer(clue, answers)
    if not start and (found := _AFTER_LENGTHS.search(clue)):
        start = found.end()
    return (clue[:start].rstrip(_BEFORE_AN_ANSWER) or clue) if start else clue


def _closing_answer(clue: str, answers: Container[str]) -> int | None:
    """No clue ends in its own answer, so there it needs no capitals."""
    words = list(_WORD.finditer(clue))[-_MOST_WORDS:]
    for at, first in enumerate(words):
        if "".join(word[0] for word in words[at:]).upper() in answers:
            return first.start()
    return None


def left_out(lines: Iterable[int]) -> list[str]:
    """A note on lines that could not be placed. It never quotes them."""
    numbers = [f"{number:,}" for number in sorted(lines)]
    if len(numbers) > _MOST_LINES_NAMED:
        numbers[_MOST_LINES_NAMED - 1 :] = [f"{len(numbers) - _MOST_LINES_NAMED + 1:,} more"]
    if len(numbers) > 1:
        named = f"lines {', '.join(numbers[:-1])} and {numbers[-1]}"
        return [f"left out {named} of the file, which are not clues and may give answers away"]
    return [
        f"left out line {number} of the file, which is not a clue and may give an answer away"
        for number in numbers
    ]
