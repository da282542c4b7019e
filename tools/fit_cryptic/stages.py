"""The stages of a fit. Each is kept in a folder, so that a fit can go on from where it stopped."""

import pickle
from collections.abc import Callable, Iterable
from copy import deepcopy
from functools import cached_property
from pathlib import Path
from random import Random
from typing import Any, TypeVar, cast

from tools.fit_cryptic import networks
from tools.fit_cryptic.associations import Associations
from tools.fit_cryptic.cases import FOLDS, RANKING_FOLD, Case, solved_clues
from tools.fit_cryptic.contests import Contest, for_judges, for_ranker, for_weights
from tools.fit_cryptic.counting import recount
from tools.fit_cryptic.tables import Tables
from tools.fit_cryptic.tally import Tally, summed
from tools.fit_cryptic.terms import Terms
from tools.fit_cryptic.vectors import Vectors
from tools.fit_cryptic.weights import STARTS, improved
from unpuzzle.core.sections import Sections
from unpuzzle.core.shipped import read_weights
from unpuzzle.language.tables import expand
from unpuzzle.puzzles.cryptic.model.fitted import Model

Made = TypeVar("Made")

_SEEN_FOLDS = [fold for fold in range(FOLDS) if fold != RANKING_FOLD]
_WEIGHT_ROUNDS, _CLUES_IN_A_ROUND = 3, 2500
_STEPS_FOR_A_HALF, _STEPS, _LAST_STEPS = 2500, 6000, 2000


def stage(make: Callable[["Fit"], Made]) -> "cached_property[Made]":
    def kept(fit: "Fit") -> Made:
        path = fit.folder / f"{make.__name__}.pickle"
        if path.exists():
            return cast(Made, pickle.loads(path.read_bytes()))
        made = make(fit)
        path.write_bytes(pickle.dumps(made))
        print(f"made {path}", flush=True)
        return made

    return cached_property(kept)


class Fit:
    def __init__(self, clues: Path, folder: Path, downloads: Path) -> None:
        self._clues, self.folder, self._downloads = clues, folder, downloads
        guesses = {name: float(start.value) for name, start in STARTS.items()}
        self.first_weights: dict[str, Any] = read_weights("cryptic") | guesses

    @stage
    def cases(self) -> list[Case]:
        return solved_clues(self._clues)

    @cached_property
    def ranking_cases(self) -> list[Case]:
        cases = [case for case in self.cases if case.fold == RANKING_FOLD]
        return Random(0).sample(cases, len(cases))

    @stage
    def associations(self) -> Associations:
        seen = [case for case in self.cases if case.fold != RANKING_FOLD]
        return Associations(Terms(seen), seen, self.folder, self._downloads)

    @stage
    def first_vectors(self) -> Vectors:
        return self.associations.new_vectors()

    @cached_property
    def first_sections(self) -> Sections:
        return expand(self.associations.sections(self.first_vectors))

    @cached_property
    def tables(self) -> Tables:
        return Tables(self.cases, self.associations.terms, self.first_sections)

    @stage
    def first_tallies(self) -> dict[int, Tally]:
        tallies: dict[int, Tally] = {}
        sections, folds = self.first_sections, _SEEN_FOLDS[:-1]
        recount(folds, self.cases, tallies, self.tables, lambda _: sections, self.first_weights)
        return tallies

    def _tuned(self, vectors: Vectors, tallies: Iterable[Tally], steps: int) -> Vectors:
        tuned = deepcopy(vectors)
        self.associations.tune(tuned, summed(tallies), steps)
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
        folds, weights = [*_SEEN_FOLDS, RANKING_FOLD], self.first_weights
        recount(folds, self.cases, tallies, self.tables, lambda fold: halves[fold % 2], weights)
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
        for start in range(0, _WEIGHT_ROUNDS * _CLUES_IN_A_ROUND, _CLUES_IN_A_ROUND):
            cases = self.ranking_cases[start : start + _CLUES_IN_A_ROUND]
            contests += for_weights(cases, self._model(weights), list(STARTS))
            weights = improved(weights, contests)
        return {name: weights[name] for name in STARTS}

    @stage
    def contests(self) -> list[Contest]:
        return for_ranker(self.ranking_cases, self._model(self.weights))

    @stage
    def networks(self) -> dict[str, bytes]:
        wholes, trials = for_judges(self.ranking_cases, self.contests, self._model(self.weights))
        sections = networks.ranker(self.contests) | networks.classifier("soundness", wholes)
        return sections | networks.classifier("verdict", trials)

    @stage
    def models(self) -> tuple[dict[str, bytes], dict[str, bytes]]:
        """As they are shipped, with the ranking fold's clues in them too."""
        vectors = self._tuned(self.vectors, self.tallies.values(), _LAST_STEPS)
        return self.associations.sections(vectors), self.tables.sections_from(self.tallies)
