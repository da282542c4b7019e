"""`evolve`: finds anagrams by breeding them. It is for watching; `anagrams` is the tool for use."""

from collections import Counter
from collections.abc import Iterator
from math import factorial, prod
from random import Random
from typing import NamedTuple

from unpuzzle.core.budget import Budget, search_budget
from unpuzzle.core.errors import InputError, OutOfTime, quoted
from unpuzzle.core.results import DEFAULT_LIMIT, Results, require_limit
from unpuzzle.language._likeness import Likeness
from unpuzzle.lexicon.dictionary import (
    FOR_FINDING,
    FOR_TILES,
    DictionaryChoice,
    Kinds,
    chosen_dictionary,
)
from unpuzzle.puzzles.genetic import Generation, generations
from unpuzzle.puzzles.given import read_letters
from unpuzzle.puzzles.rack import best_plays, bonus_for, tile_value, value_notes

FITNESSES = ("word", "score")
MAX_EVOLVED = 30

# A point of score is worth this much word-likeness.
_PER_POINT = 0.005


class Evolved(NamedTuple):
    text: str
    generation: int
    evaluations: int
    score: int | None = None


class Evolution:
    """One run. Iterating gives each generation, with the finds that are new in it."""

    def __init__(
        self,
        letters: str,
        fitness: str,
        continuous: bool,
        seed: int | None,
        dictionary: DictionaryChoice,
        leave_out: Kinds = (),
        encoding: str | None = None,
    ) -> None:
        if fitness.lower() not in FITNESSES:
            raise InputError(f"the fitness must be {' or '.join(FITNESSES)}, not {quoted(fitness)}")
        self._by_score = fitness.lower() == "score"
        default = FOR_TILES if self._by_score else FOR_FINDING
        self._dictionary = chosen_dictionary(dictionary, encoding, leave_out, default)
        self._letters = read_letters("text", letters, self._dictionary.folding)
        if len(self._letters) > MAX_EVOLVED:
            raise InputError(f"there are {len(self._letters)} letters; the limit is {MAX_EVOLVED}")
        self._continuous = continuous
        self._random = Random(seed)
        self._played: dict[bytes, tuple[int, int]] = {}
        self.notes = [*self._dictionary.notes, *(value_notes(self._letters) * self._by_score)]

    def spelled(self, codes: bytes) -> str:
        return "".join(self._dictionary.alphabet.letters[code] for code in codes)

    def folded(self, find: Evolved) -> str:
        return self._dictionary.folding.letters_of(find.text)

    def __iter__(self) -> Iterator[tuple[Generation, list[Evolved]]]:
        alphabet = self._dictionary.alphabet
        codes = alphabet.encode(alphabet.known(self._letters))
        if not codes or (len(codes) < len(self._letters) and not self._by_score):
            return
        likeness = Likeness(self._dictionary.index, codes).of
        if self._by_score:
            fitness = lambda own: likeness(own) + _PER_POINT * self._play_in(own)[0]  # noqa: E731
            yield from self._climbing(generations(codes, fitness, self._random))
            return
        arrangements = factorial(len(codes)) // prod(map(factorial, Counter(codes).values()))
        reported = set()
        for generation in generations(codes, likeness, self._random):
            numbers = (self._dictionary.index.find(own, phrase=False) for own in generation.born)
            new = [number for number in numbers if number is not None and number not in reported]
            reported.update(new)
            finds = [self._find(number, generation) for number in new]
            yield generation, finds if self._continuous else finds[:1]
            if generation.seen == arrangements or (finds and not self._continuous):
                return

    def _find(self, number: int, generation: Generation, score: int | None = None) -> Evolved:
        text = self._dictionary.entry(number).text
        return Evolved(text, generation.number, generation.evaluations, score)

    def _play_in(self, own: bytes) -> tuple[int, int]:
        """The score and number of the longest word that an arrangement starts with."""
        if own not in self._played:
            self._played[own] = 0, -1
            for size in range(len(own), 0, -1):
                if (number := self._dictionary.index.find(own[:size], phrase=False)) is not None:
                    score = sum(map(tile_value, self.spelled(own[:size])))
                    self._played[own] = score + bonus_for(size, len(self._letters)), number
                    break
        return self._played[own]

    def _climbing(self, run: Iterator[Generation]) -> Iterator[tuple[Generation, list[Evolved]]]:
        """Breeding cannot tell that it has reached the top, so `rack` says when to stop."""
        top = next(best_plays(self._letters, "", self._dictionary, Budget()), None)
        best = 0
        while top and best < top.score:
            generation = next(run)
            score, number = max(map(self._play_in, generation.born), default=(0, -1))
            self._played.clear()
            yield generation, [self._find(number, generation, score)] if score > best else []
            best = max(best, score)


def evolve(
    letters: str,
    *,
    continuous: bool = False,
    fitness: str = FITNESSES[0],
    seed: int | None = None,
    dictionary: DictionaryChoice = None,
    leave_out: Kinds = (),
    encoding: str | None = None,
    limit: int | None = DEFAULT_LIMIT,
    time_limit: float | None = None,
    budget: Budget | None = None,
) -> Results[Evolved]:
    """The first word that a genetic algorithm breeds from the letters, or with `continuous` each.

    With `fitness="score"` it climbs to the best-scoring word that some of the letters make.
    """
    require_limit(limit)
    run = Evolution(letters, fitness, continuous, seed, dictionary, leave_out, encoding)
    clock = search_budget(time_limit, budget, ranked=limit is not None or not continuous)

    def found() -> Iterator[Evolved]:
        latest: list[Evolved] = []
        is_late = False
        for _, finds in run:
            if continuous:
                yield from finds
            else:
                latest = finds or latest
            if is_late := clock.spent:
                break
        yield from latest
        if is_late:
            raise OutOfTime

    return Results(found(), limit=limit, notes=run.notes)
