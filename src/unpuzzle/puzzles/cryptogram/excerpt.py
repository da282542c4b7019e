"""The parts of a coded text that are scored: all but skipped words, or less of a long text."""

from collections.abc import Iterable
from typing import NamedTuple

from unpuzzle.puzzles.cryptogram.ciphertext import CUT, GAP_BITS, REPEATED, UNSURE, Ciphertext

Span = tuple[int, int]

# So many letters settle the common symbols. The others are settled by the words round them.
_OPENING = 400
_SIGHTINGS = 6
_AROUND = 8


class Excerpt(NamedTuple):
    numbers: bytes
    marks: bytes
    letters: list[int]  # the position of each among all the text's letters


def joined(cipher: Ciphertext, spans: Iterable[Span]) -> Excerpt:
    numbers, marks, letters, last_end = bytearray(), bytearray(), list[int](), 0
    for start, end in spans:
        numbers += cipher.numbers[start:end]
        marks += cipher.marks[start:end]
        if start != last_end:
            marks[start - end] = marks[start - end] & ~(GAP_BITS | REPEATED) | CUT
        letters += range(start, end)
        last_end = end
    marks.append(cipher.marks[-1] if last_end == len(cipher.numbers) else CUT)
    return Excerpt(bytes(numbers), bytes(marks), letters)


def spans_of(kept: bytes | bytearray) -> list[Span]:
    """Where there are ones among zeros."""
    spans, end = [], 0
    while (start := kept.find(1, end)) >= 0:
        end = kept.find(0, start)
        end = len(kept) if end < 0 else end
        spans.append((start, end))
    return spans


def telling_part(cipher: Ciphertext, whole: Excerpt) -> Excerpt:
    """The opening, and a few sightings of every symbol: a search's time does not grow past that."""
    size = len(whole.numbers)
    if size <= 2 * _OPENING:
        return whole
    kept = bytearray(len(cipher.numbers))

    def keep(start: int, end: int) -> None:
        start, end = max(start, 0), min(end, size)
        while whole.marks[start] & GAP_BITS < UNSURE:
            start -= 1
        while whole.marks[end] & GAP_BITS < UNSURE:
            end += 1
        for letter in whole.letters[start:end]:
            kept[letter] = 1

    keep(0, _OPENING)
    for symbol in set(whole.numbers):
        at = -1
        for _ in range(_SIGHTINGS):
            if (at := whole.numbers.find(symbol, at + 1)) < 0:
                break
            keep(at - _AROUND, at + _AROUND)
    return joined(cipher, spans_of(kept))
