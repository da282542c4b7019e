"""`anagram`."""

from unpuzzle.operations.declaration import Operation, Option, Page, argument
from unpuzzle.operations.shared_options import search_options
from unpuzzle.puzzles.anagram.query import DEFAULT_MAX_WORDS
from unpuzzle.puzzles.anagram.records import Anagram, NextWord
from unpuzzle.puzzles.anagram.solver import anagrams

LENGTHS = Option("lengths", "the enumeration, as a setter types it", metavar="8,7", label="Lengths")
PATTERN = Option(
    "pattern", "the answer's known letters, with ? _ or . for each other",
    metavar="P", label="Known letters", example="?a??e",
)  # fmt: skip
_OPTIONS = (
    argument("letters", "the fodder, with _ or ? for an unknown letter"),
    Option("drop", "take these out of the fodder", metavar="LETTERS", label="Drop letters"),
    LENGTHS,
    PATTERN,
    Option("clue", "favour answers, or next words, related in meaning to this", metavar="TEXT"),
    Option("include", "a word that every result has, taken out of the fodder", list,
           metavar="WORD", label="Words to include", size="grow", rare=True),
    Option("exclude", "a word that no result has", list,
           metavar="WORD", label="Words to exclude", size="grow", rare=True),
    Option("max_words", f"the most words (default {DEFAULT_MAX_WORDS}, or as the lengths say)", int,
           label="Most words", example=str(DEFAULT_MAX_WORDS), rare=True),
    Option("min_length", "the fewest letters in a word", int, label="Shortest word", rare=True),
    Option("max_length", "the most letters in a word", int, label="Longest word", rare=True),
    Option("count", "count the anagrams, and list none", bool, label="Only count them", rare=True),
    Option("next", "list the words that could join the included ones, and what each leaves", bool),
    *search_options(),
)  # fmt: skip
_SUMMARY = "Paste a clue, pick its fodder, and get a hint or the answer."
_PAGE = Page("Anagrams", "/anagrams", _SUMMARY, section="Anagrams")
ANAGRAM = Operation("anagram", anagrams, _OPTIONS, (Anagram, NextWord), _PAGE)
OPERATIONS = [ANAGRAM]
