"""`boggle`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.boggle.solver import DEFAULT_MIN_LENGTH, Traced, boggle

_OPTIONS = (
    argument("rows", "letters (TEAM), or tiles between commas (Qu,I,T,E)",
             kind=list, metavar="ROW", label="Rows", example="team sirn olep dcat"),
    Option("min_length", "the fewest letters in a word", int, DEFAULT_MIN_LENGTH,
           label="Shortest word"),
    *search_options("game"),
)  # fmt: skip
_PAGE = Page("Boggle", "/boggle", "Find every word on a board, and its path.", first_results=200)
OPERATIONS = [Operation("boggle", boggle, _OPTIONS, (Traced,), _PAGE, lambda word: word.score)]
