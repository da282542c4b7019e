"""Proposers offer answers that the dictionary lacks. The clue then judges them like any other."""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice
from typing import NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic.answers.candidates import Candidate, Candidates
from unpuzzle.puzzles.enumeration import Enumeration

# For each bag of letters, the likeliest first. A unit is about three nanoseconds.
_WORK = (20_000_000, 3_000_000, 3_000_000)
_PHRASES_FOR_A_BAG = 12


class Bag(NamedTuple):
    """Letters that the clue may be asking to have rearranged, and the words that they came from."""

    letters: str
    fodder: tuple[str, ...]


class Wanted(NamedTuple):
    """What is known of the answer before any candidate is read."""

    shape: Enumeration
    known: str  # a pattern as long as the answer, or empty
    bags: Callable[[], list[Bag]]  # the likeliest first


Proposer = Callable[[Wanted, Candidates, Budget], Iterable[Candidate]]


def anagram_phrases(wanted: Wanted, candidates: Candidates, budget: Budget) -> Iterator[Candidate]:
    """The natural phrases that a likely anagram makes."""
    shape, known, dictionary = wanted.shape, wanted.known, candidates.dictionary
    if shape.words < 2:
        return
    from unpuzzle.language._ngrams import COSTS_PER_NAT
    from unpuzzle.puzzles.anagram.query import Query, letters_left
    from unpuzzle.puzzles.anagram.ranking import Ranking
    from unpuzzle.puzzles.anagram.weights import answer_cost

    bags = [
        bag
        for bag in wanted.bags()
        if not dictionary.alphabet.missing(bag.letters)
        and letters_left(bag.letters, known.replace("?", "")) is not None
    ]
    for bag, work in zip(bags, _WORK, strict=False):
        query = Query(bag.letters, bag.fodder, shape, shape.words, pattern=known)
        found = Ranking(query, dictionary, budget).first_batch(work)
        for cost, text, words, _ in islice(found, _PHRASES_FOR_A_BAG):
            cost = answer_cost(cost, False, len(words), shape.letters)
            yield candidates.unlisted(text, " ".join(words), cost / COSTS_PER_NAT)


PROPOSERS: tuple[Proposer, ...] = (anagram_phrases,)
