"""A candidate with its best reading, and what the networks make of that."""

from functools import cached_property
from math import exp

from unpuzzle.puzzles.cryptic.answers.candidates import Candidate
from unpuzzle.puzzles.cryptic.grammar.devices import INDICATORS
from unpuzzle.puzzles.cryptic.grammar.roles import LINKS
from unpuzzle.puzzles.cryptic.model.fitted import Features
from unpuzzle.puzzles.cryptic.parse.parser import Parser
from unpuzzle.puzzles.cryptic.rank import features


class Finding:
    """`plainer` is its best reading with no whole wordplay. `gains` has its best of each kind."""

    def __init__(self, parser: Parser, candidate: Candidate) -> None:
        self.parser, self.clue, self.candidate = parser, parser.clue, candidate
        self.reading, self.plainer, self.gains = parser.read(candidate.shelf, candidate.place)
        self.score = self.reading.gain + candidate.prior

    @cached_property
    def of_wordplay(self) -> Features:
        letters = len(self.candidate.letters)
        return features.of_wordplay(self.clue, self.reading, self.gains, letters)

    @cached_property
    def of_answer(self) -> Features:
        ends = self.parser.ends.survey(self.candidate.shelf, self.candidate.place)
        return features.of_answer(self.clue, self.candidate, self.reading, self.gains, ends)

    @cached_property
    def soundness(self) -> float:
        """The chance that its wordplay is the setter's, and no coincidence."""
        if not self.reading.is_whole or self._takes_unknown_word():
            return 0
        return self._chance("soundness", self.of_wordplay)

    def _takes_unknown_word(self) -> bool:
        """Such a word can be fodder, or help to define, but can be trusted with nothing else."""
        spans = [node[:2] for node in self.reading.nodes() if node.device == "piece"]
        spans += [mark[:2] for mark in self.reading.marks() if mark.role in (*LINKS, *INDICATORS)]
        keys = (key for first, end in spans for key in self.clue.keys[first:end])
        return any(self.parser.model.lore.terms.find(key) is None for key in keys)

    @cached_property
    def verdict(self) -> float:
        """The chance that it is the answer, if that was as likely as not before it was read."""
        return self._chance("verdict", features.together(self.of_wordplay, self.of_answer))

    @property
    def is_complete(self) -> bool:
        weights = self.parser.model.weights
        return bool(
            not self.clue.is_cut
            and self.soundness >= weights["least_soundness"]
            and self.verdict >= weights["least_verdict"]
        )

    def _chance(self, network: str, inputs: Features) -> float:
        return logistic(self.parser.model.score(network, inputs))


def logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 100)))
