"""`decode`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.familiarity import Word
from unpuzzle.puzzles.pattern.decode import decode

_OPTIONS = (
    argument("pattern", "* is one unknown letter, equal digits are equal letters, and letters are "
             "known; or a codeword's numbers, between spaces",
             required=False, label="Or a pattern", example="1*221E", size="grow"),
    Option("distinct", "different symbols are different letters", bool,
           label="Different symbols are different letters"),
    Option("cipher", "the coded word itself, in place of a pattern",
           metavar="WORD", label="Coded word", example="ABCCAD", size="grow"),
    Option("known", "some of the key", list,
           metavar="CODED=PLAIN", label="Known letters", example="D=E", size="narrow"),
    *search_options(),
)  # fmt: skip
_SUMMARY = "Find words by their pattern of repeated letters."
_PAGE = Page("Decode", "/decode", _SUMMARY, "Codes", first_results=40)
OPERATIONS = [Operation("decode", decode, _OPTIONS, (Word,), _PAGE)]
