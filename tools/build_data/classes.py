"""Sorts words into classes by their neighbours, so that a pair never counted can be judged.

This is the exchange method of Kneser and Ney, with half of the words moving in each round. All its
sums are of whole numbers, so that they come out the same on any machine.
"""

import numpy as np
from numpy.typing import NDArray

from tools.build_data.packing import as_bytes
from unpuzzle.core.sections import Sections
from unpuzzle.language._ngrams import COSTS_PER_NAT, SIGNED_ZERO
from unpuzzle.language._prose import WORD_CLASSES
from unpuzzle.language._tables import Vocabulary
from unpuzzle.language.tables import expand

_ROUNDS = 30
_IMAGINED_PAIRS = 1e10
_SMOOTHING = 1e-7

Numbers = NDArray[np.int64]


def _pairs(model: Sections) -> tuple[Numbers, Numbers, NDArray[np.float64]]:
    """Each counted pair's first word, its second, and how often it is met."""
    starts = np.frombuffer(model["bigram_starts"], np.uint32)
    cells = np.frombuffer(model["bigram_cells"], np.uint32).astype(np.int64)
    costs = np.frombuffer(model["costs"], np.uint8).astype(np.int64)
    vocabulary = Vocabulary(model)
    costs[vocabulary.find("<s>")] = costs[vocabulary.find("</s>")]
    first, second = cells >> 8, np.repeat(np.arange(len(costs)), np.diff(starts))
    chances = np.exp(-(costs[first] + (cells & 0xFF)) / COSTS_PER_NAT)
    return first, second, np.ceil(_IMAGINED_PAIRS * chances)


def class_sections(ngrams: Sections) -> Sections:
    first, second, counts = _pairs(expand(ngrams))
    words = len(ngrams["costs"])

    def table(rows: Numbers, columns: Numbers, size: int) -> NDArray[np.float64]:
        cells = np.bincount(rows * WORD_CLASSES + columns, counts, size * WORD_CLASSES)
        return cells.astype(np.float64).reshape(size, WORD_CLASSES)

    def affinities() -> NDArray[np.float64]:
        met = table(classes[first], classes[second], WORD_CLASSES) / counts.sum()
        expected = np.outer(met.sum(1), met.sum(0))
        lifts = np.log((met + _SMOOTHING) / (expected + _SMOOTHING))
        tenths: NDArray[np.float64] = np.rint(COSTS_PER_NAT * lifts)
        return tenths.clip(-SIGNED_ZERO, SIGNED_ZERO - 1)

    # The commonest words start alone, and the rest share the later half of the classes.
    chance = np.random.RandomState(0)
    classes = chance.randint(WORD_CLASSES // 2, WORD_CLASSES, words).astype(np.int64)
    classes[:WORD_CLASSES] = np.arange(WORD_CLASSES)
    for _ in range(_ROUNDS):
        lifts = affinities()
        fits = table(first, classes[second], words) @ lifts.T
        fits += table(second, classes[first], words) @ lifts
        classes = np.where(chance.rand(words) < 0.5, fits.argmax(1), classes)
    return {"classes": as_bytes(classes), "affinities": as_bytes(SIGNED_ZERO + affinities())}
