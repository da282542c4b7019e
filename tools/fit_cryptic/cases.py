"""The solved clues, and the folds that they are dealt into."""

from pathlib import Path
from typing import NamedTuple

from tools.fit_weights.cases import read_cases
from unpuzzle.lexicon.folding import words_of
from unpuzzle.puzzles.cryptic.grammar.clue import LONGEST_ANSWER, Clue
from unpuzzle.puzzles.enumeration import Enumeration, split_clue

FOLDS = 8
# The weights and the ranker are fitted on this fold, with tables and vectors that have not seen it.
RANKING_FOLD = FOLDS - 1


class Case(NamedTuple):
    clue: Clue
    enumeration: Enumeration
    answer: str  # folded words between spaces
    direction: str
    fold: int

    @property
    def letters(self) -> str:
        return self.answer.replace(" ", "")


def solved_clues(path: Path) -> list[Case]:
    """Those that the solver could take. A puzzle's clues stay in one fold."""
    cases = []
    for row in read_cases(path):
        text, enumeration = split_clue(row["clue"])
        clue, words = Clue(text), words_of(row["answer"])
        letters = "".join(words)
        if (
            enumeration
            and len(clue)
            and not clue.is_cut
            and letters.isascii()
            and enumeration.letters == len(letters) <= LONGEST_ANSWER
        ):
            fold = row["puzzle"] % FOLDS
            cases.append(Case(clue, enumeration, " ".join(words), row["direction"], fold))
    return cases
