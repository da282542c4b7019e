"""`solve_clue`: finds the fodder in a whole clue, and answers it or gives a hint."""

import heapq
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import tee
from typing import NamedTuple, overload

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, OutOfTime, plural, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.language.meanings import meaning_graph
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.lexicon.folding import Folding
from unpuzzle.puzzles.anagram import weights
from unpuzzle.puzzles.anagram.definition import Definition
from unpuzzle.puzzles.anagram.fodder import Run, runs_in
from unpuzzle.puzzles.anagram.hints import Belief, Hint, clue_hint, require_hint
from unpuzzle.puzzles.anagram.query import Query, read_pattern
from unpuzzle.puzzles.anagram.ranking import BRIEF_WORK, Ranking
from unpuzzle.puzzles.enumeration import Enumeration, chosen_enumeration, split_clue
from unpuzzle.puzzles.given import require_few_letters, require_short

# Most runs are not the fodder, so each gets about a tenth of a second at first.
_WORK_PER_RUN = 30_000_000


class Answer(NamedTuple):
    text: str
    fodder: str
    listed: bool


class Answers(Results[Answer]):
    is_guess = False  # whether the first is more likely wrong than right


class _Reading(NamedTuple):
    run: Run
    query: Query


@overload
def solve_clue(
    text: str,
    *,
    hint: None = None,
    lengths: str | int | Sequence[int] | None = ...,
    pattern: str | None = ...,
    dictionary: DictionaryChoice = ...,
    leave_out: Kinds = ...,
    min_score: float | None = ...,
    encoding: str | None = ...,
    limit: int | None = ...,
    time_limit: float | None = ...,
    budget: Budget | None = ...,
) -> Results[Answer]: ...


@overload
def solve_clue(
    text: str,
    *,
    hint: int,
    lengths: str | int | Sequence[int] | None = ...,
    pattern: str | None = ...,
    dictionary: DictionaryChoice = ...,
    leave_out: Kinds = ...,
    min_score: float | None = ...,
    encoding: str | None = ...,
    limit: int | None = ...,
    time_limit: float | None = ...,
    budget: Budget | None = ...,
) -> Results[Hint]: ...


def solve_clue(
    text: str,
    *,
    hint: int | None = None,
    lengths: str | int | Sequence[int] | None = None,
    pattern: str | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    min_score: float | None = None,
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Answer] | Results[Hint]:
    """Answers to an anagram clue, likeliest first, each with the fodder that it comes from.

    `lengths` stands in for an enumeration at the end of `text`. With `hint`, the one result says
    only (1) whether the clue looks like an anagram, (2) the fodder too, or (3) the first letter
    too. The other arguments are those of `anagrams`.
    """
    require_limit(limit)
    require_short("clue", text)
    require_hint(hint)
    words, enumeration, notes = _split(text, lengths)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    notes[:0] = lexicon.notes
    known = read_pattern(pattern, enumeration.letters, lexicon.folding, notes)
    # The models are opened before the clock starts, since on first use they must be expanded.
    english_ngrams()
    meaning_graph()
    budget = search_budget(time_limit, budget, ranked=limit is not None or hint is not None)

    readings = [
        _Reading(run, Query("".join(run.words), run.words, shape, shape.words, pattern=known))
        for shape in (enumeration, *(() if known else enumeration.parts))
        for run in runs_in(words, shape.letters, lexicon.folding)
    ]
    if not readings and hint is None:
        notes.append(f"no run of the clue's words has {plural(enumeration.letters, 'letter')}")
    readings = [
        each for each in readings if not lexicon.alphabet.missing(each.query.letters + known)
    ]
    if hint is not None:
        return Results(
            _hint(hint, _ranked(readings, lexicon, budget), lexicon.folding), limit=1, notes=notes
        )
    if limit is None:
        return Results(_all(readings, lexicon, budget), limit=None, notes=notes)
    return _answers(_ranked(readings, lexicon, budget), limit, notes, lexicon.folding, budget)


def _split(
    text: str, lengths: str | int | Sequence[int] | None
) -> tuple[str, Enumeration, list[str]]:
    words, printed = split_clue(text)
    notes: list[str] = []
    enumeration = chosen_enumeration(lengths, printed, notes)
    if enumeration is None:
        raise InputError(
            f"the clue {quoted(text)} has no enumeration: end it with one, such as (8)"
        )
    require_few_letters("answer", enumeration.letters)
    return words, enumeration, notes


def _ranked(
    readings: list[_Reading], dictionary: Dictionary, budget: Budget
) -> Iterator[tuple[float, Answer]]:
    work = _WORK_PER_RUN

    def answers(run: Run, query: Query) -> Iterator[tuple[float, Answer]]:
        nonlocal work
        if budget.spent:
            return
        ranking = Ranking(query, dictionary, budget, Definition(run.before, run.after).closeness)
        gain = run.evidence.gain()
        # When time is up, the other runs may still have answers in hand.
        with suppress(OutOfTime):
            for cost, text, words, listed in ranking.without_echoes(work):
                # An entry from a likelier run leaves the others little chance.
                work = BRIEF_WORK if listed else work
                cost = weights.answer_cost(cost, listed, len(words), len(query.letters))
                yield cost - gain, Answer(text, run.text, listed)

    seen = set()
    likeliest_first = sorted(readings, key=lambda reading: -reading.run.evidence.gain())
    for cost, answer in heapq.merge(*(answers(*reading) for reading in likeliest_first)):
        if answer.text not in seen:
            seen.add(answer.text)
            yield cost, answer
    budget.check()


def _all(readings: list[_Reading], dictionary: Dictionary, budget: Budget) -> Iterator[Answer]:
    from unpuzzle.puzzles.anagram.exhaustive import all_blocks

    distinct = {
        ("".join(sorted(each.query.letters)), each.query.lengths): each for each in readings
    }
    for run, query in distinct.values():
        for lines, listed in all_blocks(query, dictionary, budget):
            for text in lines.decode().split("\n")[:-1]:
                if dictionary.folding.letters_of(text) != query.letters:
                    yield Answer(text, run.text, listed)


def _belief_in(best: tuple[float, Answer] | None, folding: Folding) -> Belief:
    if best is None:
        return "unlikely"
    cost, answer = best
    odds = weights.anagram_odds(cost, answer.listed, len(folding.letters_of(answer.text)))
    return (
        "likely"
        if odds > weights.WEIGHTS["guess_margin"]
        else "possible"
        if odds > 0
        else "unlikely"
    )


def _hint(level: int, ranked: Iterator[tuple[float, Answer]], folding: Folding) -> Iterator[Hint]:
    if best := next(ranked, None):
        answer = best[1]
        first_letter = folding.letters_of(answer.text)[0]
        yield clue_hint(level, _belief_in(best, folding), answer.fodder, first_letter)
    else:
        yield clue_hint(1, "unlikely", "", "")


def _answers(
    ranked: Iterator[tuple[float, Answer]],
    limit: int,
    notes: list[str],
    folding: Folding,
    budget: Budget,
) -> Answers:
    ranked, again = tee(ranked)
    results = Answers((answer for _, answer in ranked), limit=limit, notes=notes, budget=budget)
    if results or not results.stopped:
        results.is_guess = _belief_in(next(again) if results else None, folding) != "likely"
    if results.is_guess:
        doubt = "this may not be an anagram, so these are guesses; " if results else ""
        results.notes.append(f"{doubt}the cryptic solver takes every kind of clue")
    return results
