"""What has been counted in the readings of some solved clues."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator

from unpuzzle.puzzles.cryptic.explain import doubts
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.grammar.devices import INDICATORS
from unpuzzle.puzzles.cryptic.grammar.reading import (
    ALL_IN_ONE,
    DOUBLE,
    PARTIAL,
    STRAIGHT,
    Mark,
    Reading,
)
from unpuzzle.puzzles.cryptic.grammar.roles import (
    BETWEEN,
    COLUMNS,
    IN_DEFINITION,
    IN_PIECE,
    LINKS,
    LONGEST_PHRASE,
)

COLUMN_OF = {column: number for number, column in enumerate(COLUMNS)}
_TRUST_IN_PARTS = 0.5
# Almost any clue has some reading with this gain.
_BY_CHANCE = 3.0


class Tally:
    """Each count is by a phrase's key, and then by a column of roles or a term."""

    def __init__(self) -> None:
        self.roles: dict[tuple[str, int], float] = defaultdict(float)
        self.gives: dict[tuple[str, int], float] = defaultdict(float)
        self.defines: dict[tuple[str, int], float] = defaultdict(float)
        # Clues that were not taken apart. Only the vectors learn from these.
        self.wholes: dict[tuple[str, int], float] = defaultdict(float)
        # How often each single word was accounted for.
        self.words: dict[str, float] = defaultdict(float)
        self.kinds = Counter[str]()

    def add(self, clue: Clue, term: int, reading: Reading, gains: dict[str, float]) -> None:
        """A reading counts for its share of the chance that its rivals of other kinds leave it."""
        own = gains[reading.kind]
        trust = 1 / sum(math.exp(gain - own) for gain in (*gains.values(), _BY_CHANCE))
        self.kinds[reading.kind] += 1
        if reading.kind in (STRAIGHT, ALL_IN_ONE, PARTIAL) and term >= 0:
            self.wholes[clue.key(0, len(clue)), term] += _TRUST_IN_PARTS
        if reading.kind == PARTIAL:
            trust *= _TRUST_IN_PARTS
        elif reading.kind == DOUBLE:
            trust *= _plausibility(reading) ** 0.5
        if reading.kind not in (STRAIGHT, ALL_IN_ONE) and term >= 0:
            for definition in reading.definitions:
                self.defines[clue.key(definition.first, definition.end), term] += trust
        if reading.kind in (STRAIGHT, PARTIAL):
            return
        trust *= _plausibility(reading)
        for first, end, role, place in {*(m[:4] for m in reading.marks()), *_units(reading)}:
            if end - first <= LONGEST_PHRASE:
                self.roles[clue.key(first, end), COLUMN_OF[role, place]] += trust
                if end - first == 1:
                    self.words[clue.keys[first]] += trust
        for node in reading.nodes():
            if node.device == "piece":
                self.gives[clue.key(node.first, node.end), node.term] += trust
                if node.end - node.first == 1 and not node.marks:
                    self.words[clue.keys[node.first]] += trust
            elif node.device == "initial":
                self.gives[clue.keys[node.first], node.term] += trust
                self.words[clue.keys[node.first]] += trust


def _plausibility(reading: Reading) -> float:
    odds = [each for tree in reading.trees for each, _ in doubts.of_tree(tree)]
    odds += map(doubts.of_mark, reading.links)
    if reading.kind == DOUBLE:
        odds += map(doubts.of_definition, reading.definitions)
    return 1 / (1 + sum(odds))


def _units(reading: Reading) -> Iterator[tuple[int, int, str, str]]:
    """Phrases that were read a word at a time, so that they may come to be known whole."""
    for marks in (reading.links, *(each.marks for each in reading.nodes())):
        for run in _runs(marks):
            if len(own := [mark for mark in run if mark.role in INDICATORS]) == 1:
                yield run[0].first, run[-1].end, own[0].role, own[0].place
            elif run[0].role in LINKS and len({mark.role for mark in run}) == 1:
                yield run[0].first, run[-1].end, run[0].role, BETWEEN
            elif run[0].role == IN_PIECE[0]:
                yield run[0].first, run[-1].end, "novel", BETWEEN
    for each in reading.definitions if reading.kind != ALL_IN_ONE else ():
        if each.marks[0].role == IN_DEFINITION[0]:
            yield each.first, each.end, "defines", BETWEEN


def _runs(marks: Iterable[Mark]) -> list[list[Mark]]:
    runs: list[list[Mark]] = []
    for mark in sorted(marks):
        if not runs or runs[-1][-1].end != mark.first:
            runs.append([])
        runs[-1].append(mark)
    return runs


def summed(tallies: Iterable[Tally]) -> Tally:
    total = Tally()
    for tally in tallies:
        for name, counts in vars(tally).items():
            sums = getattr(total, name)
            for key, count in counts.items():
                sums[key] += count
    return total
