"""Solves a codeword, and says how sure that is; or gives a hint."""

from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from math import exp
from typing import Literal, NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime, plural, require_between
from unpuzzle.core.results import Results, none_in_time, require_limit, uncut
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.cipher_hints import Known
from unpuzzle.puzzles.codeword.chances import WEIGHTS
from unpuzzle.puzzles.codeword.grid import Grid
from unpuzzle.puzzles.codeword.grid_text import read_grid
from unpuzzle.puzzles.codeword.search import Key, Search

Confidence = Literal["high", "medium", "low"]

_SUREST = 0.999


class Filling(NamedTuple):
    text: str  # the rows, with a space between them
    key: dict[str, str]
    rows: tuple[str, ...]
    confidence: Confidence
    probability: float
    unsettled: tuple[int, ...]
    unlisted: tuple[str, ...]


class CodewordHint(NamedTuple):
    text: str
    confidence: Confidence
    number: int
    letter: str | None = None


def solve_codeword(
    grid: str,
    known: Known,
    hint: int | None,
    lexicon: Dictionary,
    limit: int | None,
    budget: Budget,
) -> Results[Filling] | Results[CodewordHint]:
    require_limit(limit)
    if hint is not None:
        require_between("the hint", hint, 1, 2)
    puzzle, notes = read_grid(grid, known, lexicon.folding)
    notes += lexicon.notes
    numbers = puzzle.numbers()
    notes += [f"{number} is not in the grid" for number in puzzle.known if number not in numbers]
    try:
        verdict = Verdict(puzzle, lexicon, budget)
    except OutOfTime:
        return none_in_time()
    notes += verdict.doubts(is_discreet=hint is not None)
    if hint:
        return uncut(verdict.hint(hint), notes + ["every number is known"] * verdict.is_all_known)
    results = Results(verdict.fillings(), limit=limit, notes=notes)
    if budget.spent:
        results.stopped = "time"
    return results


def _confidence_of(probability: float) -> Confidence:
    if probability >= WEIGHTS["high_confidence"]:
        return "high"
    return "medium" if probability >= WEIGHTS["medium_confidence"] else "low"


class Verdict:
    def __init__(self, grid: Grid, dictionary: Dictionary, budget: Budget) -> None:
        self._grid, self._dictionary, self._budget = grid, dictionary, budget
        search = Search(grid, dictionary, budget)
        self.keys, self._runs = search.likeliest(), search.runs
        self.best = self.keys[0]
        odds = [exp((self.best.cost - key.cost) / 10) for key in self.keys]
        # Where there were too many to weigh, the rest are taken to be as likely as the last.
        total = sum(odds) + odds[-1] * len(odds) * search.is_cut
        self._shares = [each / total for each in odds]
        usual, hopeless = WEIGHTS["usual_unlisted"], WEIGHTS["hopeless_unlisted"]
        unlisted = len(self.best.unlisted) / len(self._runs)
        self._belief = min(max((hopeless - unlisted) / (hopeless - usual), 0), _SUREST)
        self.is_all_known = set(grid.known) >= set(self.best.letters)

    def chance(self, number: int, letter: str) -> float:
        pairs = zip(self.keys, self._shares, strict=True)
        return self._belief * sum(share for key, share in pairs if key.letters[number] == letter)

    def unsettled(self, key: Key) -> tuple[int, ...]:
        unknown = (number for number in sorted(key.letters) if number not in self._grid.known)
        return tuple(n for n in unknown if self.chance(n, key.letters[n]) < WEIGHTS["settled"])

    def fillings(self) -> Iterator[Filling]:
        for key, share in zip(self.keys, self._shares, strict=True):
            if key.cost > self.best.cost + WEIGHTS["shown_within"]:
                return
            letters = {number: _capital(key.letters[number]) for number in sorted(key.letters)}
            rows, probability = tuple(self._grid.filled(letters)), share * self._belief
            yield Filling(
                " ".join(rows),
                {str(number): letter for number, letter in letters.items()},
                rows,
                _confidence_of(probability),
                round(probability, 3),
                self.unsettled(key),
                tuple("".join(letters[number] for number in run) for run in key.unlisted),
            )

    def hint(self, level: int) -> Iterator[CodewordHint]:
        """About the commonest of the numbers that are settled."""
        counts = Counter(number for row in self._grid.rows for number in row)
        chances = {
            number: self.chance(number, letter)
            for number, letter in self.best.letters.items()
            if number not in self._grid.known
        }
        if not chances:
            return
        number = max(chances, key=lambda n: (min(chances[n], WEIGHTS["settled"]), counts[n]))
        letter, confidence = _capital(self.best.letters[number]), _confidence_of(chances[number])
        doubt = {"high": "", "medium": "probably ", "low": "perhaps "}[confidence]
        if level > 1:
            yield CodewordHint(f"{number} is {doubt}{letter}.", confidence, number, letter)
        else:
            kind = "a vowel" if letter in "AEIOU" else "a consonant"
            text = f"Try {number}, which fills {plural(counts[number], 'square')}."
            yield CodewordHint(f"{text} It is {doubt}{kind}.", confidence, number)

    def doubts(self, *, is_discreet: bool) -> Iterator[str]:
        """A mistyped square or a wrong letter is the usual cause of many unlisted answers."""
        if len(self.best.unlisted) > 1 and (wrong := self._wrong_givens()):
            for number, letter in wrong.items():
                given = f"{number}={self._grid.known[number].upper()}"
                better = "without it" if is_discreet else f"with {number}={_capital(letter)}"
                yield f"check {given}: the grid reads much better {better}"
        elif self._belief < _SUREST:
            yield (
                f"{len(self.best.unlisted)} of the {len(self._runs)} answers are not listed, so "
                "this may be wrong: check the grid and the given letters"
            )

    def _wrong_givens(self) -> dict[int, str]:
        with suppress(OutOfTime):
            if self._grid.known:
                bare = self._grid._replace(known={})
                free = Search(bare, self._dictionary, self._budget).likeliest()[0]
                if 2 * len(free.unlisted) < len(self.best.unlisted):
                    self._belief = 0
                    known = self._grid.known.items()
                    return {n: free.letters[n] for n, a in known if free.letters.get(n, a) != a}
        return {}


def _capital(letter: str) -> str:
    return letter.upper() if len(letter.upper()) == 1 else letter
