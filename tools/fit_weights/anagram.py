"""Fits the anagram weights, in the order in which an answer meets them."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import islice, permutations
from typing import NamedTuple

from tools.fit_weights.cases import Case, split
from tools.fit_weights.regression import Contest, improve, starts
from unpuzzle import Budget, Dictionary, InputError, anagrams
from unpuzzle.lexicon.folding import letters_of, words_of
from unpuzzle.puzzles.anagram.definition import definition_in
from unpuzzle.puzzles.anagram.phrase_weights import phrase_weights
from unpuzzle.puzzles.anagram.query import Query, read_query
from unpuzzle.puzzles.anagram.ranking import Ranked, Ranking
from unpuzzle.puzzles.anagram.weights import WEIGHTS
from unpuzzle.puzzles.enumeration import parse_enumeration

LISTED = {
    **starts(0.0, 0.5, "listed_commonness listed_to_knee"),
    **starts(0.0, 4, "listed_abbreviation listed_cryptic listed_headword starts_re hides_word"),
    **starts(0.0, 4, "ending_ing ending_ers ending_ed ending_er ending_est ending_s"),
    **starts(0.0, 4, "same_start same_end"),
    **starts(10.0, 4, "meaning"),
    **starts(0.5, 0.1, "inner_term", least=0.05),
}
COMPOSED = {
    **starts(-1.0, 0.2, "word_commonness"),
    **starts(0.0, 0.2, "word_past_knee"),
    **starts(70.0, 6, "word"),
    **starts(0.5, 0.2, "phrase_uses context start end opens collocation"),
    **starts(0.0, 6, "word_abbreviation names solid_form"),
    **starts(0.5, 0.1, "answer_part", least=0.05),
}
FITTED = LISTED | COMPOSED

Words = tuple[str, ...]

_ROUNDS = 3
_RIVALS = 12
_MOST_WORDS = 5


class _Problem(NamedTuple):
    query: Query
    answer: Words
    clue: str  # or nothing, for the fodder alone
    dictionary: Dictionary

    def ranking(self, query: Query) -> Ranking:
        meaning = definition_in(self.clue, query.fodder_words).closeness if self.clue else None
        return Ranking(query, self.dictionary, Budget(), meaning)

    def listed_costs(self) -> dict[Words, float]:
        return {each.words: each.cost for each in [*self.ranking(self.query).listed()][::-1]}

    def composed(self, words: Words) -> Ranked | None:
        """Its lengths, and a pattern with every letter known, make the solver cost one phrase."""
        shape = parse_enumeration(list(map(len, words)))
        query = self.query._replace(enumeration=shape, max_words=len(words), pattern="".join(words))
        return next(self.ranking(query).without_echoes(), None)


def fit(cases: list[Case]) -> dict[str, float]:
    WEIGHTS.update({name: start.value for name, start in FITTED.items()})
    phrase_weights.cache_clear()
    dictionary, (cases, held_out) = Dictionary(), split(cases, "answer")
    problems = list(_problems(cases, dictionary))
    listed = [each for each in problems if each.answer in each.listed_costs()]
    contests = [each for each in map(_listed_contest, listed) if len(each()) > 1]
    rivals: dict[_Problem, set[Words]] = {
        each: set()
        for each in set(problems).difference(listed)
        if 1 < len(each.answer) <= min(each.query.max_words, _MOST_WORDS)
        and each.composed(each.answer)
    }
    for _ in range(_ROUNDS):
        improve(WEIGHTS, LISTED, contests)
        composed = [_composed_contest(each, rivals[each]) for each in problems if each in rivals]
        improve(WEIGHTS, COMPOSED, composed, phrase_weights.cache_clear)
    _report(held_out)
    return {name: WEIGHTS[name] for name in FITTED}


def _problems(cases: list[Case], dictionary: Dictionary) -> Iterator[_Problem]:
    """One set of weights serves whether or not the lengths and the clue are given."""
    for case in cases:
        with suppress(InputError):
            query = read_query(case["fodder"], lengths=case["lengths"])[0]
            if not dictionary.alphabet.missing(query.letters):
                bare = Query(query.letters, query.fodder_words)
                for asked, clue in ((query, case["clue"]), (query, ""), (bare, "")):
                    yield _Problem(asked, words_of(case["answer"]), clue, dictionary)


def _listed_contest(problem: _Problem) -> Contest:
    def costs() -> list[float]:
        others = problem.listed_costs()
        return [others.pop(problem.answer), *(others[each] for each in sorted(others))]

    return costs


def _composed_contest(problem: _Problem, rivals: set[Words]) -> Contest:
    """Its rivals are its own words in other orders, and the leaders of every round so far."""
    leaders = (each for each in problem.ranking(problem.query).without_echoes() if not each.listed)
    rivals.update(each.words for each in islice(leaders, _RIVALS))
    rivals.update(filter(problem.query.accepts, permutations(problem.answer)))
    phrases = [problem.answer, *sorted(rivals - {problem.answer})]
    return lambda: [
        each.cost for each in map(problem.composed, phrases) if each and not each.listed
    ]


def _report(held_out: list[Case]) -> None:
    right = 0
    for case in held_out:
        with suppress(InputError):
            first = anagrams(case["fodder"], lengths=case["lengths"], limit=1)
            right += any(letters_of(each.text) == letters_of(case["answer"]) for each in first)
    print(f"held out: right answer first, from the fodder, for {right:,} of {len(held_out):,}")
