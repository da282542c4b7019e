"""A clue as a row of tokens. A *span* is the tokens from `first` up to, but not with, `end`."""

import re
from typing import NamedTuple

from unpuzzle.lexicon.folding import composed, letters_of

POSSESSIVE = "'s"
# The kernels have the same limits, in _trie.pxd.
LONGEST_ANSWER = MOST_TOKENS = 31

# An apostrophe, a stop between initials, or the unseen marks that newspapers put inside long words.
_JOINT = r"['\u2019](?!s\b)|(?<=\b\w)\.(?=\w\b)|[\u00ad\u200c\u200d\u2060]+"
_TOKEN = re.compile(
    rf"(?<=\w)['\u2019]s\b|\d+(?:,\d{{3}})*|&|[^\W\d_]+(?:(?:{_JOINT})[^\W\d_]+)*", re.IGNORECASE
)
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f]")
_PAUSE = re.compile(r"[,;:?!.()\u2013\u2014]|\s-|-\s")


class Token(NamedTuple):
    key: str  # as the tables have it
    letters: str  # from a to z
    start: int
    stop: int
    after_pause: bool


class Clue:
    def __init__(self, text: str) -> None:
        self.text = _CONTROL.sub(" ", composed(text))
        self.tokens: list[Token] = []
        stop = 0
        for found in _TOKEN.finditer(self.text):
            folded = letters_of(found[0])
            key = folded or found[0].replace(",", "").replace("&", "and")
            if found[0][0] in "'\u2019":
                key = POSSESSIVE
            paused = bool(stop and _PAUSE.search(self.text[stop : found.start()]))
            self.tokens.append(
                Token(key, folded if folded.isascii() else "", *found.span(), paused)
            )
            stop = found.end()
        # A definition is at one end or the other, so those are the words to keep.
        self.is_cut = len(self.tokens) > MOST_TOKENS
        if self.is_cut:
            del self.tokens[MOST_TOKENS // 2 : MOST_TOKENS // 2 - MOST_TOKENS]
        self._runs: dict[int, dict[str, str]] = {}
        self.keys = [token.key for token in self.tokens]

    def __len__(self) -> int:
        return len(self.tokens)

    def key(self, first: int, end: int) -> str:
        return " ".join(self.keys[first:end]).replace(f" {POSSESSIVE}", "s")

    def spans(self, longest: int) -> list[tuple[int, int]]:
        size = len(self.tokens)
        return [(a, b) for a in range(size) for b in range(a + 1, min(a + longest, size) + 1)]

    def lettered_words(self, first: int, end: int) -> list[str]:
        """Each word has its possessive. There are none if the span starts inside a word."""
        return [] if self.keys[first] == POSSESSIVE else self.key(first, end).split()

    def words(self, first: int, end: int) -> str:
        """The span's words, as the clue spells them."""
        return self.text[self.tokens[first].start : self.tokens[end - 1].stop]

    def runs_by_bag(self, size: int) -> dict[str, str]:
        """The letters of each run of words that has this many, by the same letters in order."""
        if size not in self._runs:
            letters = [token.letters for token in self.tokens]
            runs = ("".join(letters[first:end]) for first, end in self.spans(size))
            self._runs[size] = {"".join(sorted(run)): run for run in runs if len(run) == size}
        return self._runs[size]

    def pauses(self, first: int, end: int) -> int:
        return sum([token.after_pause for token in self.tokens[first + 1 : end]])
