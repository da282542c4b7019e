"""Puts the entries that fit a pattern in order of how well they suit a clue."""

from array import array
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain

from unpuzzle.core.budget import Budget
from unpuzzle.core.errors import OutOfTime
from unpuzzle.lexicon.dictionary import Dictionary
from unpuzzle.puzzles.cryptic.answers._shelf import Shelf
from unpuzzle.puzzles.cryptic.answers.candidates import candidates_in
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.query import checked_paste
from unpuzzle.puzzles.cryptic.rank import features
from unpuzzle.puzzles.cryptic.rank.ranking import Ranking
from unpuzzle.puzzles.cryptic.rank.search import Search


class ClueOrder:
    """Making one opens the models, which on first use must be expanded."""

    def __init__(self, text: str, dictionary: Dictionary) -> None:
        pasted, self.notes = checked_paste(text, is_sized=True)
        # Only the order is at stake, so the look of a leading number decides what it is.
        wording = pasted.wordings[0]
        self.notes += [wording.note] if wording.note else []
        self._clue, self._direction = Clue(wording.words.text), wording.direction
        self._shape = pasted.enumeration
        self._candidates = candidates_in(dictionary)

    def best_first(self, found: Iterable[int], known: int, budget: Budget) -> Iterator[int]:
        """Entries' numbers, some of them twice. The pattern fixes `known` letters."""
        numbers = array("I")
        # When time is up, those in hand are still given, in the order that they came.
        with suppress(OutOfTime):
            numbers.extend(found)
            yield from self._suited(self._shelves(numbers, budget), known, budget)
        yield from numbers
        budget.check()

    def _shelves(self, numbers: "array[int]", budget: Budget) -> dict[int, Shelf]:
        """There is one for each length. If the clue has an enumeration, only what fits is kept."""
        index, shape = self._candidates.dictionary.index, self._shape
        by_length: dict[int, array[int]] = defaultdict(lambda: array("I"))
        for number in numbers:
            budget.check()
            folded = index.folded(number)
            by_length[len(folded) - folded.count(" ") - folded.count("-")].append(number)
        if shape and shape.letters in by_length:
            own = memoryview(by_length[shape.letters])
            if (shelf := self._candidates.shelve(own, shape.lengths, shape.words)).size:
                return {shape.letters: shelf}
        shelves = {}
        for length, some in by_length.items():
            budget.check()
            shelves[length] = self._candidates.shelve(memoryview(some))
        return {length: shelf for length, shelf in shelves.items() if shelf.size}

    def _suited(self, shelves: dict[int, Shelf], known: int, budget: Budget) -> Iterator[int]:
        search = Search(self._clue, self._direction, self._candidates, budget)
        finalists, others = search.among(shelves)
        if finalists:
            letters = len(finalists[0].candidate.letters)
            query = features.of_query(self._clue, letters, 0, min(known, letters))
            chances = Ranking(finalists, query, self._candidates.model).finalists
            for finding in chain((finding for _, finding in chances), others):
                yield self._candidates.usual_spelling(finding.candidate)
