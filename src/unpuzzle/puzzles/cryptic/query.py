"""A cryptic clue and what is known of its answer, checked and folded."""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import NamedTuple

from unpuzzle.core.errors import InputError, plural, quoted
from unpuzzle.lexicon.folding import PLAIN
from unpuzzle.puzzles.anagram.query import read_pattern
from unpuzzle.puzzles.cryptic.explain.pieces import Piece
from unpuzzle.puzzles.cryptic.grammar.clue import LONGEST_ANSWER, MOST_TOKENS, Clue
from unpuzzle.puzzles.enumeration import Enumeration, chosen_enumeration
from unpuzzle.puzzles.given import (
    dashes_as_unknown,
    has_stray_dashes,
    known_letters,
    read_letters,
    require_short,
)
from unpuzzle.puzzles.pasted_clue.labels import only_refers
from unpuzzle.puzzles.pasted_clue.reader import Pasted, Wording, read_pasted

DIRECTIONS = ("across", "down")
NO_LENGTHS = "the clue has no enumeration, so all likely lengths were tried; `lengths` would help"


class Query(NamedTuple):
    clue: Clue
    enumeration: Enumeration  # it has 0 words, or 0 letters, if their number is not known
    pattern: str  # as long as the answer, or empty
    direction: str | None
    answer: str  # or empty
    wordings: tuple[Wording, ...] = ()  # `clue` is the first

    def worded(self, wording: Wording) -> "Query":
        clue = Clue(wording.words.text)
        return self._replace(clue=clue, direction=wording.direction, wordings=(wording,))

    def placed(self, pieces: Iterable[Piece]) -> tuple[Piece, ...]:
        """The pieces, with their starts counted in the text as it was given."""
        places = self.wordings[0].words.places
        return tuple(
            each._replace(start=places[min(each.start, len(places) - 1)]) for each in pieces
        )


def checked_paste(text: str, *, is_sized: bool) -> tuple[Pasted, list[str]]:
    """A pasted clue that has words to solve, and any notes."""
    require_short("clue", text)
    pasted = read_pasted(text, is_sized=is_sized)
    if only_refers(pasted.words):
        raise InputError(f"{quoted(pasted.words)} is no clue: it only says where to find one")
    wordings = tuple(each for each in pasted.wordings if len(Clue(each.words.text)))
    if not wordings:
        raise InputError(f"there are no words in the clue {quoted(text)}")
    cut = f"the clue has over {MOST_TOKENS} words, so only those at its ends were read"
    notes = [*pasted.notes, *[cut] * Clue(wordings[0].words.text).is_cut]
    return pasted._replace(wordings=wordings), notes


def read_clue(text: str) -> tuple[Clue, Enumeration | None, list[str]]:
    """The clue in its likeliest wording, its enumeration, and any notes."""
    pasted, notes = checked_paste(text, is_sized=True)
    return Clue(pasted.words), pasted.enumeration, notes


def read_shape(
    text: str, lengths: str | int | Sequence[int] | None, pattern: str | None, answer: str = ""
) -> tuple[Pasted, Enumeration, str | None, list[str]]:
    """The pasted clue, its answer's shape and pattern, and any notes. Options overrule the text."""
    pattern = pattern if pattern and pattern.strip() else None
    is_sized = bool(answer or pattern or (lengths is not None and str(lengths).strip()))
    pasted, notes = checked_paste(text, is_sized=is_sized)
    if pattern and pasted.pattern:
        notes.append("took the known letters from `pattern`, though the clue ends with some")
    pattern = pattern or pasted.pattern
    if (shape := chosen_enumeration(lengths, pasted.enumeration, notes)) is None:
        squares = dashes_as_unknown(pattern) if has_stray_dashes(pattern) else pattern
        shape = Enumeration(len(answer or known_letters(squares, PLAIN)), pasted.word_count)
    return pasted, shape, pattern, notes


def read_query(
    text: str,
    answer: str | None,
    lengths: str | int | Sequence[int] | None,
    pattern: str | None,
    direction: str | None,
) -> tuple[Query, list[str]]:
    if direction and direction.lower() not in DIRECTIONS:
        raise InputError(f"the direction must be across or down, not {quoted(direction)}")
    letters = read_letters("answer", answer, PLAIN) if answer and answer.strip() else ""
    if not letters.isascii():
        raise InputError(f"the answer {quoted(answer or '')} has letters that English lacks")
    pasted, shape, pattern, notes = read_shape(text, lengths, pattern, letters)
    if not shape.letters:
        notes.append(NO_LENGTHS)
    if shape.letters > LONGEST_ANSWER:
        raise InputError(
            f"the answer has {shape.letters:,} letters; the limit is {LONGEST_ANSWER}, "
            "though the anagram solver takes longer ones"
        )
    known = read_pattern(pattern, shape.letters, PLAIN, notes)
    if not known.isascii():
        raise InputError(f"the pattern {quoted(pattern or '')} has letters that English lacks")
    given = _fitted(answer or "", letters, shape, known) if letters else ""
    wordings = tuple(
        each._replace(direction=direction.lower()) if direction else each
        for each in pasted.wordings
    )
    return Query(Clue(pasted.words), shape, known, wordings[0].direction, given, wordings), notes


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
