"""A cryptic clue and what is known of its answer, checked and folded."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.puzzles.anagram.query import read_pattern
from unpuzzle.puzzles.cryptic.grammar.clue import LONGEST_ANSWER, MOST_TOKENS, Clue
from unpuzzle.puzzles.enumeration import Enumeration, chosen_enumeration, split_clue
from unpuzzle.puzzles.given import (
    dashes_as_unknown,
    has_stray_dashes,
    known_letters,
    read_letters,
    require_short,
)

DIRECTIONS = ("across", "down")


class Query(NamedTuple):
    clue: Clue
    enumeration: Enumeration  # it has 0 words if only a pattern gives the length
    pattern: str  # as long as the answer, or empty
    direction: str | None
    answer: str  # or empty


def read_clue(text: str) -> tuple[Clue, Enumeration | None, list[str]]:
    """The clue, its enumeration, and any notes."""
    require_short("clue", text)
    words, enumeration = split_clue(text)
    clue = Clue(words)
    if not len(clue):
        raise InputError(f"there are no words in the clue {quoted(text)}")
    cut = f"the clue has over {MOST_TOKENS} words, so only those at its ends were read"
    return clue, enumeration, [cut] * clue.is_cut


def read_query(
    text: str,
    answer: str | None,
    lengths: str | int | Sequence[int] | None,
    pattern: str | None,
    direction: str | None,
) -> tuple[Query, list[str]]:
    clue, shape, notes = read_clue(text)
    if direction and direction.lower() not in DIRECTIONS:
        raise InputError(f"the direction must be across or down, not {quoted(direction)}")
    shape = chosen_enumeration(lengths, shape, notes)
    letters = read_letters("answer", answer, PLAIN) if answer and answer.strip() else ""
    if not letters.isascii():
        raise InputError(f"the answer {quoted(answer or '')} has letters that English lacks")
    if shape is None:
        squares = dashes_as_unknown(pattern) if pattern and has_stray_dashes(pattern) else pattern
        shape = Enumeration(len(letters or known_letters(squares or "", PLAIN)), 0)
    if not shape.letters:
        raise InputError(
            f"the clue {quoted(text)} has no enumeration: end it with one, such as (8)"
        )
    if shape.letters > LONGEST_ANSWER:
        raise InputError(
            f"the answer has {shape.letters:,} letters; the limit is {LONGEST_ANSWER}, "
            "though the anagram solver takes longer ones"
        )
    known = read_pattern(pattern, shape.letters, PLAIN, notes)
    if not known.isascii():
        raise InputError(f"the pattern {quoted(pattern or '')} has letters that English lacks")
    given = _fitted(answer or "", letters, shape, known) if letters else ""
    return Query(clue, shape, known, direction.lower() if direction else None, given), notes


def _fitted(answer: str, letters: str, shape: Enumeration, known: str) -> str:
    """An answer that was typed without any breaks is given the enumeration's."""
    if len(letters) != shape.letters:
        raise InputError(
            f"the answer {quoted(answer)} has {plural(len(letters), 'letter')}, "
            f"but the lengths {shape} need {shape.letters}"
        )
    if any(wanted not in ("?", letter) for wanted, letter in zip(known, letters, strict=False)):
        raise InputError(f"the answer {quoted(answer)} does not fit the pattern")
    if len(shape.lengths) < 2 or len(PLAIN.words_of(answer)) > 1:
        return " ".join(answer.split())
    edges = accumulate(shape.lengths, initial=0)
    return joined_as(shape, [letters[start:end] for start, end in pairwise(edges)])


def joined_as(shape: Enumeration, words: list[str]) -> str:
    return "".join(word + joint for word, joint in zip(words, [*shape.breaks, ""], strict=True))
