"""Finds a clue's likeliest answers, and reads the clue for each."""

from collections.abc import Iterator, Sequence
from itertools import islice

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic.answers._shelf import Shelf
from unpuzzle.puzzles.cryptic.answers.candidates import Candidate, Candidates
from unpuzzle.puzzles.cryptic.answers.proposers import PROPOSERS, Proposer, Wanted
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.parse.parser import Parser
from unpuzzle.puzzles.cryptic.rank.finding import Finding
from unpuzzle.puzzles.enumeration import Enumeration

_FINALISTS_FROM_A_PROPOSER = 8


class Search:
    def __init__(
        self, clue: Clue, direction: str | None, candidates: Candidates, budget: Budget
    ) -> None:
        self.clue, self.candidates, self.model = clue, candidates, candidates.model
        self._direction, self.budget = direction, budget

    def _parser(self, length: int, within: str = "") -> Parser:
        return Parser(self.clue, length, self._direction, self.model, self.budget, within)

    def closely(self, candidate: Candidate) -> Finding:
        """With one answer to read, far-fetched pieces and indicators can be tried too."""
        return Finding(self._parser(len(candidate.letters), candidate.letters), candidate)

    def shaped(
        self, shape: Enumeration, known: str, proposers: Sequence[Proposer] = PROPOSERS
    ) -> tuple[list[Finding], Iterator[Finding]]:
        """The finalists, and the others that passed the sieve, which are read only if asked for."""
        parser, shelf = self._parser(shape.letters), self.candidates.shaped(shape)
        places = [place for _, place in parser.shortlist(shelf, known)]
        others = (Finding(parser, self.candidates.at(shelf, place)) for place in places)
        finalists = self._finalists_from(others)
        wanted = Wanted(shape, known, parser.leaves.likely_bags)
        for propose in proposers:
            taken, proposed = {each.candidate.letters for each in finalists}, []
            for candidate in propose(wanted, self.candidates, self.budget):
                if candidate.letters not in taken:
                    taken.add(candidate.letters)
                    proposed.append(Finding(parser, candidate))
            finalists += sorted(proposed, key=lambda each: -each.score)[:_FINALISTS_FROM_A_PROPOSER]
        return finalists, others

    def among(self, shelves: dict[int, Shelf]) -> tuple[list[Finding], Iterator[Finding]]:
        """Does as `shaped` does, but for some entries only, which are shelved by their lengths."""
        parsers = {length: self._parser(length) for length in shelves}
        best = sorted(
            (-score, length, place)
            for length, shelf in shelves.items()
            for score, place in parsers[length].shortlist(shelf, "")
        )
        others = (Finding(parsers[n], self.candidates.at(shelves[n], at)) for _, n, at in best)
        return self._finalists_from(others), others

    def _finalists_from(self, findings: Iterator[Finding]) -> list[Finding]:
        return list(islice(findings, int(self.model.weights["finalists"])))
