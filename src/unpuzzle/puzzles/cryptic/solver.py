"""`solve_cryptic`: answers, hints at or explains a cryptic clue of any kind."""

from collections.abc import Iterator, Sequence
from math import log
from typing import NamedTuple, Unpack, overload

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, OutOfTime
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.lexicon.dictionary import DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.puzzles.anagram.options import SearchOptions
from unpuzzle.puzzles.cryptic.answers.candidates import Candidate, Candidates, candidates_in
from unpuzzle.puzzles.cryptic.answers.proposers import PROPOSERS, Proposer
from unpuzzle.puzzles.cryptic.explain.account import Account
from unpuzzle.puzzles.cryptic.explain.explanation import Explainer
from unpuzzle.puzzles.cryptic.explain.hints import HINTS, CrypticHint, hint_of
from unpuzzle.puzzles.cryptic.explain.pieces import Piece, devices_of, pieces_of
from unpuzzle.puzzles.cryptic.query import Query, joined_as, read_query
from unpuzzle.puzzles.cryptic.rank import features
from unpuzzle.puzzles.cryptic.rank.any_length import ranked_at_any_length
from unpuzzle.puzzles.cryptic.rank.finding import Finding
from unpuzzle.puzzles.cryptic.rank.ranking import Ranked, Ranking, confidence_in
from unpuzzle.puzzles.cryptic.rank.search import Search
from unpuzzle.puzzles.cryptic.rank.wording_choice import better_wording
from unpuzzle.puzzles.enumeration import Enumeration
from unpuzzle.puzzles.pasted_clue.reader import Wording

_PLACES = 4
_CERTAIN = 0.9999
_IN_WORDS = {"high": "very likely", "medium": "likely", "low": "a guess"}


class Solution(NamedTuple):
    text: str
    probability: float
    confidence: str
    definition: str
    devices: tuple[str, ...]
    pieces: tuple[Piece, ...]
    explanation: str
    complete: bool
    listed: bool


def likelihood_of(solution: Solution) -> str:
    """It is worded for a person. Nothing is called certain, or impossible."""
    percent = min(round(100 * solution.probability), 99)
    chance = f"{percent}%" if percent else "under 1%"
    return f"{chance}, {_IN_WORDS[solution.confidence]}"


class _Options(SearchOptions, total=False):
    answer: str | None
    direction: str | None


@overload
def solve_cryptic(
    clue: str, *, hint: None = None, **options: Unpack[_Options]
) -> Results[Solution]: ...


@overload
def solve_cryptic(clue: str, *, hint: int, **options: Unpack[_Options]) -> Results[CrypticHint]: ...


def solve_cryptic(
    clue: str,
    *,
    hint: int | None = None,
    answer: str | None = None,
    lengths: str | int | Sequence[int] | None = None,
    pattern: str | None = None,
    direction: str | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Solution] | Results[CrypticHint]:
    """Answers to a cryptic clue, likeliest first, each with its probability and explanation.

    The clue may be as it was pasted. `lengths` stands in for its enumeration, and `pattern` has the
    known letters. `direction` is "across" or "down". With `answer`, the one result explains it.
    With `hint`, the one result says only (1) where the definition is, (2) the devices too, (3) the
    words that give letters too, or (4) the first letter too.
    """
    require_limit(limit)
    if hint is not None and hint not in HINTS:
        raise InputError(f"the hint must be 1, 2, 3 or 4, not {hint!r}")
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    query, notes = read_query(clue, answer, lengths, pattern, direction)
    notes[:0] = lexicon.notes
    # The models are opened before the clock starts, since on first use they must be expanded.
    candidates = candidates_in(lexicon)
    budget = search_budget(time_limit, budget, ranked=limit is not None or hint is not None)
    query = settled(query, candidates, budget, notes)
    search = Search(query.clue, query.direction, candidates, budget)
    if hint is not None:
        return Results(_hints(hint, query, search), limit=1, notes=notes)
    results = Results(_solutions(query, search), limit=limit, notes=notes)
    if not query.answer and not results.lazy and results and results[0].confidence == "low":
        results.notes.append("these are only guesses; known letters, in `pattern`, would help")
    return results


def settled(query: Query, candidates: Candidates, budget: Budget, notes: list[str]) -> Query:
    """The query in its better wording, if a number at its start may or may not be a label."""
    if len(query.wordings) < 2:
        return query

    def solve(wording: Wording, share: Budget) -> list[Ranked]:
        each = query.worded(wording)
        return ranked_answers(each, Search(each.clue, each.direction, candidates, share))[0]

    wording = better_wording(query.wordings, solve, budget)
    notes.append(wording.note)
    return query.worded(wording)


def ranked_answers(
    query: Query, search: Search, proposers: Sequence[Proposer] = PROPOSERS
) -> tuple[list[Ranked], Iterator[Ranked]]:
    """The finalists, and all the others."""
    if query.answer:
        found = search.closely(search.candidates.given(query.answer))
        return [Ranked(log(found.verdict), found)], iter(())
    shape, known = query.enumeration, query.pattern
    if not shape.letters:
        return ranked_at_any_length(search, shape.words)
    finalists, others = search.shaped(shape, known, proposers)
    inputs = features.of_query(
        query.clue, shape.letters, shape.words, len(known) - known.count("?")
    )
    ranking = Ranking(finalists, inputs, search.model)
    best = ranking.finalists
    if best and not best[0].finding.is_complete:
        best[0] = best[0]._replace(finding=_reread(best[0].finding, search))
    return best, ranking.of_others(others)


def _reread(finding: Finding, search: Search) -> Finding:
    try:
        closer = search.closely(finding.candidate)
    except OutOfTime:
        return finding
    return closer if closer.soundness >= finding.soundness else finding


def _hints(level: int, query: Query, search: Search) -> Iterator[CrypticHint]:
    best, _ = ranked_answers(query, search)
    chances = [(1 if query.answer else r.probability, Account(r.finding)) for r in best]
    hint = hint_of(level, chances)
    yield hint._replace(pieces=query.placed(hint.pieces))


def spelling_of(candidate: Candidate, shape: Enumeration, candidates: Candidates) -> str:
    """It has the enumeration's own spaces and hyphens."""
    text = candidate.text
    if candidate.listed:
        text = candidates.dictionary.entry(candidates.usual_spelling(candidate)).text
    words = text.replace("-", " ").split()
    return joined_as(shape, words) if len(words) == len(shape.lengths) else text


def _solutions(query: Query, search: Search) -> Iterator[Solution]:
    for some in ranked_answers(query, search):
        for ranked in some:
            chance, finding, account = ranked.probability, ranked.finding, Account(ranked.finding)
            clue, reading = account.clue, account.shown
            yield Solution(
                text=spelling_of(finding.candidate, query.enumeration, search.candidates),
                probability=min(round(chance, _PLACES), _CERTAIN),
                confidence=confidence_in(chance),
                definition=clue.words(*reading.definitions[0][:2]),
                devices=tuple(devices_of(clue, reading)),
                pieces=query.placed(pieces_of(clue, reading)),
                explanation=Explainer(account, search.candidates.dictionary).explanation(),
                complete=finding.is_complete,
                listed=finding.candidate.listed,
            )
