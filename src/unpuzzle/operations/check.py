"""`check`."""

from unpuzzle.operations.declaration import Operation, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.spelling import Spelling, check

_WORD = argument("word", "a word or a phrase", label="Word or phrase", example="recieve")
_PAGE = Page(
    "Check", "/check", "See whether a word is listed, and how it is spelled.", "Clues", "Check"
)
OPERATIONS = [Operation("check", check, (_WORD, *search_options()), (Spelling,), _PAGE)]
