"""The dictionary's own entries that answer a query."""

from collections.abc import Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.core.quick_typing import NamedTuple
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import Entry
from unpuzzle.puzzles.anagram.query import Query


class Listed(NamedTuple):
    entry: Entry
    words: tuple[str, ...]
    breaks: str  # a space or a hyphen between each two words
    number: int


def listed_answers(query: Query, dictionary: Dictionary, budget: Budget) -> Iterator[Listed]:
    """Every spelling, so the same words may come more than once."""
    kinds = [query.max_words > 1] if query.enumeration else [False, True]
    for phrases in kinds:
        for number in dictionary.with_letters(query.letters, phrases=phrases):
            budget.check()
            folded = dictionary.index.folded(number)
            words = tuple(folded.replace("-", " ").split())
            if query.accepts(words):
                breaks = "".join(char for char in folded if char in " -") if phrases else ""
                yield Listed(dictionary.entry(number), words, breaks, number)
