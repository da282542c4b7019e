"""Turns the keys that were found into readings, each with what is doubtful about it."""

from collections.abc import Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.language.prose import WEIGHTS
from unpuzzle.puzzles.cryptogram.case import Case
from unpuzzle.puzzles.cryptogram.plaintext import Placed, placed, substituted, written_out
from unpuzzle.puzzles.cryptogram.ranking import (
    SETTLED,
    Candidate,
    belief,
    confidence_of,
    letter_shares,
    shares,
)
from unpuzzle.puzzles.cryptogram.reading import Reading
from unpuzzle.puzzles.cryptogram.regular_keys import Rule

_NO_RULE = Rule(b"", 0)
_NO_BETTER_THAN_CHANCE = (
    "no reading is much better than chance: the text may be too short, in another language, "
    "or no simple substitution"
)


class Verdict:
    def __init__(self, case: Case, candidates: list[Candidate]) -> None:
        self._case, self._candidates = case, candidates
        self._passage = case.passage_of(case.whole, Budget())
        self._letter_shares = letter_shares(candidates)
        best = candidates[0]
        self.rule = case.rules.get(best.key, _NO_RULE)
        self._best_words = self._words(best.key)
        unlisted = sum(word.last + 1 - word.first for word in self._best_words if not word.listed)
        self._belief = belief(case.chance_cost - best.cost, unlisted / len(case.whole.numbers))

    def notes(self) -> list[str]:
        note = self.rule.note()
        return ([note] if note else []) + [_NO_BETTER_THAN_CHANCE] * (self._belief < 0.5)

    def readings(self, budget: Budget) -> Iterator[Reading]:
        is_long = self._case.excerpt is not self._case.whole
        best = self._candidates[0]
        for candidate, share in zip(self._candidates, shares(self._candidates), strict=True):
            if (
                candidate.cost
                > best.cost + WEIGHTS["long_shown_within" if is_long else "shown_within"]
            ):
                return
            if is_long and candidate is not best:
                budget.check()
            words = self._best_words if candidate is best else self._words(candidate.key)
            yield self._reading(candidate.key, words, share * self._belief)

    def _words(self, key: bytes) -> list[Placed]:
        return placed(self._case.whole, self._passage.words(key))

    def _reading(self, key: bytes, words: list[Placed], probability: float) -> Reading:
        cipher, letters = self._case.cipher, self._case.alphabet.letters
        coded = {s: n for n, s in sorted(enumerate(cipher.symbols), key=lambda each: each[1])}
        coded = {symbol: number for symbol, number in coded.items() if number not in cipher.uncoded}
        meaning = {symbol: letters[key[number]] for symbol, number in coded.items()}
        unlisted = dict.fromkeys(
            cipher.text[cipher.places[word.first] : cipher.places[word.last] + 1]
            for word in words
            if not word.listed
        )
        rule = self._case.rules.get(key, _NO_RULE)
        return Reading(
            written_out(cipher, meaning, words),
            {symbol.upper(): letter.upper() for symbol, letter in meaning.items()},
            confidence_of(probability),
            min(round(probability, 3), 0.999),
            [
                symbol.upper()
                for symbol, number in coded.items()
                if self._letter_shares[number].get(key[number], 0) < SETTLED
            ],
            list(dict.fromkeys("".join(substituted(w, meaning).split()) for w in unlisted)),
            rule.shift,
            rule.atbash,
            rule.naming()[0],
        )
