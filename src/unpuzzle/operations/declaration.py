"""The values in which a tool is declared."""

from collections.abc import Callable, Mapping

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.core.quick_typing import Any, NamedTuple
from unpuzzle.core.results import Results, none_in_time

# How the command takes an option.
FLAG = "flag"
ONE_WORD = "one word"
WORDS = "words"  # all that are left, or standard input for -
LONG_TEXT = "long text"  # the same, or --file, with its line breaks
FILE = "file"  # the command names a file, where the site is sent its text
SMALL_FILE = "small file"  # the same, but its text may fit in an address


class Option(NamedTuple):
    name: str  # the function's keyword, the name in a query, and the flag
    help: str
    kind: type = str  # or int, float, bool, or list for one that may be repeated
    default: object = None  # as in the function's signature
    choices: Mapping[str, str] = {}  # each with its words on a page
    bounds: tuple[int, int | None] | None = (1, None)  # of a number; the function checks them
    required: bool = False
    # On the command line:
    given_as: str = FLAG
    metavar: str | None = None
    command_only: bool = False
    # On a page, where only an option with a label has a field:
    label: str = ""
    example: str = ""
    size: str = ""  # classes in site.css
    rare: bool = False  # under "More options"


class Page(NamedTuple):
    """Its place in the menus, and how its form starts."""

    name: str
    path: str
    summary: str
    section: str = "Letters"
    verb: str = "Find"
    first_results: int = 8
    # The fields that are about one puzzle alone, and are emptied when the first option has another.
    particulars: str = ""


class Operation(NamedTuple):
    name: str  # the tool's, and then any action's: "rack", "logic solve"
    function: Callable[..., Results[Any]]
    options: tuple[Option, ...]
    results: tuple[type, ...] = ()  # the named tuples that it gives; with none, it has no route
    page: Page | None = None
    remark: Callable[[Any], object] | None = None  # on a result, for a terminal's second column
    summary: str = ""  # of an action

    def run(self, given: Mapping[str, Any], budget: Budget) -> Results[Any]:
        """What is not given is left to the function's own default."""
        names = [option.name for option in self.options]
        keywords = {name: given[name] for name in names if given.get(name) is not None}
        if keywords.pop("all", False):
            keywords["limit"] = None
        if "time_limit" in names:
            keywords["budget"] = budget
        try:
            return self.function(**keywords)
        except OutOfTime:
            return none_in_time()


def argument(name: str, meaning: str, given_as: str = WORDS, **more: Any) -> Option:
    """An option that must be given, and that the command takes without a flag."""
    usual: dict[str, Any] = {"required": True, "size": "grow large"}
    return Option(name, meaning, given_as=given_as, **usual | more)
