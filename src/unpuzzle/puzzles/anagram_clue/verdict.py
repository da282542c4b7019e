"""What the cryptic solver makes of a clue: whether it is a plain anagram, and of which answers."""

from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from unpuzzle.puzzles.anagram.query import Query as AnagramQuery
from unpuzzle.puzzles.anagram.ranking import Ranking
from unpuzzle.puzzles.cryptic.answers.proposers import PROPOSERS
from unpuzzle.puzzles.cryptic.grammar.clue import LONGEST_ANSWER
from unpuzzle.puzzles.cryptic.query import Query
from unpuzzle.puzzles.cryptic.rank.ranking import Ranked, confidence_in
from unpuzzle.puzzles.cryptic.rank.search import Search
from unpuzzle.puzzles.cryptic.solver import ranked_answers, spelling_of
from unpuzzle.puzzles.cryptic.wordplay.runs import Run

# These are chosen, not fitted.
_LONG = 10  # so long an anagram is seldom there by chance
_LEAST_CHANCE = 0.1  # for a clue that may be an anagram
_LEAST_CHANCE_TO_OVERTAKE = 0.03


class Answer(NamedTuple):
    text: str
    fodder: str
    listed: bool
    confidence: str | None = "low"  # None if the answers are not ranked


class Reading(NamedTuple):
    run: Run
    query: AnagramQuery


class Belief(Enum):
    LIKELY = "looks like an anagram"
    POSSIBLE = "may be an anagram, but I am not sure"
    PARTLY = "does not look like a plain anagram, though it may have one in it"
    UNLIKELY = "does not look like an anagram"


class Verdict(NamedTuple):
    belief: Belief
    answers: list[Answer]  # the likeliest first
    is_ruled_out: bool = False  # whether the answer is very likely to be something else


def verdict_on(query: Query, readings: list[Reading], search: Search) -> Verdict:
    candidates, size = search.candidates, query.enumeration.letters
    listed = [
        Answer(each.text, run.text, True)
        for run, own in readings
        for each in Ranking(own, candidates.dictionary, search.budget).listed()
    ]
    letters = query.pattern + "".join(own.letters for _, own in readings)
    if size > LONGEST_ANSWER or not letters.isascii():
        # The cryptic solver cannot read such an answer, so only its length speaks for it.
        if len(listed) == 1 and size >= _LONG:
            return Verdict(Belief.LIKELY, [listed[0]._replace(confidence="medium")])
        return Verdict(Belief.POSSIBLE if readings else Belief.UNLIKELY, listed)
    # The sieve would drop an obscure anagram whose indicator is obscure too.
    given = (candidates.given(each.text) for each in listed)
    entries = [each for each in given if len(each.letters) == size]
    finalists, _ = ranked_answers(query, search, (*PROPOSERS, lambda *_: entries))
    mixed = [each for each in finalists if _fodder_for(each, readings)]
    rivals = [each for each in finalists if each not in mixed]
    answers = [*_answers(mixed, readings, query, search), *listed]
    chance = sum(each.probability for each in mixed if _has_anagram(each))
    if confidence_in(chance) != "low":
        return Verdict(Belief.LIKELY, answers)
    if rivals and (confidence := confidence_in(rivals[0].probability)) != "low":
        belief = Belief.PARTLY if _has_anagram(rivals[0]) else Belief.UNLIKELY
        return Verdict(belief, answers, confidence == "high")
    # The definition may be missing or obscure, or the answer a phrase that nobody proposed.
    fruitful = {each.fodder for each in listed}
    is_open = any(r.is_signalled and (size >= _LONG or r.text in fruitful) for r, _ in readings)
    is_possible = chance >= _LEAST_CHANCE or is_open
    return Verdict(Belief.POSSIBLE if is_possible else Belief.UNLIKELY, answers)


def _answers(
    mixed: list[Ranked], readings: list[Reading], query: Query, search: Search
) -> Iterator[Answer]:
    places = [(each, confidence_in(each.probability)) for each in mixed]
    if mixed[1:] and places[0][1] != "low" and _gives_way(*mixed[:2]):
        places[:2] = (mixed[1], "medium"), (mixed[0], "low")
    for ranked, confidence in places:
        candidate = ranked.finding.candidate
        text = spelling_of(candidate, query.enumeration, search.candidates)
        yield Answer(text, _fodder_for(ranked, readings), candidate.listed, confidence)


def _fodder_for(ranked: Ranked, readings: list[Reading]) -> str:
    """It is empty unless some run has the answer's letters in another order."""
    letters = ranked.finding.candidate.letters
    others = (each for each in readings if each.query.letters != letters)
    return next((run.text for run, own in others if sorted(own.letters) == sorted(letters)), "")


def _gives_way(first: Ranked, second: Ranked) -> bool:
    """Of two anagrams that both fit the whole clue, an obscure one yields to an everyday word."""
    one, other = first.finding, second.finding
    return (
        dict(one.candidate.usage).get("obscurity", 0) >= 1
        and dict(other.candidate.usage).get("obscurity") == 0
        and sorted(one.candidate.letters) == sorted(other.candidate.letters)
        and one.reading.spans == other.reading.spans
        and other.is_complete
        and second.probability >= _LEAST_CHANCE_TO_OVERTAKE
    )


def _has_anagram(ranked: Ranked) -> bool:
    return any(node.device == "anagram" for node in ranked.finding.reading.nodes())
