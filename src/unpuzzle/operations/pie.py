"""`pie`."""

from unpuzzle.operations.declaration import Operation, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.pie import Solution, pie

_GROUPS = argument(
    "groups", "the letters of one slice of the pie",
    kind=list, metavar="GROUP", label="Slices", example="suoh lbat nrago zulpz",
)  # fmt: skip
_PAGE = Page("Pie", "/pie", "Find the letter that every slice lacks.", verb="Solve")
OPERATIONS = [Operation("pie", pie, (_GROUPS, *search_options()), (Solution,), _PAGE)]
