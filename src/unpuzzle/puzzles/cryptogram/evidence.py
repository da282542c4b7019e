"""How much better a reading explains a text than chance does."""

from collections import Counter
from math import lgamma, log

from unpuzzle.language._ngrams import COSTS_PER_NAT
from unpuzzle.puzzles.cryptogram.ciphertext import runs
from unpuzzle.puzzles.cryptogram.excerpt import Excerpt

# How evenly other texts use their letters: like random keys, or like English in another order.
_EVENNESS = (1.2, 100.0)
_USUAL_WORD = 4.5


def chance_cost(excerpt: Excerpt, alphabet: int) -> float:
    """What the text would cost if its letters came in no order, on the scale of a reading's cost.

    A reading stands for all the keys that give the same pattern, so they are counted here too.
    """
    counts = Counter(excerpt.numbers).values()
    size, alphabet = len(excerpt.numbers), max(alphabet, len(counts))
    keys = lgamma(alphabet + 1) - lgamma(alphabet - len(counts) + 1)
    letters = max(
        lgamma(alphabet * even)
        - lgamma(alphabet * even + size)
        + sum(lgamma(even + count) - lgamma(even) for count in counts)
        for even in _EVENNESS
    )
    lengths = [end - start for start, end in runs(excerpt.marks)]
    breaks = sum(log(_USUAL_WORD) + min(length, 12) / _USUAL_WORD for length in lengths)
    return COSTS_PER_NAT * (breaks - keys - letters)
