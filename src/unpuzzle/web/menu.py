"""What the site offers, as its front page and its menus list it."""

from typing import NamedTuple

from unpuzzle.operations import with_pages
from unpuzzle.operations.declaration import Page


class Section(NamedTuple):
    name: str
    heading: str  # on the front page; none, to share the one before
    pages: list[Page]

    @property
    def path(self) -> str:
        return self.pages[0].path


# By the puzzle that a person has in front of them.
_HEADINGS = {
    "Clues": "Crosswords and their clues",
    "Anagrams": "",
    "Crosswords": "",
    "Letters": "Jumbles, wheels and other letter puzzles",
    "Codes": "Codewords and cryptograms",
    "Logic": "Logic puzzles",
    "Games": "Games",
    "Dictionaries": "Your words",
    "Extras": "Curiosities",
}
WORKSHOP = Page(
    "Workshop", "/workshop", "Build an anagram by hand, a word at a time.", "Anagrams", "Start",
    first_results=40,
)  # fmt: skip
LOGIC_SOLVER = Page(
    "Logic solver", "/logic/solver", "Paste or write one; get it solved and explained.", "Logic",
    first_results=2,
)  # fmt: skip
# The pages that are more than one operation's form.
_OTHER_PAGES = (
    WORKSHOP,
    Page("Crosswords", "/crosswords", "Solve the Guardian’s, or one from a file.",
         "Crosswords"),
    Page("Logic puzzles", "/logic", "Play a grid, a row of houses or a scrambled list.", "Logic"),
    LOGIC_SOLVER,
    Page("Cryptoquote", "/play/cryptoquote", "Crack a coded saying, or set one for a friend.",
         "Games"),
    Page("Jumble", "/play/jumble", "Unscramble a word.", "Games"),
    Page("Whole Jumble", "/play/whole-jumble", "Four words, whose circles finish a caption.",
         "Games"),
    Page("Word Wheel", "/play/wheel", "Make words that use the centre letter.", "Games"),
    Page("Codewords", "/play/codeword", "Work out which letter each number stands for.", "Games"),
    Page("Scrambled Pie", "/play/pie", "One letter completes all four slices.", "Games"),
    Page("Word ladder", "/play/ladder", "Climb from word to word, against par.", "Games"),
    Page("WordFinder", "/play/wordfinder", "Trace words, and then see what you missed.", "Games"),
    Page("Dictionaries", "/dictionaries", "Bring your own word lists, and add or hide words.",
         "Dictionaries"),
    Page("Backup", "/backup", "Save your lists and progress in one file, or bring them back.",
         "Dictionaries"),
)  # fmt: skip
_ALL = (*(each.page for each in with_pages() if each.page), *_OTHER_PAGES)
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
