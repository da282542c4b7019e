"""A candidate with its best reading, and what the networks make of that."""

from functools import cached_property
from math import exp

from unpuzzle.puzzles.cryptic import features
from unpuzzle.puzzles.cryptic.candidates import Candidate
from unpuzzle.puzzles.cryptic.parser import Parser
from unpuzzle.puzzles.cryptic.reading import INDICATORS, LINKS, PARTIAL, STANDARD, STRAIGHT, Reading
from unpuzzle.puzzles.cryptic.tidying import tidied


class Finding:
    """`gains` has the gain of its best reading of each kind."""

    def __init__(self, parser: Parser, candidate: Candidate) -> None:
        self.parser, self.clue, self.candidate = parser, parser.clue, candidate
        self.reading, self._plainer, self.gains = parser.read(candidate.shelf, candidate.place)
        self.score = self.reading.gain + candidate.prior

    @cached_property
    def of_wordplay(self) -> list[float]:
        letters = len(self.candidate.letters)
        return features.of_wordplay(self.clue, self.reading, self.gains, letters)

    @cached_property
    def of_answer(self) -> list[float]:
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
        return self._chance("verdict", self.of_wordplay + self.of_answer)

    @cached_property
    def shown(self) -> Reading:
        """Wordplay that is likely to be a coincidence gives way to the parts that are not."""
        is_junk = self.soundness < self.parser.model.weights["least_shown"]
        return tidied(self._plainer if is_junk else self.reading, self.parser, self.candidate)

    @property
    def is_complete(self) -> bool:
        weights = self.parser.model.weights
        return bool(
            not self.clue.is_cut
            and self.soundness >= weights["least_soundness"]
            and self.verdict >= weights["least_verdict"]
        )

    @property
    def trust_in_wordplay(self) -> float:
        """The chance that the clue works as it was read, if this is the answer."""
        if self.shown.kind == STRAIGHT:
            return self.trust_in_definition
        return (
            1 if self.is_complete else self.soundness * self.parser.model.weights["stretch_trust"]
        )

    @property
    def trust_in_definition(self) -> float:
        """The same for the end at which its definition is."""
        weights, definition = self.parser.model.weights, self.shown.definitions[0]
        if self.is_complete:
            return 1
        if self.shown.kind == STRAIGHT:
            return 1 if len(self.clue) < 3 else weights["straight_trust"] ** (len(self.clue) - 2)
        if self.shown.kind not in (STANDARD, PARTIAL):
            return self.trust_in_wordplay
        start, end = self.parser.ends.best_at_each(self.candidate.shelf, self.candidate.place)
        lead = (end - start if definition.first else start - end) * weights["lead_trust"]
        return max(self.trust_in_wordplay, weights["partial_trust"] * _logistic(lead))

    def _chance(self, network: str, inputs: list[float]) -> float:
        return _logistic(self.parser.model.network(network)(inputs))


def _logistic(log_odds: float) -> float:
    return 1 / (1 + exp(min(-log_odds, 100)))
