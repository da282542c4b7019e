"""The order in which a search tries a text's words. `benchmarks/cryptograms.py` compares these."""

from collections import Counter
from collections.abc import Callable
from math import log
from typing import NamedTuple

from unpuzzle.puzzles.cryptogram.ciphertext import APOSTROPHE, GAP_BITS, STOP, UNSURE, runs
from unpuzzle.puzzles.cryptogram.excerpt import Excerpt

_LONGEST = 30
# The logarithm of how many words are likely at each length, up to the last that is given.
_WORDS_BY_LENGTH = (0, 1, 3.3, 5.3, 6.8, 7.6, 8.2, 8.5, 8.5, 8.3, 8, 7.5, 7, 6.5)
_KNOWN_LETTER = 2.3  # what a known letter takes off that; and a repeated one


class Step(NamedTuple):
    start: int
    length: int
    apostrophe: int  # how many letters come before it, or 0
    left: int  # the step of the word before, or -1
    right: int


# From a word's symbols, those that are settled and how often each occurs. The least goes first.
Order = Callable[[bytes, set[int], Counter[int]], float]


def longest_first(word: bytes, settled: set[int], counts: Counter[int]) -> float:
    return -len(word)


def fewest_candidates(word: bytes, settled: set[int], counts: Counter[int]) -> float:
    words = _WORDS_BY_LENGTH[min(len(word), len(_WORDS_BY_LENGTH) - 1)]
    return words - _KNOWN_LETTER * (len(word) - len(set(word) - settled))


def commonest_letters(word: bytes, settled: set[int], counts: Counter[int]) -> float:
    return -sum(log(counts[symbol]) for symbol in word) / len(word)


ORDERS: dict[str, Order] = {
    "fewest candidates": fewest_candidates,
    "longest first": longest_first,
    "commonest letters": commonest_letters,
}


def steps_for(excerpt: Excerpt, given: set[int], order: Order, most: int) -> list[Step]:
    """Each different word once, and no more than `most`."""
    numbers, marks = excerpt.numbers, excerpt.marks
    spans = list(runs(marks))
    words = [numbers[start:end] for start, end in spans]
    waiting = {word: at for at, word in reversed(list(enumerate(words))) if len(word) <= _LONGEST}
    counts, settled = Counter(numbers), set(given)
    taken: dict[bytes, int] = {}
    while waiting and len(taken) < most:
        word = min(waiting, key=lambda word: (order(word, settled, counts), waiting[word]))
        taken[word] = waiting.pop(word)
        settled.update(word)
    step_of = {word: step for step, word in enumerate(taken)}

    def step(at: int) -> Step:
        start, end = spans[at]
        gaps = [mark & GAP_BITS for mark in marks[start : end + 1]]
        left = step_of.get(words[at - 1], -1) if at and UNSURE < gaps[0] < STOP else -1
        right = step_of.get(words[at + 1], -1) if gaps[-1] < STOP else -1
        apostrophe = gaps.index(APOSTROPHE) if APOSTROPHE in gaps else 0
        return Step(start, end - start, apostrophe, left, right)

    return list(map(step, taken.values()))
