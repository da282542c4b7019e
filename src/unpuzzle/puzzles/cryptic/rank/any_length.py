"""Ranks the answers to a clue that has no enumeration."""

from collections.abc import Iterator
from math import log

from unpuzzle.puzzles.cryptic.rank import features
from unpuzzle.puzzles.cryptic.rank.ranking import Ranked, Ranking
from unpuzzle.puzzles.cryptic.rank.search import Search
from unpuzzle.puzzles.enumeration import Enumeration

LIKELY_LENGTHS = range(3, 16)
# The ranker was fitted on clues with lengths, so without them it is too sure. This is chosen.
_MORE_DOUBT = 2


def ranked_at_any_length(search: Search, words: int) -> tuple[list[Ranked], Iterator[Ranked]]:
    """The finalists, and all the others. `words` is 0 if their number is unknown too."""
    shelves = {}
    for size in LIKELY_LENGTHS:
        search.budget.check()
        if (shelf := search.candidates.shaped(Enumeration(size, words))).size:
            shelves[size] = shelf
    finalists, others = search.among(shelves)
    if not finalists:
        return [], iter(())
    inputs = features.of_query(search.clue, len(finalists[0].candidate.letters), words, 0)
    ranking = Ranking(finalists, inputs, search.model)
    doubt = log(1 + _MORE_DOUBT * (1 - ranking.finalists[0].probability))

    def less_sure(each: Ranked) -> Ranked:
        return each._replace(log_probability=each.log_probability - doubt)

    return list(map(less_sure, ranking.finalists)), map(less_sure, ranking.of_others(others))
