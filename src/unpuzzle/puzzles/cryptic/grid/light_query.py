"""What the clue solver is told of one answer in a crossword."""

from typing import Any, NamedTuple

from unpuzzle.core.results import Results
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.puzzles.cryptic.solver import solve_cryptic
from unpuzzle.puzzles.enumeration import Enumeration, split_clue
from unpuzzle.puzzles.pasted_clue.reader import Printed


class LightQuery(NamedTuple):
    clue: Printed
    direction: str
    size: int
    answer: str = ""  # its letters, if they are known

    @property
    def enumeration(self) -> Enumeration | None:
        """A rebus, or a slip in the file, can leave the clue's own at odds with the grid."""
        shape = split_clue(self.clue)[1]
        return shape if shape and shape.letters == self.size else None

    def solve(self, **options: Any) -> Results[Any]:
        if not (self.enumeration or self.answer):
            # Unlike `lengths`, a pattern allows for a phrase, which an American clue never marks.
            options.setdefault("pattern", "?" * self.size)
        is_at_odds = split_clue(self.clue)[1] != self.enumeration
        lengths = self.size if is_at_odds else None
        return solve_cryptic(
            self.clue, lengths=lengths, direction=self.direction, answer=self.answer, **options
        )


def solution_of(crossword: Crossword, lead: int) -> str:
    letters = [crossword.cells[at].solution for at in crossword.answer_cells(lead)]
    return "".join(letters) if all(letters) and not crossword.why_no_solution else ""


def query_for(crossword: Crossword, lead: int, written: str = "") -> LightQuery:
    """What is `written` stands in for a solution that the puzzle lacks."""
    light, answer = crossword.lights[lead], letters_of(solution_of(crossword, lead) or written)
    size = len(answer) or len(crossword.answer_cells(lead))
    return LightQuery(Printed(light.text), light.direction, size, answer)
