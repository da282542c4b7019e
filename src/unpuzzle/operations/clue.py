"""`clue`."""

from unpuzzle.operations.anagram import LENGTHS, PATTERN
from unpuzzle.operations.declaration import Operation, Option, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.anagram_clue.solver import Hint, solve_clue
from unpuzzle.puzzles.anagram_clue.verdict import Answer


def _remark(result: Answer | Hint) -> str | None:
    return f'from "{result.fodder}"' if isinstance(result, Answer) else None


HINT = Option(
    "hint",
    "say only: 1 whether it looks like an anagram, 2 the fodder too, 3 the first letter too",
    int,
)
_TEXT = argument("text", "the clue, as it is printed or pasted")
_OPTIONS = (_TEXT, HINT, LENGTHS, PATTERN, *search_options())
CLUE = Operation("clue", solve_clue, _OPTIONS, (Answer, Hint), remark=_remark)
OPERATIONS = [CLUE]
