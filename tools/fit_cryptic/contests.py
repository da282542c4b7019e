"""Solves the ranking fold's clues, and keeps what is needed to learn from their finalists."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from tools.fit_cryptic.cases import Case
from tools.fit_cryptic.workers import in_parallel
from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.cryptic.answers.candidates import Candidates
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.grammar.reading import STANDARD
from unpuzzle.puzzles.cryptic.model.fitted import Features, Model
from unpuzzle.puzzles.cryptic.rank import features
from unpuzzle.puzzles.cryptic.rank.finding import Finding
from unpuzzle.puzzles.cryptic.rank.search import Search
from unpuzzle.puzzles.enumeration import Enumeration

Rows = NDArray[np.float32]

# The shares of clues that are asked with some letters known, with no breaks, and as a definition.
_WITH_LETTERS, _WITHOUT_BREAKS, _AS_DEFINITION = 0.25, 0.25, 0.07
_SURE_GAIN = 15
_RIVALS = 8


class Contest(NamedTuple):
    """A row for each finalist. `right` is the answer's row, or -1."""

    query: Features
    rows: Rows
    right: int
    case: int = -1
    rivals: Sequence[str] = ()  # the first few finalists
    columns: Sequence[str] = ()


class Trial(NamedTuple):
    """One answer, read closely."""

    row: Features
    is_right: bool


def finalists(case: Case, candidates: Candidates, seed: int) -> tuple[list[Finding], Features]:
    """Asked in one of the ways that users ask, with the features of the query."""
    random, size, clue = Random(seed), len(case.letters), case.clue
    search = Search(clue, random.choice((case.direction, None)), candidates, Budget())
    if random.random() < _AS_DEFINITION:
        reading = search.closely(candidates.given(case.answer)).reading
        if reading.kind == STANDARD and reading.gain > _SURE_GAIN:
            clue = Clue(clue.words(*reading.definitions[0][:2]))
            search = Search(clue, None, candidates, Budget())
    known, words = "", case.enumeration.words
    if random.random() < _WITH_LETTERS:
        start, share = random.randrange(2), random.choice((0.4, 0.7, 1, 1))
        places = {at for at in range(start, size, 2) if random.random() < share}
        known = "".join(c if at in places else "?" for at, c in enumerate(case.letters))
        words *= random.random() > _WITHOUT_BREAKS
    found, _ = search.shaped(case.enumeration if words else Enumeration(size, 0), known)
    return found, features.of_query(clue, size, words, len(known) - known.count("?"))


def _right(case: Case, found: list[Finding]) -> int:
    return next((at for at, f in enumerate(found) if f.candidate.letters == case.letters), -1)


def for_weights(cases: Sequence[Case], model: Model, names: list[str]) -> list[Contest]:
    """A row has the usage of each of these weights. The answer is added if it was missed."""
    candidates, columns = Candidates(model, Dictionary("full")), {n: i for i, n in enumerate(names)}

    def contest(number: int) -> Contest:
        case = cases[number]
        found, _ = finalists(case, candidates, number)
        rows = np.zeros((len(found), len(names)), "f")
        for row, each in zip(rows, found, strict=True):
            for name, amount in (
                *each.parser.usage_of(each.reading).items(),
                *each.candidate.usage,
            ):
                row[columns[name]] += amount
        return Contest({}, rows, _right(case, found))

    return in_parallel(contest, _by_shape(cases))


def for_ranker(cases: Sequence[Case], model: Model) -> list[Contest]:
    candidates = Candidates(model, Dictionary("full"))

    def contest(number: int) -> Contest:
        found, query = finalists(cases[number], candidates, number)
        named = [query | each.of_wordplay | each.of_answer for each in found]
        rows, columns = np.array([[*each.values()] for each in named], "f"), tuple(*named[:1])
        rivals = [each.candidate.words for each in sorted(found, key=lambda each: -each.score)]
        return Contest(query, rows, _right(cases[number], found), number, rivals[:_RIVALS], columns)

    return in_parallel(contest, _by_shape(cases))


def for_judges(
    cases: Sequence[Case], contests: list[Contest], model: Model
) -> tuple[list[Trial], list[Trial]]:
    """The wordplay of whole readings; and everything about all readings.

    Each answer stands beside a finalist that was wrong, and beside another clue's answer.
    """
    candidates = Candidates(model, Dictionary("full"))

    def trials(place: int) -> list[tuple[Trial | None, Trial]]:
        contest, random = contests[place], Random(place)
        case, stranger = cases[contest.case], cases[contests[place - 1].case]
        search = Search(case.clue, random.choice((case.direction, None)), candidates, Budget())
        wrong = [*random.sample(contest.rivals, min(len(contest.rivals), 1)), stranger.answer]
        wrong = [each for each in wrong if each.replace(" ", "") != case.letters]
        made = []
        for answer in (case.answer, *wrong):
            found, is_right = search.closely(candidates.given(answer)), answer == case.answer
            whole = Trial(found.of_wordplay, is_right) if found.reading.is_whole else None
            made.append((whole, Trial(found.of_wordplay | found.of_answer, is_right)))
        return made

    pairs = [pair for each in in_parallel(trials, range(len(contests))) for pair in each]
    return [whole for whole, _ in pairs if whole], [trial for _, trial in pairs]


def _by_shape(cases: Sequence[Case]) -> list[int]:
    """So that a shelf is seldom filled twice."""
    return sorted(range(len(cases)), key=lambda number: cases[number].enumeration[:3])
