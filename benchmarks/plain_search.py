"""An unranked peer in plain Python: a mask prefilter, and branching on the rarest letter."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator


def _mask(letters: str) -> int:
    return sum(1 << ord(letter) % 64 for letter in set(letters))


def _less(letters: str, word: str) -> str | None:
    for letter in word:
        if letter not in letters:
            return None
        letters = letters.replace(letter, "", 1)
    return letters


class PlainSearch:
    def __init__(self, words: Iterable[str]) -> None:
        self._classes = {"".join(sorted(word)) for word in words}
        self._by_length: dict[int, list[tuple[int, str]]] = defaultdict(list)
        for letters in sorted(self._classes):
            self._by_length[len(letters)].append((_mask(letters), letters))

    def solve(self, letters: str, lengths: list[int]) -> Iterator[tuple[str, ...]]:
        """Sets of anagram classes."""
        absent = ~_mask(letters)
        fitting = [
            word
            for length in set(lengths)
            for mask, word in self._by_length[length]
            if not mask & absent
        ]
        return self._walk("".join(sorted(letters)), lengths, fitting)

    def _walk(self, left: str, lengths: list[int], words: list[str]) -> Iterator[tuple[str, ...]]:
        if len(lengths) == 1:
            if left in words:
                yield (left,)
            return
        words = [word for word in words if len(word) in lengths and _less(left, word) is not None]
        uses = Counter("".join(words))
        rarest = min(left, key=uses.__getitem__)
        words.sort(key=lambda word: rarest not in word)
        for position, word in enumerate(words):
            if rarest not in word:
                break
            others = list(lengths)
            others.remove(len(word))
            for rest in self._walk(_less(left, word) or "", others, words[position:]):
                yield (word, *rest)
