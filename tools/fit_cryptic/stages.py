"""The stages of a whole fit. docs/weights.md says what each is for."""

from collections import Counter
from collections.abc import Iterable
from copy import deepcopy
from functools import cached_property
from math import ceil
from pathlib import Path
from random import Random
from typing import Any

from tools.fit_cryptic.associations import Associations
from tools.fit_cryptic.cases import FOLDS, RANKING_FOLD, Case, Solved, cases_among
from tools.fit_cryptic.contests import for_weights
from tools.fit_cryptic.counting import recount
from tools.fit_cryptic.encoder import encoded
from tools.fit_cryptic.kinship import Kinship
from tools.fit_cryptic.network_fit import LEAST_TO_RANK, NetworkStages
from tools.fit_cryptic.sources import Sources
from tools.fit_cryptic.stage_cache import stage
from tools.fit_cryptic.stamps import stamp_of, stamp_of_code
from tools.fit_cryptic.tables import Tables
from tools.fit_cryptic.tally import Tally, summed
from tools.fit_cryptic.terms import Terms
from tools.fit_cryptic.vectors import Vectors
from tools.fit_cryptic.weights import STARTS, improved
from unpuzzle.core.errors import InputError
from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_weights
from unpuzzle.language.tables import expand
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.cryptic.model.fitted import Model

_SEEN_FOLDS = [fold for fold in range(FOLDS) if fold != RANKING_FOLD]
_WEIGHT_ROUNDS, _CLUES_IN_A_ROUND = 3, 2500
_FIRST_STEPS = 3000
_STEPS_FOR_A_HALF = 2500
_STEPS = 6000
_LAST_STEPS = 2000


class Fit(NetworkStages):
    """The terms come from `dictionary`, and the vectors' steps are multiplied by `effort`."""

    def __init__(
        self,
        clues: list[Solved],
        folder: Path,
        downloads: Path,
        sources: Sources,
        dictionary: Dictionary,
        effort: float,
    ) -> None:
        self._clues, self._downloads = clues, downloads
        self._wordnet, self._moby, self._encoder = sources
        self._dictionary, self._effort = dictionary, effort
        guesses = {name: float(start.value) for name, start in STARTS.items()}
        self.first_weights: dict[str, Any] = read_weights("cryptic") | guesses
        super().__init__(
            folder,
            _clues=stamp_of(clues),
            _downloads="",
            _wordnet=stamp_of_code(sources.wordnet),
            _moby=stamp_of_code(sources.moby),
            _encoder=stamp_of_code(sources.encoder),
            _dictionary=stamp_of(*dictionary),
            _effort=stamp_of(effort),
            first_weights=stamp_of(sorted(self.first_weights.items())),
        )

    @cached_property
    def cases(self) -> list[Case]:
        cases = cases_among(self._clues)
        sizes = Counter(case.fold for case in cases)
        if len(sizes) < FOLDS or sizes[RANKING_FOLD] < LEAST_TO_RANK:
            raise InputError(
                f"there are too few clues: each of the {FOLDS} folds needs some, and the last "
                f"needs {LEAST_TO_RANK}, but they have {[sizes[fold] for fold in range(FOLDS)]}"
            )
        return cases

    @cached_property
    def ranking_cases(self) -> list[Case]:
        cases = [case for case in self.cases if case.fold == RANKING_FOLD]
        return Random(0).sample(cases, len(cases))

    @stage
    def associations(self) -> Associations:
        seen = [case for case in self.cases if case.fold != RANKING_FOLD]
        terms = Terms(seen, self._dictionary)
        kinship = Kinship(terms, self._wordnet(self._downloads), self._moby(self._downloads))
        return Associations(terms, seen, kinship)

    @stage
    def first_vectors(self) -> Vectors:
        cache = self.folder / f"encoded-{self.stamps['_encoder']}.pt"
        pretrained = encoded(self.associations.terms.all, self._encoder, cache)
        return self.associations.new_vectors(pretrained, ceil(self._effort * _FIRST_STEPS))

    @cached_property
    def first_sections(self) -> Sections:
        return expand(self.associations.sections(self.first_vectors))

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.cases, self.associations.terms, self.first_sections)

    @stage
    def first_tallies(self) -> dict[int, Tally]:
        tallies: dict[int, Tally] = {}
        sections, folds, tables = self.first_sections, _SEEN_FOLDS[:-1], self.tables.sections_from
        recount(folds, self.cases, tallies, tables, lambda _: sections, self.first_weights)
        return tallies

    def _tuned(self, vectors: Vectors, tallies: Iterable[Tally], steps: int) -> Vectors:
        tuned = deepcopy(vectors)
        self.associations.tune(tuned, summed(tallies), ceil(self._effort * steps))
        return tuned

    @stage
    def half_sections(self) -> list[dict[str, bytes]]:
        """For the even folds, vectors that were tuned on the odd; and the other way round."""
        halves = [[t for f, t in self.first_tallies.items() if f % 2 == odd] for odd in (1, 0)]
        tuned = (self._tuned(self.first_vectors, half, _STEPS_FOR_A_HALF) for half in halves)
        return [self.associations.sections(vectors) for vectors in tuned]

    @stage
    def tallies(self) -> dict[int, Tally]:
        """Of every fold. The ranking fold is last, so that no other is read with its counts."""
        tallies, halves = dict(self.first_tallies), list(map(expand, self.half_sections))
        folds, tables = [*_SEEN_FOLDS, RANKING_FOLD], self.tables.sections_from
        recount(folds, self.cases, tallies, tables, lambda f: halves[f % 2], self.first_weights)
        return tallies

    @cached_property
    def _seen_tallies(self) -> dict[int, Tally]:
        return {fold: self.tallies[fold] for fold in _SEEN_FOLDS}

    @stage
    def vectors(self) -> Vectors:
        return self._tuned(self.first_vectors, self._seen_tallies.values(), _STEPS)

    @cached_property
    def _unranked_sections(self) -> tuple[Sections, Sections]:
        """The two models as they are without the ranking fold."""
        counts = self.tables.sections_from(self._seen_tallies)
        return expand(self.associations.sections(self.vectors)), expand(counts)

    def _model(self, weights: dict[str, float]) -> Model:
        return Model(*self._unranked_sections, self.first_weights | weights)

    @stage
    def weights(self) -> dict[str, float]:
        """Each round's rivals are those that the last round's weights favour. All are kept."""
        weights, contests = self.first_weights, []
        size = min(_CLUES_IN_A_ROUND, len(self.ranking_cases) // _WEIGHT_ROUNDS)
        for start in range(0, _WEIGHT_ROUNDS * size, size):
            cases = self.ranking_cases[start : start + size]
            contests += for_weights(cases, self._model(weights), list(STARTS))
            weights = improved(weights, contests)
        return {name: weights[name] for name in STARTS}

    @cached_property
    def model(self) -> Model:
        return self._model(self.weights)

    @stage
    def models(self) -> tuple[dict[str, bytes], dict[str, bytes]]:
        """As they are shipped, with the ranking fold's clues in them too."""
        vectors = self._tuned(self.vectors, self.tallies.values(), _LAST_STEPS)
        return self.associations.sections(vectors), self.tables.sections_from(self.tallies)
