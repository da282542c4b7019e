"""Estimates how common each entry is.

The sums are in Zipf units: the base-10 logarithm of uses in a thousand million words.
"""

import math
from collections import defaultdict
from itertools import pairwise

from tools.build_data.sources import Sources
from tools.build_data.spellings import Spelling
from unpuzzle.lexicon.folding import words_of

# SCOWL level -> the estimate for a word that was never counted, and the most to believe of one
# that was. The cap is there because counts ignore case and language: "de" is no common word.
_BY_LEVEL = {
    10: (3.0, 8.0),
    20: (2.6, 5.3),
    35: (1.9, 4.7),
    40: (1.8, 4.3),
    50: (1.5, 3.8),
    55: (1.5, 3.5),
    60: (1.2, 3.0),
    70: (0.9, 2.6),
    80: (0.4, 2.1),
}
_RAREST_LEVEL = max(_BY_LEVEL)
_NAME_CAP_BONUS = 0.9  # SCOWL puts even well-known names at level 50
_EVERYDAY_LEVEL = 35
_SYMBOL_CAP = 2.0  # "Cd" and "DE" owe their counts to other words
_LISTS = 4
_PER_LIST = 0.15
_PER_LEVEL_BEHIND = 0.03
_RARE_PHRASE = 0.3


def _zipf(probability: float) -> float:
    return math.log10(probability) + 9


def on_scale(zipf: float) -> int:
    """As `Entry.commonness`."""
    return max(1, min(100, round(10 * zipf + 20)))


class Commonness:
    def __init__(self, sources: Sources) -> None:
        self._levels = sources.scowl.levels
        model = sources.trigrams
        total = sum(sources.word_counts.values())
        written = {word: count / total for word, count in sources.word_counts.items()}
        spoken = dict(zip(model.words, map(math.exp, model.unigrams.probability), strict=True))
        self._words: dict[str, float] = dict.fromkeys(written.keys() | spoken.keys(), 0.0)
        for corpus in (written, spoken):
            for word, probability in corpus.items():
                self._words[word] += probability / 2

        self._pairs: dict[tuple[str, str], float] = defaultdict(float)
        for word, before, probability in zip(*model.bigrams[:3], strict=True):
            self._pairs[model.words[before], model.words[word]] = math.exp(probability)

    def _level(self, spelling: Spelling) -> int:
        return self._levels.get(spelling.text, _RAREST_LEVEL)

    def _word(self, spelling: Spelling, rivals: list[Spelling]) -> float:
        level = self._level(spelling)
        floor, cap = _BY_LEVEL[level]
        text = spelling.text.lower()
        probability = self._words.get(text) or self._words.get(words_of(text)[0])
        if not probability or ("'" in text and text not in self._words):
            return floor
        if len(text) == 2 and not spelling.text.islower() and level > _EVERYDAY_LEVEL:
            cap = _SYMBOL_CAP
        elif spelling.text.istitle():
            cap += _NAME_CAP_BONUS
        if "'" in text:
            return _zipf(probability)
        behind = level - min(map(self._level, rivals))
        return max(floor, min(_zipf(probability), cap) - _PER_LEVEL_BEHIND * behind)

    def _phrase(self, spelling: Spelling) -> float:
        words = spelling.text.lower().replace("-", " ").split()
        probability = self._words.get(words[0], 0.0)
        for pair in pairwise(words):
            probability *= self._pairs[pair]
        # Words can meet without being the phrase, so a high count is only partly believed.
        counted = min(_zipf(probability), 2 + _zipf(probability) / 3) if probability else 0.0
        rarest = min(self._words.get(word, 0.0) for word in words)
        return max(counted, _RARE_PHRASE + _zipf(rarest) / 5 if rarest else 0.0)

    def zipf(self, spelling: Spelling, rivals: list[Spelling]) -> float:
        """`rivals` are all the spellings with the same letters, which share one count."""
        if len(words_of(spelling.text)) > 1:
            return self._phrase(spelling) + _PER_LIST * (len(spelling.lists) - 1)
        # Most lists leave out contractions, however common.
        absences = 0 if "'" in spelling.text else _LISTS - len(spelling.lists)
        return self._word(spelling, rivals) - _PER_LIST * absences
