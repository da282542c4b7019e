"""`related`."""

from unpuzzle.operations.declaration import Operation, Page, argument
from unpuzzle.operations.shared_options import ALL, LIMIT
from unpuzzle.puzzles.related import Related, related

_WORD = argument("word", "a word or a phrase", label="Word or phrase", example="esurient")
_OPTIONS = (_WORD, LIMIT, ALL._replace(help="every result", label="List all"))
_SUMMARY = "Find a word’s synonyms, and what sounds like it."
_PAGE = Page("Related", "/related", _SUMMARY, "Clues", first_results=40)
OPERATIONS = [Operation("related", related, _OPTIONS, (Related,), _PAGE, lambda x: x.relation)]
