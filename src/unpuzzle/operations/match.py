"""`match`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.familiarity import Word
from unpuzzle.puzzles.pattern.match import match

_OPTIONS = (
    argument("pattern", "letters, with ? _ or . for one unknown and * for any run; also [aeiou] "
             "[!abc] @ # digits, 7-9: for lengths, /anagram, ` for a misprint, and & | ! ( )",
             label="Pattern", example="cr?ssw??d"),
    Option("without", "bar these from the unknown places",
           metavar="LETTERS", label="Not in the gaps", size="narrow"),
    Option("clue", "put first the matches that suit this clue or definition",
           metavar="TEXT", label="Clue or meaning", example="optional", size="grow"),
    Option("regex", "the pattern is a regular expression", bool,
           label="The pattern is a regular expression", rare=True),
    Option("variables", "capitals are variables, as in AA, A;~A and AB;BA;|A|=3", bool,
           label="Capitals are variables", rare=True),
    Option("or_anagram", "if nothing fits, try the letters in any order", bool),
    *search_options(),
)  # fmt: skip
_SUMMARY = "Complete a word from the letters that you have."
_PAGE = Page("Match", "/match", _SUMMARY, "Clues", first_results=40, particulars="clue")
OPERATIONS = [Operation("match", match, _OPTIONS, (Word,), _PAGE)]
