"""The reading of a finding that is fit to be shown, and how far each part of it can be trusted."""

from unpuzzle.puzzles.cryptic.explain.tidying import tidied
from unpuzzle.puzzles.cryptic.grammar.reading import PARTIAL, STANDARD, STRAIGHT
from unpuzzle.puzzles.cryptic.rank.finding import Finding, logistic


class Account:
    def __init__(self, finding: Finding) -> None:
        self.finding, self.clue, self.candidate = finding, finding.clue, finding.candidate
        self.model = finding.parser.model
        # Wordplay that is likely to be a coincidence gives way to the parts that are not.
        is_junk = finding.soundness < self.model.weights["least_shown"]
        reading = finding.plainer if is_junk else finding.reading
        self.shown = tidied(reading, finding.parser, finding.candidate)

    @property
    def trust_in_wordplay(self) -> float:
        """The chance that the clue works as it was read, if this is the answer."""
        if self.shown.kind == STRAIGHT:
            return self.trust_in_definition
        if self.finding.is_complete:
            return 1
        return self.finding.soundness * self.model.weights["stretch_trust"]

    @property
    def trust_in_definition(self) -> float:
        """The chance that the definition is at the end where it was found."""
        weights, definition = self.model.weights, self.shown.definitions[0]
        if self.finding.is_complete:
            return 1
        if self.shown.kind == STRAIGHT:
            return 1 if len(self.clue) < 3 else weights["straight_trust"] ** (len(self.clue) - 2)
        if self.shown.kind not in (STANDARD, PARTIAL):
            return self.trust_in_wordplay
        ends = self.finding.parser.ends
        start, end = ends.best_at_each(self.candidate.shelf, self.candidate.place)
        lead = (end - start if definition.first else start - end) * weights["lead_trust"]
        return max(self.trust_in_wordplay, weights["partial_trust"] * logistic(lead))
