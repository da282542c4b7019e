"""Reads CMU Sphinx's word-trigram model from its bit-packed trie.

After a header and three tables of 65,536 quantised values come the unigrams, the bigrams, the
trigrams and the words. The trie runs backwards: a word leads to the words seen before it.
"""

import math
import struct
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

Integers = NDArray[np.int64]
Floats = NDArray[np.float64]

MODEL_PATH = "pocketsphinx/model/en-us/en-us.lm.bin"
NATS_PER_UNIT = math.log(1.0001)

_HEADER = struct.Struct("<19sB3Ii")
_VALUE_BITS = 16
_UNIGRAM = np.dtype([("probability", "<f4"), ("backoff", "<f4"), ("next", "<u4")])


class Level(NamedTuple):
    """The n-grams of one order. Probabilities and back-off weights are natural logarithms."""

    parent: Integers  # the n-gram one word shorter
    word: Integers  # the word before the parent's
    probability: Floats
    backoff: Floats


class Trigrams(NamedTuple):
    words: list[str]
    unigrams: Level
    bigrams: Level
    trigrams: Level


def _fields(data: bytes, start: int, count: int, widths: list[int]) -> tuple[list[Integers], int]:
    """Columns of `count` packed records, and where the records end."""
    size = (count * sum(widths) + 7) // 8 + 8
    eights = np.ndarray((size - 7,), "<u8", data, start, strides=(1,))
    columns = []
    position = np.arange(count, dtype=np.uint64) * np.uint64(sum(widths))
    for width in widths:
        column = eights[position >> np.uint64(3)] >> (position & np.uint64(7))
        columns.append((column & np.uint64(2**width - 1)).astype(np.int64))
        position += np.uint64(width)
    return columns, start + size


def _parents(first_children: Integers) -> Integers:
    return np.repeat(np.arange(len(first_children) - 1), np.diff(first_children))


def read_trigrams(path: Path) -> Trigrams:
    data = path.read_bytes()
    magic, order, word_count, bigram_slots, trigram_slots, _ = _HEADER.unpack_from(data)
    if (magic, order) != (b"Trie Language Model", 3):
        raise SystemExit(f"{path} is not a trigram trie")
    tables = np.frombuffer(data, "<f4", 3 << _VALUE_BITS, _HEADER.size).reshape(3, -1)
    bigram_values, backoff_values, trigram_values = tables.astype(np.float64) * NATS_PER_UNIT

    at = _HEADER.size + tables.nbytes
    singles = np.frombuffer(data, _UNIGRAM, word_count + 1, at)
    word_bits = word_count.bit_length()
    pair_widths = [word_bits, _VALUE_BITS, _VALUE_BITS, trigram_slots.bit_length()]
    pairs, at = _fields(data, at + singles.nbytes, bigram_slots + 1, pair_widths)
    triples, at = _fields(data, at, trigram_slots + 1, [word_bits, _VALUE_BITS])
    words = data[at + 4 :].decode().split("\0")[:word_count]

    # The header claims a few bigrams too many; the last pointer of each level has the true count.
    pair_parents = _parents(singles["next"].astype(np.int64))
    before, backoffs, values = (column[: len(pair_parents)] for column in pairs[:3])
    triple_parents = _parents(pairs[3][: len(pair_parents) + 1])
    earlier, triple_values = (column[: len(triple_parents)] for column in triples)
    return Trigrams(
        words,
        Level(
            np.zeros(word_count, np.int64),
            np.arange(word_count),
            singles["probability"][:-1].astype(np.float64) * NATS_PER_UNIT,
            singles["backoff"][:-1].astype(np.float64) * NATS_PER_UNIT,
        ),
        Level(pair_parents, before, bigram_values[values], backoff_values[backoffs]),
        Level(triple_parents, earlier, trigram_values[triple_values], np.zeros(0)),
    )
