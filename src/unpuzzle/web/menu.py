"""What the site offers, as its front page and its menus list it."""

from typing import NamedTuple

from unpuzzle.operations import TOOLS, operations_of
from unpuzzle.operations.declaration import Page


class Section(NamedTuple):
    name: str
    heading: str  # on the front page; none, to share the one before
    pages: list[Page]

    @property
    def path(self) -> str:
        return self.pages[0].path


_HEADINGS = {
    "Clues": "Cryptic crosswords",
    "Anagrams": "",
    "Crosswords": "",
    "Cryptograms": "Codes and logic",
    "Logic": "",
    "Finders": "Word finders",
    "Games": "Games",
    "Dictionaries": "Your words",
}
LOGIC_SOLVER = Page(
    "Logic solver", "/logic/solver", "Paste or write one; get it solved and explained.", "Logic",
    first_results=2,
)  # fmt: skip
# The pages that are more than one operation's form.
_OTHER_PAGES = (
    Page("Crosswords", "/crosswords", "Solve the Guardian’s, or one from a file.",
         "Crosswords"),
    Page("Logic puzzles", "/logic", "Play a grid, a row of houses or a scrambled list.", "Logic"),
    LOGIC_SOLVER,
    Page("Cryptoquote", "/play/cryptoquote", "Crack a coded saying, or set one for a friend.",
         "Games"),
    Page("Jumble", "/play/jumble", "Unscramble a word.", "Games"),
    Page("Scrambled Pie", "/play/pie", "One letter completes all four slices.", "Games"),
    Page("Word ladder", "/play/ladder", "Climb from word to word, against par.", "Games"),
    Page("WordFinder", "/play/wordfinder", "Trace words, and then see what you missed.", "Games"),
    Page("Dictionaries", "/dictionaries", "Bring your own word lists, and add or hide words.",
         "Dictionaries"),
    Page("Backup", "/backup", "Save your lists and progress in one file, or bring them back.",
         "Dictionaries"),
)  # fmt: skip
_ALL = (*(each.page for each in operations_of(*TOOLS) if each.page), *_OTHER_PAGES)
SECTIONS = [
    Section(name, heading, [page for page in _ALL if page.section == name])
    for name, heading in _HEADINGS.items()
]


def section_of(path: str) -> Section | None:
    owners = (each for each in SECTIONS if any(path.startswith(page.path) for page in each.pages))
    return next(owners, None)


def page_above(path: str) -> str:
    """The page from which a form with this address is sent."""
    return max((page.path for page in _ALL if path.startswith(page.path)), key=len, default="/")
