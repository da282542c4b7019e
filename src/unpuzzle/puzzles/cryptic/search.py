"""Finds a clue's likeliest answers, and reads the clue for each."""

from collections.abc import Iterator

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic._shelf import Shelf
from unpuzzle.puzzles.cryptic.candidates import Candidate, Candidates
from unpuzzle.puzzles.cryptic.clue import Clue
from unpuzzle.puzzles.cryptic.finding import Finding
from unpuzzle.puzzles.cryptic.parser import Parser
from unpuzzle.puzzles.cryptic.unlisted import unlisted_phrases
from unpuzzle.puzzles.enumeration import Enumeration

_UNLISTED_FINALISTS = 8


class Search:
    def __init__(
        self, clue: Clue, direction: str | None, candidates: Candidates, budget: Budget
    ) -> None:
        self.clue, self.candidates, self.model = clue, candidates, candidates.model
        self._direction, self._budget = direction, budget

    def _parser(self, length: int, within: str = "") -> Parser:
        return Parser(self.clue, length, self._direction, self.model, self._budget, within)

    def closely(self, candidate: Candidate) -> Finding:
        """With one answer to read, far-fetched pieces and indicators can be tried too."""
        return Finding(self._parser(len(candidate.letters), candidate.letters), candidate)

    def shaped(self, shape: Enumeration, known: str) -> tuple[list[Finding], Iterator[Finding]]:
        """The finalists; and the others that passed the sieve, which are read only if asked for."""
        parser, shelf = self._parser(shape.letters), self.candidates.shaped(shape)
        places = [place for _, place in parser.shortlist(shelf, known)]
        found = (Finding(parser, self.candidates.at(shelf, place)) for place in places)
        wanted = range(int(self.model.weights["finalists"]))
        finalists = [each for _, each in zip(wanted, found, strict=False)]
        if shape.words > 1:
            finalists += self._unlisted(parser, shape, known, finalists)
        return finalists, found

    def _unlisted(
        self, parser: Parser, shape: Enumeration, known: str, listed: list[Finding]
    ) -> list[Finding]:
        found = {each.candidate.letters: each for each in listed}
        dictionary = self.candidates.dictionary
        for text, words, cost in unlisted_phrases(parser, shape, known, dictionary, self._budget):
            if (letters := words.replace(" ", "")) not in found:
                found[letters] = Finding(parser, self.candidates.unlisted(text, words, cost))
        unlisted = sorted([*found.values()][len(listed) :], key=lambda each: -each.score)
        return unlisted[:_UNLISTED_FINALISTS]

    def among(self, shelves: dict[int, Shelf]) -> tuple[list[Finding], Iterator[Finding]]:
        """The same for some entries, which are shelved by their lengths."""
        parsers = {length: self._parser(length) for length in shelves}
        best = sorted(
            (-score, length, place)
            for length, shelf in shelves.items()
            for score, place in parsers[length].shortlist(shelf, "")
        )
        found = (Finding(parsers[n], self.candidates.at(shelves[n], at)) for _, n, at in best)
        wanted = range(int(self.model.weights["finalists"]))
        return [each for _, each in zip(wanted, found, strict=False)], found
