"""The runs of words in a clue that could be its fodder, and the evidence for each."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from unpuzzle.language.meanings import FUNCTION_WORDS
from unpuzzle.lexicon.folding import PLAIN, Folding, composed, fold
from unpuzzle.puzzles.anagram.indicators import indicator_strength
from unpuzzle.puzzles.anagram.weights import WEIGHTS

_LINKS = FUNCTION_WORDS | {"get", "gets", "getting", "needs", "needing", "goes", "going", "gone"}
_POSSESSIVES = ("'s", "\u2019s")


class Evidence(NamedTuple):
    """Measures of a run, each from 0 to 1. The weights of the same names describe them."""

    indicator_beside: float
    indicator_near: float
    one_word: float
    is_indicator: float
    mid_clue: float

    def gain(self) -> float:
        return sum(WEIGHTS[name] * each for name, each in zip(self._fields, self, strict=True))


class Run(NamedTuple):
    text: str
    words: tuple[str, ...]
    before: tuple[str, ...]
    after: tuple[str, ...]
    evidence: Evidence


class _Token(NamedTuple):
    word: str
    start: int
    end: int


def _tokens(clue: str, folding: Folding) -> Iterator[_Token]:
    """Each word, less the punctuation around it."""
    for is_break, group in groupby(range(len(clue)), key=lambda at: fold(clue[at]) in (" ", "-")):
        if not is_break and (places := [at for at in group if fold(clue[at])]):
            start, end = places[0], places[-1] + 1
            yield _Token(folding.letters_of(clue[start:end]), start, end)


def runs_in(clue: str, letters: int, folding: Folding = PLAIN) -> Iterator[Run]:
    """The runs that have exactly this many letters. One may leave a possessive's "s" behind."""
    clue = composed(clue)
    tokens = list(_tokens(clue, folding))
    words = tuple(token.word for token in tokens)
    for first, opening in enumerate(tokens):
        total = 0
        for last, closing in enumerate(tokens[first:], first):
            total += len(closing.word)
            if total < letters:
                continue
            run, end = words[first : last + 1], closing.end
            if total == letters + 1 and clue[:end].lower().endswith(_POSSESSIVES):
                run, end = (*run[:-1], run[-1][:-1]), end - 2
            elif total > letters:
                break
            before, after = words[:first], words[last + 1 :]
            yield Run(clue[opening.start : end], run, before, after, _weigh(run, before, after))
            break


def _weigh(run: Sequence[str], before: Sequence[str], after: Sequence[str]) -> Evidence:
    sides = (before[::-1], after)
    beside = max((indicator_strength(side[0]) for side in sides if side), default=0.0)
    near = max(map(_nearby_indicator, sides))
    content = [[word for word in side if word not in _LINKS] for side in sides]
    left_over = [len(side) - bool(side and indicator_strength(side[0])) for side in content]
    return Evidence(
        indicator_beside=beside,
        indicator_near=max(near - beside, 0),
        one_word=len(run) == 1,
        is_indicator=indicator_strength(run[0]) if len(run) == 1 else 0,
        mid_clue=min(*left_over, 2) / 2,
    )


def _nearby_indicator(side: Sequence[str]) -> float:
    best = 0.0
    weight = 1.0
    for word in side[:4]:
        best = max(best, weight * indicator_strength(word))
        weight *= WEIGHTS["past_link" if word in _LINKS else "past_word"]
    return best
