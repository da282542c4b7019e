"""Puts a query's anagrams in order, the likeliest crossword answer first.

Listed entries come first, then composed phrases, then those built around a listed phrase's bound
words, and last of all *echoes*: the fodder itself, however it is spaced or its words are ordered.
"""

from collections.abc import Callable, Iterable, Iterator
from itertools import islice

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.core.quick_typing import NamedTuple
from unpuzzle.lexicon.dictionary import Dictionary, has_close_scores
from unpuzzle.lexicon.entry import UNRATED
from unpuzzle.lexicon.folding import letters_of
from unpuzzle.puzzles.anagram import weights
from unpuzzle.puzzles.anagram.listed import Listed, listed_answers
from unpuzzle.puzzles.anagram.patience import Patience
from unpuzzle.puzzles.anagram.query import Query

# Once an entry answers the query, composed phrases are also-rans, and get about 10 ms.
BRIEF_WORK = 3_000_000

_RERANKED_AT_ONCE = 60
_APART = 1e-9
_MOST_LISTED_FOR_MEANING = 3000

Closeness = Callable[[tuple[str, ...]], float]


class Ranked(NamedTuple):
    cost: float
    text: str
    words: tuple[str, ...]
    listed: bool


class Ranking:
    """`closeness` says how near some words are to the clue's meaning, from 0 to 1."""

    def __init__(
        self,
        query: Query,
        dictionary: Dictionary,
        budget: Budget,
        closeness: Closeness | None = None,
        patience: Patience | None = None,
    ) -> None:
        self._patience = patience
        self._query = query
        self._dictionary = dictionary
        self._budget = budget
        self._closeness = closeness
        self._fodder_letters = "".join(query.fodder_words)
        self._fodder_bag = tuple(sorted(query.fodder_words))
        self._seen: dict[tuple[str, ...], list[tuple[str, ...]]] = {}
        self._echoes: list[Ranked] = []

    def __iter__(self) -> Iterator[Ranked]:
        try:
            yield from self.without_echoes()
        except OutOfTime:
            yield from self._echoes
            raise
        yield from sorted(self._echoes, key=lambda echo: echo.words == self._query.fodder_words)

    def without_echoes(self, work: int | None = None) -> Iterator[Ranked]:
        """`work` bounds the search for the first batch of composed phrases."""
        for answer in self.listed():
            work = min(work or BRIEF_WORK, BRIEF_WORK)
            yield answer
        if self._query.max_words > 1 or self._query.include:
            from unpuzzle.puzzles.anagram.composed import composed_batches

            given = self._query, self._dictionary, self._budget
            for batch in composed_batches(*given, work, self._patience):
                yield from self._reranked(batch)

    def first_batch(self, work: int) -> Iterator[Ranked]:
        """Only the composed phrases that this much work finds, or less if an entry answers."""
        from unpuzzle.puzzles.anagram.composed import composed_batches

        work = min(work, BRIEF_WORK) if list(self.listed()) else work
        for batch in islice(composed_batches(self._query, self._dictionary, self._budget, work), 1):
            yield from self._reranked(batch)

    def listed(self) -> Iterator[Ranked]:
        found, numbers = [], []
        try:
            for listed in listed_answers(self._query, self._dictionary, self._budget):
                answer = Ranked(self._listed_cost(listed), listed.entry.text, listed.words, True)
                found.append((self._is_misprinted(listed), answer))
                numbers.append(listed.number)
        except OutOfTime:
            yield from self._fresh(answer for _, answer in sorted(found[:_MOST_LISTED_FOR_MEANING]))
            raise
        if has_close_scores(self._dictionary):
            found = self._in_order_of_scores(found, numbers)
        found.sort()
        for position, (misprinted, answer) in enumerate(found[:_MOST_LISTED_FOR_MEANING]):
            if not self._budget.spent:
                found[position] = misprinted, self._with_meaning(answer)
        found.sort()
        yield from self._fresh(answer for _, answer in found)

    def _in_order_of_scores(
        self, found: list[tuple[bool, Ranked]], numbers: list[int]
    ) -> list[tuple[bool, Ranked]]:
        """The same costs, dealt out again so that a higher score always has a lower one."""
        costs = sorted(answer.cost for _, answer in found)
        places = sorted(range(len(found)), key=lambda at: found[at][1].cost)
        places.sort(key=lambda at: self._dictionary.index.standing(numbers[at]), reverse=True)
        return [
            (found[at][0], found[at][1]._replace(cost=costs[rank] + rank * _APART))
            for rank, at in enumerate(places)
        ]

    def _reranked(self, batch: Iterator[tuple[float, str, tuple[str, ...]]]) -> Iterator[Ranked]:
        """The evidence that is too slow to weigh for a whole batch, weighed as it is read."""
        while group := list(islice(batch, _RERANKED_AT_ONCE)):
            answers = [
                Ranked(cost - self._solid_gain(words), text, words, False)
                for cost, text, words in group
            ]
            yield from self._fresh(sorted(map(self._with_meaning, answers)))
            self._budget.check()

    def _fresh(self, answers: Iterable[Ranked]) -> Iterator[Ranked]:
        """Drops repeats, and holds echoes back. Only listing makes a second order of words new."""
        for answer in answers:
            bag = tuple(sorted(answer.words))
            orders = self._seen.setdefault(bag, [])
            if orders and (not answer.listed or answer.words in orders):
                continue
            orders.append(answer.words)
            if bag == self._fodder_bag or "".join(answer.words) == self._fodder_letters:
                self._echoes.append(answer)
            else:
                yield answer

    def _with_meaning(self, answer: Ranked) -> Ranked:
        if self._closeness is None:
            return answer
        gain = weights.meaning_gain(self._closeness(answer.words))
        return Ranked(answer.cost - gain, answer.text, answer.words, answer.listed)

    def _solid_gain(self, words: tuple[str, ...]) -> float:
        is_solid = len(words) == 2 and self._dictionary.find("".join(words)) is not None
        return weights.WEIGHTS["solid_form"] if is_solid else 0

    def _listed_cost(self, listed: Listed) -> float:
        text, commonness, flags = listed.entry
        scored = self._dictionary.scored
        rating: float = commonness
        if scored or commonness == UNRATED:
            from unpuzzle.language.ngrams import english_commonness

            rating = english_commonness(text)
        cost = weights.listed_cost("".join(listed.words), rating, flags)
        cost += weights.resemblance_cost(listed.words, self._query.fodder_words)
        return weights.scored_cost(commonness, cost) if scored else cost

    def _is_misprinted(self, listed: Listed) -> bool:
        """Whether the enumeration shows other spaces, hyphens or apostrophes than the entry has."""
        enumeration = self._query.enumeration
        if enumeration is None or not enumeration.lengths:
            return False
        if enumeration.apostrophes:
            text = listed.entry.text.replace("\u2019", "'")
            places = {len(letters_of(text[:at])) for at, char in enumerate(text) if char == "'"}
            if not places.issuperset(enumeration.apostrophes):
                return True
        return listed.breaks != enumeration.breaks
