"""`anagram --next`: the words that an anagram could have next, and what each of them leaves.

Words that suit a theme come first, then those of the best anagrams, and then all the others that
leave something which can be finished.
"""

from array import array
from collections.abc import Iterator
from itertools import chain, islice

from unpuzzle.core.budget import Budget
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.entry import ABBREVIATION, OFFENSIVE
from unpuzzle.lexicon.folding import spelled_words
from unpuzzle.puzzles.anagram.definition import Definition
from unpuzzle.puzzles.anagram.exhaustive import any_anagram
from unpuzzle.puzzles.anagram.query import Query, letters_left, without
from unpuzzle.puzzles.anagram.ranking import Ranking
from unpuzzle.puzzles.anagram.records import NextWord
from unpuzzle.puzzles.anagram.weights import meaning_gain
from unpuzzle.puzzles.familiarity import best_first, familiarity

_WORK_FOR_THE_BEST = 1_000_000
_WORK_FOR_ONE_WORD = 300_000
# Shorter and rarer words finish an anagram, but are poor ones to start with.
_SHORTEST_LEADER = 4
_FAMILIAR = 36
_MOST_JUDGED = 4000
_LEAST_CLOSENESS = 0.01

Spelled = tuple[str, str]  # a folded word, and its spelling


class NextWords:
    def __init__(
        self, query: Query, dictionary: Dictionary, budget: Budget, theme: Definition | None
    ) -> None:
        self._query, self._dictionary, self._budget, self._theme = query, dictionary, budget, theme
        self._left = letters_left(query.letters, "".join(query.include)) or ""
        self._given: set[str] = set()
        self._dead_ends: set[str] = set()

    def __iter__(self) -> Iterator[NextWord]:
        if not self._left:
            return
        if self._theme:
            yield from self._checked(self._themed(self._theme))
        put_off: dict[str, NextWord] = {}
        ranking = Ranking(self._query, self._dictionary, self._budget)
        shortest = min(_SHORTEST_LEADER, len(self._left) // 2)
        for answer in chain(ranking.listed(), ranking.first_batch(_WORK_FOR_THE_BEST)):
            added = self._added(answer.words, answer.text)
            for pair in sorted(added, key=lambda pair: -len(pair[0])):
                word = pair[0]
                if word in self._given or (number := self._dictionary.find(word)) is None:
                    continue
                is_obscure = familiarity(self._dictionary.entry(number)) < _FAMILIAR
                if len(word) < shortest or is_obscure or word in self._query.fodder_words:
                    put_off.setdefault(word, self._next_word(pair, added))
                else:
                    self._given.add(word)
                    yield self._next_word(pair, added)
        self._given.update(put_off)
        yield from put_off.values()
        yield from self._checked(self._fitting())

    def _added(self, words: tuple[str, ...], text: str) -> list[Spelled]:
        """An anagram's words, less those that were chosen already."""
        pairs = list(zip(words, spelled_words(text), strict=True))
        for word in self._query.include:
            pairs.remove(next(pair for pair in pairs if pair[0] == word))
        return pairs

    def _next_word(self, pair: Spelled, added: list[Spelled]) -> NextWord:
        left = "".join(sorted(letters_left(self._left, pair[0]) or ""))
        return NextWord(pair[1], left, " ".join(text for _, text in without(added, [pair]) or ()))

    def _fitting(self) -> Iterator[int]:
        index, codes = self._dictionary.index, self._dictionary.alphabet.encode(self._left)
        query = self._query
        lengths: set[int] = set(without(query.lengths, map(len, query.include)) or ())
        if len(query.include) + 1 == query.max_words:
            lengths = {len(codes)}
        numbers = array("I")
        for length in sorted(lengths) or range(1, len(codes) + 1):
            self._budget.check()
            numbers.extend(index.fitting(codes, length, phrases=False))
        found = best_first(self._dictionary, memoryview(numbers), self._budget)
        return (number for number in found if query.allows(index.folded(number)))

    def _themed(self, theme: Definition) -> Iterator[int]:
        suited = []
        for number in islice(self._fitting(), _MOST_JUDGED):
            self._budget.check()
            word, entry = self._dictionary.index.folded(number), self._dictionary.entry(number)
            if len(word) < 3 or entry.flags & (ABBREVIATION | OFFENSIVE):
                continue
            if (closeness := theme.closeness((word,))) >= _LEAST_CLOSENESS:
                suited.append((-meaning_gain(closeness) - familiarity(entry) / 2, number))
        return (number for _, number in sorted(suited))

    def _checked(self, numbers: Iterator[int]) -> Iterator[NextWord]:
        for number in numbers:
            self._budget.check()
            word = self._dictionary.index.folded(number)
            # Words with the same letters stand or fall together, unless their order matters.
            kind = "".join(sorted(word))
            if word in self._given or kind in self._dead_ends:
                continue
            if added := self._finished(word):
                self._given.add(word)
                pair = next(pair for pair in added if pair[0] == word)
                yield self._next_word(pair, added)
            elif not self._query.pattern:
                self._dead_ends.add(kind)

    def _finished(self, word: str) -> list[Spelled]:
        query = self._query._replace(include=(*self._query.include, word))
        if not (text := any_anagram(query, self._dictionary, self._budget)):
            return []
        ranking = Ranking(query, self._dictionary, self._budget)
        if best := next(chain(ranking.listed(), ranking.first_batch(_WORK_FOR_ONE_WORD)), None):
            text = best.text
        return self._added(self._dictionary.folding.words_of(text), text)
