"""`ladder`."""

from unpuzzle.operations.declaration import ONE_WORD, Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.ladder import DEFAULT_LADDERS, Ladder, ladder

_OPTIONS = (
    argument("start", "the first word", ONE_WORD,
             metavar="FROM", label="From", example="dirt", size="large"),
    argument("end", "the last word", ONE_WORD,
             metavar="TO", label="To", example="gold", size="large"),
    Option("avoid", "use no such rung", list, metavar="WORD", label="Words to avoid", size="grow"),
    Option("add_drop", "a step may add or drop a letter", bool,
           label="Allow adding and dropping letters"),
    *search_options("game", DEFAULT_LADDERS),
)  # fmt: skip
_SUMMARY = "Get from one word to another, a letter at a time."
_PAGE = Page("Ladder", "/ladder", _SUMMARY, first_results=DEFAULT_LADDERS)
OPERATIONS = [Operation("ladder", ladder, _OPTIONS, (Ladder,), _PAGE)]
