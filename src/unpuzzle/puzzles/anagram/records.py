"""The two kinds of result that `anagrams` gives."""

from unpuzzle.core.quick_typing import NamedTuple


class Anagram(NamedTuple):
    text: str
    listed: bool  # whether the whole answer is an entry in the dictionary


class NextWord(NamedTuple):
    text: str
    left: str  # the letters, in alphabetical order
    completion: str  # one way to use them
