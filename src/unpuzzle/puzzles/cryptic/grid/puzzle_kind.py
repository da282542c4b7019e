"""Tells a cryptic crossword from one whose clues are plain definitions or questions."""

import re
from collections import Counter
from functools import lru_cache
from math import ceil
from statistics import fmean

from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.puzzles.crossword.model import Crossword
from unpuzzle.puzzles.cryptic.grid.light_query import LightQuery, query_for
from unpuzzle.puzzles.enumeration import split_clue
from unpuzzle.puzzles.pasted_clue.labels import only_refers

# These are chosen, not fitted. Wordplay and a definition seldom fit into so few words.
_TERSE_WORDS = 3
_TERSE_SHARE = 0.6
# A smaller puzzle's shape says too little.
_FEWEST_CLUES = 12
_CHECKED_SHARE = 0.95
_MOST_TRIED = 14
_NO_EVIDENCE = re.compile(r"\d|\banag", re.I)
# A plain clue can be read as wordplay by chance, so one is not enough.
_ENOUGH_WORDPLAY = 3
_SECONDS_FOR_A_CLUE = 2


def is_cryptic(crossword: Crossword) -> bool:
    """The title is not consulted: a "Quick Cryptic" is cryptic, and many files have none."""
    if looks_plain(crossword):
        return False
    # Short clues are the easiest to parse. The solver cannot follow a reference to another.
    usable = [
        each
        for each in _queries(crossword)
        if _words(each) > _TERSE_WORDS and not _NO_EVIDENCE.search(split_clue(each.clue)[0])
    ]
    try:
        return _has_wordplay(tuple(sorted(usable, key=_words)[:_MOST_TRIED]))
    except OutOfTime:
        return True


def looks_plain(crossword: Crossword) -> bool:
    """Whether the clues' text and the grid's shape settle it, with no solving."""
    queries = _queries(crossword)
    if not queries or fmean(_words(each) <= _TERSE_WORDS for each in queries) >= _TERSE_SHARE:
        return True
    # An American grid has every square in two answers, and its clues have no enumerations.
    uses = Counter(cell for light in crossword.lights for cell in light.cells)
    return (
        len(queries) >= _FEWEST_CLUES
        and fmean(count > 1 for count in uses.values()) >= _CHECKED_SHARE
        and fmean(split_clue(each.clue)[1] is None for each in queries) > 0.5
    )


def _queries(crossword: Crossword) -> list[LightQuery]:
    leads = {crossword.group_of(at)[0] for at, light in enumerate(crossword.lights) if light.cells}
    queries = (query_for(crossword, lead) for lead in sorted(leads))
    return [each for each in queries if _words(each) and not only_refers(split_clue(each.clue)[0])]


def _words(query: LightQuery) -> int:
    return sum(any(map(str.isalnum, word)) for word in split_clue(query.clue)[0].split())


@lru_cache(maxsize=32)
def _has_wordplay(queries: tuple[LightQuery, ...]) -> bool:
    """Most cryptics are settled by their first four or five clues."""
    needed = min(_ENOUGH_WORDPLAY, ceil(len(queries) / 4))
    for query in queries:
        needed -= _is_wordplay(query)
        if not needed:
            return True
    return False


def _is_wordplay(query: LightQuery) -> bool:
    try:
        results = query.solve(limit=1, time_limit=_SECONDS_FOR_A_CLUE)
    except InputError:
        return False
    if not results and results.stopped:
        raise OutOfTime
    return any(each.complete and set(each.devices) - {"double definition"} for each in results)
