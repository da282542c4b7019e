"""`solve_clue`: finds the fodder in a whole clue, and answers it or gives a hint."""

from collections.abc import Iterator, Sequence
from itertools import chain
from typing import NamedTuple, Unpack, overload

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, OutOfTime, plural
from unpuzzle.core.results import DEFAULT_LIMIT, Results, none_in_time, require_limit
from unpuzzle.language.ngrams import english_ngrams
from unpuzzle.lexicon.dictionary import Dictionary, DictionaryChoice, Kinds, chosen_dictionary
from unpuzzle.puzzles.anagram.exhaustive import all_blocks
from unpuzzle.puzzles.anagram.options import SearchOptions
from unpuzzle.puzzles.anagram.query import Query as AnagramQuery
from unpuzzle.puzzles.anagram.query import read_pattern
from unpuzzle.puzzles.anagram.ranking import BRIEF_WORK, Ranking
from unpuzzle.puzzles.anagram_clue.completion import completed
from unpuzzle.puzzles.anagram_clue.verdict import Answer, Belief, Reading, Verdict, verdict_on
from unpuzzle.puzzles.cryptic.answers.candidates import candidates_in
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.query import Query, read_shape
from unpuzzle.puzzles.cryptic.rank.search import Search
from unpuzzle.puzzles.cryptic.wordplay.runs import runs_in
from unpuzzle.puzzles.given import require_few_letters

CRYPTIC_SOLVER = 'the cryptic solver, "unpuzzle cryptic",'
_SENT_ON = f"{CRYPTIC_SOLVER} takes every kind of clue"
# Each run gets about a tenth of a second at first.
_WORK_PER_RUN = 30_000_000


class Hint(NamedTuple):
    """`fodder` and `first_letter` are None until the hint that reveals them."""

    text: str
    anagram: bool
    fodder: str | None = None
    first_letter: str | None = None


def require_hint(level: int | None) -> None:
    if level not in (None, 1, 2, 3):
        raise InputError(f"the hint must be 1, 2 or 3, not {level!r}")


@overload
def solve_clue(
    text: str, *, hint: None = None, **options: Unpack[SearchOptions]
) -> Results[Answer]: ...


@overload
def solve_clue(text: str, *, hint: int, **options: Unpack[SearchOptions]) -> Results[Hint]: ...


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
    require_hint(hint)
    pasted, whole, pattern, notes = read_shape(text, lengths, pattern)
    require_few_letters("answer", whole.letters)
    lexicon = chosen_dictionary(dictionary, encoding, leave_out, min_score=min_score)
    notes[:0] = lexicon.notes
    known = read_pattern(pattern, whole.letters, lexicon.folding, notes)
    # The models are opened before the clock starts, since on first use they must be expanded.
    english_ngrams()
    candidates = candidates_in(lexicon)
    budget = search_budget(time_limit, budget, ranked=limit is not None or hint is not None)
    query = Query(Clue(pasted.words), whole, known, None, "", pasted.wordings)
    try:
        query = completed(query, candidates, budget, notes)
    except OutOfTime:
        return none_in_time()
    clue, whole = query.clue, query.enumeration

    readings = [
        Reading(run, AnagramQuery("".join(run.words), run.words, shape, shape.words, pattern=known))
        for shape in (whole, *(() if known else whole.parts))
        for run in runs_in(clue, shape.letters, lexicon.folding, candidates.model)
    ]
    if not readings and hint is None:
        notes.append(f"no run of the clue's words has {plural(whole.letters, 'letter')}")
    readings = [r for r in readings if not lexicon.alphabet.missing(r.query.letters + known)]
    readings.sort(key=lambda reading: reading.run.cost)
    if limit is None and hint is None:
        return Results(_all(readings, lexicon, budget), limit=None, notes=notes)
    # The fodder may fit only one part of an enumeration such as (5;3,3).
    shape = (readings[0].query.enumeration if readings else None) or whole
    search = Search(clue, query.direction, candidates, budget)
    try:
        verdict = verdict_on(query._replace(enumeration=shape), readings, search)
    except OutOfTime:
        return none_in_time()
    answers = _best_first(verdict, readings, lexicon, budget)
    if hint is not None:
        notes += [_SENT_ON] * (verdict.belief is not Belief.LIKELY)
        return Results(_hints(hint, verdict.belief, answers, lexicon), limit=1, notes=notes)
    results = Results(answers, limit=limit, notes=notes, budget=budget)
    is_guess = results and results[0].confidence == "low"
    if readings and not results and (known or min_score is not None):
        results.notes.append(f"no anagram fits the clue and the other things asked; {_SENT_ON}")
    elif verdict.belief is not Belief.LIKELY:
        guesses = ", so these are guesses" if is_guess else ""
        results.notes.append(f"this {verdict.belief.value}{guesses}; {_SENT_ON}")
    elif is_guess:
        results.notes.append("these are only guesses; known letters, in `pattern`, would help")
    return results


def _best_first(
    verdict: Verdict, readings: list[Reading], dictionary: Dictionary, budget: Budget
) -> Iterator[Answer]:
    """The answers that were judged, and then the other phrases that each run makes."""
    work = BRIEF_WORK if verdict.answers else _WORK_PER_RUN
    others = (
        Answer(each.text, run.text, each.listed)
        for run, query in readings
        for each in Ranking(query, dictionary, budget).without_echoes(work)
    )
    seen = set()
    for answer in () if verdict.is_ruled_out else chain(verdict.answers, others):
        if (words := dictionary.folding.words_of(answer.text)) not in seen:
            seen.add(words)
            yield answer


def _all(readings: list[Reading], dictionary: Dictionary, budget: Budget) -> Iterator[Answer]:
    distinct = {(*sorted(each.query.letters), each.query.lengths): each for each in readings[::-1]}
    for run, query in distinct.values():
        for lines, listed in all_blocks(query, dictionary, budget):
            for text in lines.decode().split("\n")[:-1]:
                if dictionary.folding.letters_of(text) != query.letters:
                    yield Answer(text, run.text, listed, None)


def _hints(
    level: int, belief: Belief, answers: Iterator[Answer], dictionary: Dictionary
) -> Iterator[Hint]:
    """The one hint, which is about the answer that would come first."""
    hint = Hint(f"This {belief.value}.", belief in (Belief.LIKELY, Belief.POSSIBLE))
    if level > 1 and (best := next(answers, None)):
        fodder = "The fodder is" if belief is Belief.LIKELY else "If it is one, the fodder may be"
        hint = hint._replace(text=f'{hint.text} {fodder} "{best.fodder}".', fodder=best.fodder)
        if level > 2:
            letter = dictionary.folding.letters_of(best.text)[0].upper()
            is_sure = belief is Belief.LIKELY and best.confidence != "low"
            starts = "starts" if is_sure else "may start"
            text = f"{hint.text} It {starts} with {letter}."
            hint = hint._replace(text=text, first_letter=letter)
    yield hint
