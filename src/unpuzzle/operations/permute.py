"""`permute`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import ALL, LIMIT, TIME_LIMIT
from unpuzzle.puzzles.permute import DEFAULT_METHOD, METHODS, Arrangement, permute

_OPTIONS = (
    argument("letters", "the letters to arrange", label="Letters", example="dad"),
    Option("method", "sets the order of the results", default=DEFAULT_METHOD,
           choices={name: name.capitalize() for name in METHODS}, label="Method"),
    Option("subsets", "arrange every selection of them", bool, label="Subsets too"),
    *(LIMIT, ALL, TIME_LIMIT),
)  # fmt: skip
_SUMMARY = "List every arrangement, and see how it is done."
_PAGE = Page("Permute", "/permute", _SUMMARY, "Extras", verb="List", first_results=40)
OPERATIONS = [Operation("permute", permute, _OPTIONS, (Arrangement,), _PAGE)]
