"""Keys that follow a rule: Caesar shifts, Atbash, and alphabets that start with a keyword."""

from collections.abc import Iterator
from math import lgamma, log
from string import ascii_lowercase
from typing import NamedTuple

from unpuzzle.language._ngrams import COSTS_PER_NAT
from unpuzzle.language._prose import Prose
from unpuzzle.language.prose import WEIGHTS
from unpuzzle.lexicon.alphabet import Alphabet
from unpuzzle.puzzles.cryptogram.ciphertext import Ciphertext
from unpuzzle.puzzles.cryptogram.keywords import Found, Keyed, KeyType, keyed_alphabets, named


class Rule(NamedTuple):
    key: bytes
    bonus: float  # how much likelier it is than a random key, in tenths of a nat
    shift: int | None = None
    atbash: bool | None = None
    keyed: tuple[Found, Keyed] | None = None  # all the alphabets that fit, and this key's

    def naming(self) -> tuple[str | None, list[str] | None, KeyType | None]:
        """What is sure of the keyword, the candidates for it, and which alphabets it mixes."""
        return (*named(*self.keyed), self.keyed[1].key_type) if self.keyed else (None, None, None)

    def note(self) -> str | None:
        if self.shift == 0:
            return "the text is not coded: each letter stands for itself"
        if self.shift:
            return f"the key is a Caesar shift of {self.shift}"
        if self.atbash:
            return "the key is Atbash: the alphabet backwards"
        keyword, candidates, key_type = self.naming()
        if not candidates:
            return None
        alphabet = f"the key is an alphabet{' on both sides (K3)' * (key_type == 'K3')}"
        if candidates == [keyword]:
            return f"{alphabet} with the keyword {keyword}"
        guesses = ", ".join(candidates)
        if keyword:
            return f"{alphabet} that starts {keyword}; the keyword may be {guesses}, or another"
        return f"the key may be a keyword alphabet, but the text does not settle which: {guesses}"


class Rules:
    def __init__(self, cipher: Ciphertext, alphabet: Alphabet) -> None:
        self._cipher, self._alphabet = cipher, alphabet
        self._coded = {s for n, s in enumerate(cipher.symbols) if n not in cipher.uncoded}
        self._ring = ascii_lowercase
        if not self._coded.issubset(self._ring):
            from unicodedata import normalize

            self._ring = "".join(sorted(alphabet.letters, key=lambda c: normalize("NFD", c)))

    def _bonus(self, letters: int, choices: float) -> float:
        size = len(self._ring)
        random_keys = lgamma(size + 1) - lgamma(size - letters + 1)
        return COSTS_PER_NAT * (random_keys - log(choices / WEIGHTS["rule_share"]))

    def _key(self, coded: str, plain: str) -> bytes | None:
        """For the text's symbols, from two whole alphabets."""
        meaning, uncoded = dict(zip(coded, plain, strict=True)), self._cipher.uncoded
        letters = "".join(
            uncoded.get(number) or meaning.get(symbol, "!")
            for number, symbol in enumerate(self._cipher.symbols)
        )
        return None if self._alphabet.missing(letters) else self._alphabet.encode(letters)

    def simple(self) -> Iterator[Rule]:
        ring = self._ring
        bonus = max(1.0, self._bonus(min(len(self._coded), len(ring)), len(ring)))
        if key := self._key(ring[::-1], ring):
            yield Rule(key, bonus, atbash=True)
        for shift in range(len(ring)):
            if key := self._key(ring[shift:] + ring[:shift], ring):
                yield Rule(key, bonus, shift=shift)

    def keyed(self, prose: Prose, settled: dict[int, int]) -> list[Rule]:
        """Keyword alphabets that agree with some symbols' letters."""
        ring, letters = self._ring, self._alphabet.letters
        if not letters.startswith(ring) or not self._coded.issubset(ring):
            return []
        pairs = {
            ring.index(self._cipher.symbols[number]): code
            for number, code in settled.items()
            if number not in self._cipher.uncoded and code < len(ring)
        }
        found = keyed_alphabets(prose, ring, pairs)
        rules = []
        for keyed, chances in found.items():
            key, choices = (
                self._key(keyed.coded, keyed.plain),
                2 * len(ring) / sum(chances.values()),
            )
            if key and self._bonus(len(pairs), choices) > 0:
                bonus = self._bonus(len(self._coded), choices)
                rules.append(Rule(key, bonus, keyed=(found, keyed)))
        return rules
