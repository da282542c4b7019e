"""`pie`: the letter that each of several groups lacks, and the words that they then make."""

import heapq
from collections.abc import Iterable, Iterator
from typing import NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, require_between
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.lexicon.entry import MAX_LETTERS
from unpuzzle.puzzles.choices import Options, cheapest_choices
from unpuzzle.puzzles.familiarity import familiarity
from unpuzzle.puzzles.given import read_letters, require_short

MAX_GROUPS = 12


class Solution(NamedTuple):
    text: str
    letter: str
    words: tuple[str, ...]


def pie(
    groups: str | Iterable[str],
    *,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Solution]:
    """Every letter that completes each group, with the words that it makes, commonest first.

    Each letter's best words come first, and then its other sets of words.
    """
    require_limit(limit)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    letters = read_groups(groups if isinstance(groups, str) else " ".join(groups), lexicon)
    budget = search_budget(time_limit, budget, ranked=limit is not None)
    return Results(_solutions(letters, lexicon, budget), limit=limit, notes=lexicon.notes)


def read_groups(text: str, dictionary: Dictionary) -> list[str]:
    require_short("pie", text)
    pieces = text.replace(",", " ").replace("/", " ").split()
    require_between("the number of groups", len(pieces), 1, MAX_GROUPS)
    groups = [read_letters("group", piece, dictionary.folding) for piece in pieces]
    if max(map(len, groups)) == MAX_LETTERS:
        raise InputError(f"a group has {MAX_LETTERS - 1} letters at most")
    return groups


def completions(group: str, dictionary: Dictionary) -> dict[str, dict[str, int]]:
    """By the letter that is added, each word that the group then makes, and its number."""
    found: dict[str, dict[str, int]] = {}
    total = sum(map(ord, group))
    for number in dictionary.with_letters(group + UNKNOWN):
        word = dictionary.index.folded(number)
        found.setdefault(chr(sum(map(ord, word)) - total), {}).setdefault(word, number)
    return found


def _solutions(groups: list[str], dictionary: Dictionary, budget: Budget) -> Iterator[Solution]:
    def options(words: dict[str, int]) -> Options:
        entries = map(dictionary.entry, words.values())
        return sorted((-familiarity(entry), entry.text) for entry in entries)

    made = [completions(group, dictionary) for group in groups]
    letters = set(made[0]).intersection(*made)
    streams = [
        _sets_of_words(letter, [options(each[letter]) for each in made]) for letter in letters
    ]
    yield from (solution for _, solution in sorted(map(next, streams)))
    for _, solution in heapq.merge(*streams):
        budget.check()
        yield solution


def _sets_of_words(letter: str, options: list[Options]) -> Iterator[tuple[float, Solution]]:
    for cost, words in cheapest_choices(options):
        yield cost, Solution(f"{letter.upper()}: {' '.join(words)}", letter, words)
