"""`cryptic`."""

from unpuzzle.operations.anagram import LENGTHS, PATTERN
from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.cryptic.explain.hints import CrypticHint
from unpuzzle.puzzles.cryptic.solver import Solution, solve_cryptic

_OPTIONS = (
    argument("clue", "the clue, as it is printed or pasted",
             label="Clue", example="Sailor to obtain goal (6)"),
    LENGTHS,
    PATTERN,
    Option("direction", 'the way that the answer runs, since "up" reverses only a down one',
           choices={"across": "Across", "down": "Down"}, label="Direction", example="Either"),
    Option("answer", "explain this answer, whether or not it is listed",
           metavar="WORD", label="Answer to explain"),
    Option("hint", "say only: 1 where the definition is, 2 the devices too, 3 the words that give "
           "letters too, 4 the first letter too", int),
    *search_options(),
)  # fmt: skip
_SUMMARY = "Get a hint, the answer or an explanation for any kind of clue."
_PAGE = Page(
    "Clue solver", "/cryptic", _SUMMARY, "Clues", particulars="lengths pattern direction answer"
)
OPERATIONS = [Operation("cryptic", solve_cryptic, _OPTIONS, (Solution, CrypticHint), _PAGE)]
