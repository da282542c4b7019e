"""The spans that may be a clue's definition: those at either end, and the whole."""

from collections.abc import Iterator, Sequence

from unpuzzle.puzzles.cryptic.answers._shelf import Shelf
from unpuzzle.puzzles.cryptic.grammar.clue import POSSESSIVE, Clue
from unpuzzle.puzzles.cryptic.grammar.reading import (
    ALL_IN_ONE,
    DOUBLE,
    Definition,
    Reading,
    Span,
    Usage,
)
from unpuzzle.puzzles.cryptic.grammar.roles import IN_DEFINITION
from unpuzzle.puzzles.cryptic.model._lore import Phrase
from unpuzzle.puzzles.cryptic.model.fitted import Features, Model
from unpuzzle.puzzles.cryptic.parse._definitions import Definitions
from unpuzzle.puzzles.cryptic.wordplay.signals import Roles

_LONGEST = 10
_LONGEST_SHORT = 3


class Ends:
    """The first `short` of `all` are the ones to try on every candidate."""

    def __init__(self, clue: Clue, model: Model, roles: Roles, phrases: dict[Span, Phrase]) -> None:
        self._weights = weights = model.weights
        size = len(clue)
        spans = [(0, size)] + [
            (first, end)
            for words in range(1, min(size, _LONGEST + 1))
            for first, end in ((0, words), (size - words, size))
            if clue.keys[first] != POSSESSIVE
        ]
        self.short = 1 + sum(end - first <= _LONGEST_SHORT for first, end in spans[1:])
        self.all, rows = [], []
        for first, end in spans:
            signal = roles.phrase(first, end, "defines", IN_DEFINITION)
            usage: Usage = (
                ("definition_pause", clue.pauses(first, end)),
                ("definition_last", first > 0),
                ("definition_possessive", clue.keys[end - 1] == POSSESSIVE and end < size),
                ("straight_question", end - first == size and clue.text.endswith(("?", "!"))),
            )
            self.all.append(Definition(first, end, signal.marks, usage))
            cost = signal.cost + sum([weights[name] * amount for name, amount in usage])
            phrase = phrases.get((first, end)) or Phrase(model.lore, clue.key(first, end), 0)
            rows.append((first, end, phrase, -weights["word"] * (end - first) - cost))
        self._gains = [row[3] for row in rows]
        listed = [(*span, phrase) for span, phrase in phrases.items() if phrase.listed]
        listed += [row[:3] for row in rows if row[2].listed and row[:2] not in phrases]
        self.kernel = Definitions(model.lore, rows, listed, weights)

    def defining(self, shelf: Shelf, place: int, numbers: list[int]) -> tuple[Definition, ...]:
        """These definitions, with the evidence that they suit a candidate."""
        found = self.kernel.evidence(shelf, place)
        return tuple(
            Definition(*self.all[at][:4], found[at][0] - self._gains[at], *found[at][1:])
            for at in numbers
        )

    def survey(self, shelf: Shelf, place: int) -> Features:
        """How well a candidate suits the whole clue and each end of it, whatever the rest."""
        rows = self.kernel.evidence(shelf, place)
        best = self._best_at_each(rows)
        _, cosine, _, _, inner = rows[0]
        return {
            "whole_clue_cosine": cosine,
            "whole_clue_inner": inner,
            "better_end": max(best),
            "worse_end": min(best),
            "best_cosine": max(row[1] for row in rows),
        }

    def best_at_each(self, shelf: Shelf, place: int) -> list[float]:
        """The gain of the best definition at the start, and of the best at the end."""
        return self._best_at_each(self.kernel.evidence(shelf, place))

    def _best_at_each(self, rows: Sequence[Sequence[float]]) -> list[float]:
        gains: tuple[list[float], list[float]] = [], []
        for row, each in zip(rows[1:], self.all[1:], strict=True):
            gains[each.first > 0].append(row[0])
        return [max(some, default=0) for some in gains]

    def usage_of(self, reading: Reading) -> Iterator[tuple[str, float]]:
        if reading.kind == ALL_IN_ONE:
            yield "all_in_one_meaning", reading.definitions[0].meaning
            return
        for definition in reading.definitions:
            yield from definition.usage
            yield "definition_cosine", definition.cosine
            yield "definition_akin", definition.akin
            yield "definition_means", definition.means
            yield "definition_inner", definition.inner
        if reading.kind == DOUBLE:
            yield "weaker_meaning", min(each.meaning for each in reading.definitions)
