"""Fits the networks alone, for the shipped vectors, counts and weights.

They must learn from clues that those have not seen. The model finds its own clues far easier than
any that a user brings, so networks that were fitted on them would be too sure of themselves.
"""

from functools import cached_property
from pathlib import Path
from random import Random

from tools.fit_cryptic import networks
from tools.fit_cryptic.cases import Case, Solved, cases_among
from tools.fit_cryptic.contests import Contest, Trial, for_judges, for_ranker
from tools.fit_cryptic.seen import unseen_among
from tools.fit_cryptic.stage_cache import Stages, stage
from tools.fit_cryptic.stamps import stamp_of
from unpuzzle.core.errors import InputError
from unpuzzle.core.shipped import read_weights, shipped_stamp
from unpuzzle.language.tables import open_model
from unpuzzle.puzzles.cryptic.model.fitted import Model

# The networks keep a tenth of their clues back, and need a few in that tenth.
LEAST_TO_RANK, _LEAST_WHOLE = 30, 10


class NetworkStages(Stages):
    """The last stages of either kind of fit. `model` has seen none of the `ranking_cases`."""

    @cached_property
    def ranking_cases(self) -> list[Case]:
        raise NotImplementedError

    @cached_property
    def model(self) -> Model:
        raise NotImplementedError

    @stage
    def contests(self) -> list[Contest]:
        return for_ranker(self.ranking_cases, self.model)

    @stage
    def trials(self) -> tuple[list[Trial], list[Trial]]:
        return for_judges(self.ranking_cases, self.contests, self.model)

    @stage
    def networks(self) -> dict[str, bytes]:
        wholes, trials = self.trials
        if len(wholes) < _LEAST_WHOLE or len({each.is_right for each in wholes}) < 2:
            raise InputError(
                "too few clues were read as wordplay, with right answers and wrong ones, to fit "
                "the networks; give more cryptic clues"
            )
        sections = networks.ranker(self.contests) | networks.classifier("soundness", wholes)
        return sections | networks.classifier("verdict", trials)


class NetworkFit(NetworkStages):
    def __init__(self, clues: list[Solved], folder: Path) -> None:
        self._clues = clues
        model = shipped_stamp("associations"), shipped_stamp("cryptic"), read_weights("cryptic")
        super().__init__(folder, _clues=stamp_of(clues), model=stamp_of(model))

    @cached_property
    def model(self) -> Model:
        return Model(open_model("associations"), open_model("cryptic"), read_weights("cryptic"))

    @cached_property
    def ranking_cases(self) -> list[Case]:
        every = cases_among(self._clues)
        cases = unseen_among(every, self.model)
        if len(cases) < len(every):
            print(f"left out {len(every) - len(cases):,} clues that the model seems to have seen")
        if len(cases) < LEAST_TO_RANK:
            raise InputError(
                f"the networks need {LEAST_TO_RANK} clues that the model has not seen, "
                f"and there are {len(cases)}"
            )
        return Random(0).sample(cases, len(cases))
