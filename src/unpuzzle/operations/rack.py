"""`rack`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.rack import Play, rack

_OPTIONS = (
    argument("letters", "the tiles; ? is a blank", label="Your tiles", example="retain?"),
    Option("pattern", "the whole word: letters on the board, and ? for each tile",
           metavar="P", label="On the board", example="??q???", size="narrow"),
    *search_options("game"),
)  # fmt: skip
_SUMMARY = "See what your tiles can make, highest score first."
_PAGE = Page("Rack", "/rack", _SUMMARY, particulars="pattern")
OPERATIONS = [Operation("rack", rack, _OPTIONS, (Play,), _PAGE, lambda play: play.score)]
