"""Keys that follow a rule: Caesar shifts, Atbash, and alphabets that start with a keyword."""

from collections import defaultdict
from collections.abc import Iterator
from math import exp, lgamma, log
from string import ascii_lowercase
from typing import NamedTuple

from unpuzzle.language._ngrams import COSTS_PER_NAT
from unpuzzle.language._prose import Prose
from unpuzzle.language.prose import WEIGHTS
from unpuzzle.lexicon.alphabet import UNKNOWN_CODE, Alphabet
from unpuzzle.puzzles.cryptogram.ciphertext import Ciphertext
from unpuzzle.puzzles.cryptogram.ranking import SETTLED

# The rest of the alphabet must show in this many letters, or in the more if no word fits.
_FEWEST_IN_ORDER = 5
_FEWEST_FOR_NO_WORD = 10


class Rule(NamedTuple):
    key: bytes
    bonus: float  # how much likelier it is than a random key, in tenths of a nat
    shift: int | None = None
    atbash: bool | None = None
    keyword: str | None = None

    def note(self) -> str | None:
        if self.shift == 0:
            return "the text is not coded: each letter stands for itself"
        if self.shift:
            return f"the key is a Caesar shift of {self.shift}"
        if self.atbash:
            return "the key is Atbash: the alphabet backwards"
        return self.keyword and f"the key is an alphabet with the keyword {self.keyword}"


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
        """Keyword alphabets that agree with some symbols' letters, on either side of the key."""
        ring, letters = self._ring, self._alphabet.letters
        if not letters.startswith(ring) or not self._coded.issubset(ring):
            return []
        pairs = {
            ring.index(self._cipher.symbols[number]): code
            for number, code in settled.items()
            if number not in self._cipher.uncoded and code < len(ring)
        }
        # By side, turn and alphabet: the chance of each keyword that gives it.
        found: dict[tuple[bool, int, str], dict[str, float]] = defaultdict(dict)
        for plain_side in (False, True):
            known = pairs if plain_side else {plain: coded for coded, plain in pairs.items()}
            row = bytes(known.get(slot, UNKNOWN_CODE) for slot in range(len(ring)))
            for turn in range(len(ring)):
                for keyword, chance in self._keywords(prose, row[turn:] + row[:turn]):
                    mixed = "".join(dict.fromkeys(keyword.replace(" ", "") + ring))
                    # A word may also come as a mere run of letters.
                    chances = found[plain_side, turn, mixed]
                    chances[keyword] = chances.get(keyword, 0) + chance
        total = sum(sum(chances.values()) for chances in found.values())
        rules = []
        for (plain_side, turn, mixed), chances in found.items():
            straight, chance = ring[turn:] + ring[:turn], sum(chances.values())
            key = self._key(straight, mixed) if plain_side else self._key(mixed, straight)
            choices = 2 * len(ring) / chance
            if key and self._bonus(len(pairs), choices) > 0:
                keyword = max(chances, key=chances.__getitem__).upper()
                named = keyword if chance > SETTLED * total else None
                rules.append(Rule(key, self._bonus(len(self._coded), choices), keyword=named))
        return rules

    def _keywords(self, prose: Prose, row: bytes) -> Iterator[tuple[str, float]]:
        """Each with its chance."""
        head, in_order = _mixed_head(row)
        if in_order < _FEWEST_IN_ORDER:
            return
        from unpuzzle.puzzles.cryptogram._keywords import keywords_for

        for cost, *words in keywords_for(prose, row, WEIGHTS["dearest_keyword"]):
            spelled = ("".join(self._ring[code] for code in word) for word in words if word)
            yield " ".join(spelled), exp(-cost / COSTS_PER_NAT)
        if head and UNKNOWN_CODE not in head and in_order >= _FEWEST_FOR_NO_WORD:
            whole = bytes(dict.fromkeys(head + bytes(range(len(row)))))
            if all(code in (own, UNKNOWN_CODE) for code, own in zip(row, whole, strict=True)):
                yield "".join(self._ring[code] for code in head), 1e-3 * len(row) ** -len(head)


def _mixed_head(row: bytes) -> tuple[bytes, int]:
    """The least start after which the row is in order, and how many letters show that order."""
    later_slot = later_code = len(row)
    in_order = 0
    for slot in reversed(range(len(row))):
        if (code := row[slot]) != UNKNOWN_CODE:
            if later_code - code < later_slot - slot:
                return row[: slot + 1], in_order
            later_slot, later_code, in_order = slot, code, in_order + 1
    return b"", in_order
