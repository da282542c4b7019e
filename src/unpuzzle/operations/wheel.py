"""`wheel`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.wheel import DEFAULT_MIN_LENGTH, Tally, WheelWord, wheel

_OPTIONS = (
    argument("letters", "all the letters; or just the ring, if the centre is named",
             label="All the letters", example="chocolate"),
    Option("centre", "the letter that every word uses; by default the one capital, or the first",
           metavar="L", label="Centre", example="h", size="narrow large"),
    Option("min_length", "the fewest letters in a word", int, DEFAULT_MIN_LENGTH,
           label="Shortest word"),
    Option("reuse", "a letter may be used again, as in the bee", bool,
           label="Letters may be used again"),
    Option("no_plurals", "leave out the plurals and verbs that end in s", bool, label="No plurals"),
    Option("hint", "only count the words: 1 by length, 2 by first letter too", int),
    *search_options("game"),
)  # fmt: skip
_SUMMARY = "Find the words in a Word Wheel, a Target or a bee."
_PAGE = Page("Wheel", "/wheel", _SUMMARY, first_results=1000, particulars="centre")
WHEEL = Operation("wheel", wheel, _OPTIONS, (WheelWord, Tally), _PAGE)
OPERATIONS = [WHEEL]
