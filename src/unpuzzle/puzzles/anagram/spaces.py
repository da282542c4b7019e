"""Divides a query's anagrams into spaces that the kernels can search, with no two overlapping.

An anagram is a multiset of words. Nearly all are made of words that are listed alone, and those
form one space. But a listed phrase may have a *bound* word, listed nowhere else ("kwon" in "tae
kwon do"), which may appear only with the rest of its phrase. Each way to use bound words is a
further space, in which they are fixed.
"""

from collections import defaultdict
from collections.abc import Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.core.quick_typing import NamedTuple
from unpuzzle.lexicon.alphabet import UNKNOWN
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.lexicon.folding import spelled_words
from unpuzzle.puzzles.anagram.query import Query, letters_left, without

Words = tuple[str, ...]


class Space(NamedTuple):
    """The anagrams that have some fixed words, with the other letters spelled by single words."""

    fixed: tuple[tuple[bytes, bytes], ...]  # each word's codes and spelling
    codes: bytes  # the other letters
    max_words: int  # for the other letters
    exactly: bool
    free_lengths: tuple[int, ...]  # those still needed, or without an enumeration, those allowed
    excluded: tuple[bytes, ...]
    lengths: tuple[int, ...]
    breaks: str
    pattern: bytes


class Spaces:
    def __init__(self, query: Query, dictionary: Dictionary, budget: Budget) -> None:
        self._query = query
        self._dictionary = dictionary
        self._budget = budget
        self._spellings: dict[str, str] = {}

    def main(self) -> Iterator[Space]:
        """The space with no bound words."""
        return self._space((), ())

    def around_phrases(self) -> Iterator[Space]:
        """All the others."""
        companions: dict[Words, list[Words]] = defaultdict(list)
        first_seen: dict[Words, Words] = {}
        for words in self._unions(self._phrases(), (), 0):
            added = _beyond(words, self._query.include)
            bound = tuple(sorted(filter(self._is_bound, added)))
            if bound:
                companions[bound].append(_beyond(added, bound))
                first_seen.setdefault(bound, words)
        for bound, options in companions.items():
            for present, absent in _disjoint_cases(options):
                self._budget.check()
                yield from self._space(_in_order(bound + present, first_seen[bound]), absent)

    def __iter__(self) -> Iterator[Space]:
        yield from self.main()
        yield from self.around_phrases()

    def _is_bound(self, word: str) -> bool:
        return self._dictionary.find(word) is None

    def _phrases(self) -> list[Words]:
        """The phrases with a bound word that the query has room for, commonest first."""
        query, index = self._query, self._dictionary.index
        codes = self._dictionary.alphabet.encode(query.letters)
        found = []
        for length in range(2, len(codes) + 1) if query.max_words > 1 else ():
            if query.max_words == 2 and length < len(codes):
                continue
            for entry in index.fitting(codes, length, phrases=True, with_unlisted_word=True):
                self._budget.check()
                words = tuple(index.folded(entry).replace("-", " ").split())
                if self._has_room(words):
                    text, commonness, _ = index.fields(entry)
                    self._spellings.update(zip(words, spelled_words(text), strict=True))
                    found.append((-commonness, words))
        return list(dict.fromkeys(words for _, words in sorted(found)))

    def _has_room(self, words: Words) -> bool:
        query = self._query
        added = _beyond(words, query.include)
        fixed = query.include + added
        if len(fixed) > query.max_words or not all(map(query.allows, added)):
            return False
        if query.lengths and without(query.lengths, map(len, fixed)) is None:
            return False
        left = letters_left(query.letters, "".join(fixed))
        return left is not None and (not left or len(fixed) < query.max_words)

    def _unions(self, phrases: list[Words], words: Words, start: int) -> Iterator[Words]:
        """The words of each multiset of phrases that fits."""
        fitting = []
        for phrase in phrases[start:]:
            self._budget.check()
            if not words or self._has_room(words + phrase):
                fitting.append(phrase)
        for position, phrase in enumerate(fitting):
            yield words + phrase
            if len(words + phrase) + 2 <= self._query.max_words:
                yield from self._unions(fitting, words + phrase, position)

    def _space(self, added: Words, absent: Words) -> Iterator[Space]:
        query, encode = self._query, self._dictionary.alphabet.encode
        fixed = query.include + added
        left = letters_left(query.letters, "".join(fixed))
        max_words = query.max_words - len(fixed)
        if left is None or max_words < bool(left):
            return
        if query.lengths:
            free_lengths = without(query.lengths, map(len, fixed))
        else:
            shortest = max(query.min_length, len(left) if max_words == 1 else 1)
            free_lengths = list(range(shortest, min(query.max_length, len(left)) + 1))
        if free_lengths is None:
            return
        missing = self._dictionary.alphabet.missing
        yield Space(
            fixed=tuple((encode(word), self._spelling(word).encode()) for word in fixed),
            codes=encode(left),
            max_words=max_words,
            exactly=query.enumeration is not None,
            free_lengths=tuple(free_lengths),
            excluded=tuple(encode(word) for word in (*query.exclude, *absent) if not missing(word)),
            lengths=query.lengths,
            breaks=query.enumeration.breaks if query.enumeration else "",
            pattern=encode(query.pattern or UNKNOWN * len(query.letters)),
        )

    def _spelling(self, word: str) -> str:
        entry = self._dictionary.find(word)
        if entry is None:
            return self._spellings.get(word, word)
        return self._dictionary.entry(entry).text


def _beyond(words: Words, taken: Words) -> Words:
    """The words, less as many of `taken` as are among them."""
    left = list(words)
    for word in taken:
        if word in left:
            left.remove(word)
    return tuple(left)


def _in_order(words: Words, model: Words) -> Words:
    """The words, starting with those in `model`, in its order."""
    others = _beyond(words, model)
    return _beyond(model[::-1], _beyond(model, words))[::-1] + others


def _disjoint_cases(options: list[Words]) -> Iterator[tuple[Words, Words]]:
    """Splits "contains one of these multisets" into cases that cannot both hold.

    Each case is some words that are present, and some of which there are no more than that.
    """
    absent: Words = ()
    while options:
        if not all(options):
            yield (), absent
            return
        word = options[0][0]
        for present, also_absent in _disjoint_cases([_beyond(each, (word,)) for each in options]):
            yield (word, *present), absent + also_absent
        options = [each for each in options if word not in each]
        absent += (word,)
