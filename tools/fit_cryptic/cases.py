"""The solved clues, and the folds that they are dealt into."""

from itertools import accumulate, pairwise
from typing import NamedTuple

from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.cryptic.grammar.clue import LONGEST_ANSWER, Clue
from unpuzzle.puzzles.enumeration import Enumeration, split_clue

FOLDS = 8
# The weights and the ranker are fitted on this fold, with tables and vectors that have not seen it.
RANKING_FOLD = FOLDS - 1


class Solved(NamedTuple):
    """A clue as a file gives it, with its enumeration at the end."""

    clue: str
    answer: str
    direction: str | None
    puzzle: int


class Case(NamedTuple):
    clue: Clue
    enumeration: Enumeration
    answer: str  # folded words between spaces
    direction: str | None
    puzzle: int

    @property
    def letters(self) -> str:
        return self.answer.replace(" ", "")

    @property
    def fold(self) -> int:
        return self.puzzle % FOLDS


def cases_among(clues: list[Solved]) -> list[Case]:
    """Those that the solver could take."""
    cases = []
    for each in clues:
        text, enumeration = split_clue(each.clue)
        clue, words = Clue(text), words_of(each.answer)
        letters = "".join(words)
        if (
            enumeration
            and len(clue)
            and not clue.is_cut
            and letters.isascii()
            and enumeration.letters == len(letters) <= LONGEST_ANSWER
        ):
            # A grid has no spaces, so the enumeration must say where they go.
            if len(words) < len(enumeration.lengths):
                ends = accumulate(enumeration.lengths, initial=0)
                words = tuple(letters[start:end] for start, end in pairwise(ends))
            cases.append(Case(clue, enumeration, " ".join(words), each.direction, each.puzzle))
    return cases
