"""Reads one clue, for any candidate answer of one length."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from unpuzzle.core.budget import Budget
from unpuzzle.puzzles.cryptic.answers._shelf import Shelf
from unpuzzle.puzzles.cryptic.grammar.clue import Clue
from unpuzzle.puzzles.cryptic.grammar.devices import JOINS
from unpuzzle.puzzles.cryptic.grammar.reading import (
    ALL_IN_ONE,
    DOUBLE,
    KINDS,
    PARTIAL,
    STANDARD,
    Definition,
    Mark,
    Node,
    Reading,
    Signal,
    Span,
    Usage,
)
from unpuzzle.puzzles.cryptic.grammar.roles import BETWEEN, JOINTS, LEADING, LINKS, TRAILING
from unpuzzle.puzzles.cryptic.model.fitted import PER_NAT, Effort, Model
from unpuzzle.puzzles.cryptic.parse._chart import RELATION_NAMES, Chart
from unpuzzle.puzzles.cryptic.parse._judge import Judge
from unpuzzle.puzzles.cryptic.parse._sieve import sift
from unpuzzle.puzzles.cryptic.parse.definitions import Ends
from unpuzzle.puzzles.cryptic.wordplay.leaves import Leaves
from unpuzzle.puzzles.cryptic.wordplay.signals import Roles, cheapest
from unpuzzle.puzzles.cryptic.wordplay.sources import Sources

# These are in the order of those in _chart.pxd.
TABLES = (
    *((join, place) for place in (BETWEEN, LEADING, TRAILING) for join in RELATION_NAMES),
    ("reversal", LEADING),
    ("reversal", TRAILING),
    *((role, BETWEEN) for role in LINKS),
)


class _Entry(NamedTuple):
    marks: tuple[Mark, ...]
    usage: Usage = ()


class Parser:
    """`within` is the answer's letters, if only one answer is to be read."""

    def __init__(
        self,
        clue: Clue,
        length: int,
        direction: str | None,
        model: Model,
        budget: Budget,
        within: str = "",
    ) -> None:
        self.clue, self.model, self._budget, self._direction = clue, model, budget, direction
        weights, task = model.weights, "explaining" if within else "solving"
        self._effort = Effort(*(weights[f"{task}_{name}"] for name in Effort._fields))
        self._roles = Roles(clue, model, direction, self._effort.dearest_role)
        self._sources = Sources(clue, model, self._roles, within, self._effort)
        self.leaves = Leaves(self._sources, length, within, self._effort.least_offer, budget)
        self.ends = Ends(clue, model, self._roles, self._sources.phrases)
        self._entries: dict[tuple[int, int, int], _Entry] = {}
        self._chart = Chart(self.leaves.offers, list(self._gains()), weights)
        self._judge = Judge(self._chart, self.ends.kernel, KINDS, weights)

    def _gains(self) -> Iterator[tuple[int, int, int, float]]:
        credit = -self.model.weights["word"]
        for table, (role, place) in enumerate(TABLES):
            for first, end, cost, entry in self._table(role, place):
                self._entries[table, first, end] = entry
                cost += self._sources.cost(entry.usage) if entry.usage else 0
                yield table, first, end, credit * (end - first) - cost

    def _table(self, role: str, place: str) -> Iterator[tuple[int, int, float, _Entry]]:
        roles, size = self._roles, len(self.clue)
        signals: list[Signal]
        if role in roles.runs:
            signals = list(roles.runs[role].values())
        else:
            # In "holding A, B" and in "A, B holds", it is the second that holds.
            own = JOINS.get(role, role) if place != BETWEEN else role
            reach = {"back": place != LEADING, "on": place != TRAILING}
            signals = roles.reaching(own, place, **reach)
            if role == "reversal":
                signals = cheapest(signals + roles.reaching("rising", place, **reach))
        is_charade = (role, place) == ("before", BETWEEN)
        if is_charade:
            signals = cheapest([*signals, *roles.runs["link"].values()])
        usage: Usage = (("charade", 1),) if is_charade else ()
        for signal in signals:
            yield signal.first, signal.end, signal.cost, _Entry(signal.marks, usage)
        for at in range(size + 1) if is_charade or role in roles.runs else ():
            if role in JOINTS and 0 < at < size and self.clue.tokens[at].after_pause:
                yield at, at, 0, _Entry((), (("joint_pause", 1),))
            else:
                yield at, at, 0, _Entry((), usage)

    def shortlist(self, shelf: Shelf, known: str) -> list[tuple[float, int]]:
        """The scores and places of the best candidates, by a sieve and then by a narrow chart."""
        weights = self.model.weights
        reversal, container = self._chart.best_indicators()
        places = sift(
            *(shelf, self.leaves.offers, self.ends.kernel, self.ends.short),
            *(known.encode(), int(weights["sieved"])),
            *(reversal, container),
            weights=weights,
            budget=self._budget,
        )
        self._chart.set_beam(int(weights["narrow_beam"]), weights["narrow_least_item"])
        scores = self._judge.scores(shelf, places, self._budget)
        return sorted(zip(scores, places, strict=True), reverse=True)

    def read(self, shelf: Shelf, place: int) -> tuple[Reading, Reading, dict[str, float]]:
        """A candidate's favoured reading, its best with no whole wordplay, and each kind's gain.

        A known answer has wordplay, nearly always. So a whole reading is favoured a little.
        """
        self._budget.check()
        self._chart.set_beam(int(self._effort.beam), self._effort.least_item)
        found = zip(KINDS, self._judge.read(shelf, place), strict=True)
        gains = {kind: gain for kind, gain in found if gain is not None}
        best = max((k for k in gains if k not in (STANDARD, ALL_IN_ONE)), key=gains.__getitem__)
        favoured = max(gains, key=lambda kind: gains[kind] + self.lenience_to(kind))
        readings = {k: self._reading_of(k, gains[k], shelf, place) for k in {favoured, best}}
        return readings[favoured], readings[best], gains

    def lenience_to(self, kind: str) -> float:
        return self._effort.lenience if kind in (STANDARD, ALL_IN_ONE) else 0

    def _reading_of(self, kind: str, gain: float, shelf: Shelf, place: int) -> Reading:
        """The judge keeps only the candidate that it read last, so this must be that one."""
        numbers, raw_trees = self._judge.verdict(KINDS.index(kind))
        letters = shelf.fields(place)[0]
        definitions = self.ends.defining(shelf, place, numbers)
        trees = tuple(self._tree(raw, letters, False) for raw in raw_trees)
        masks = tuple(raw[1] for raw in raw_trees)
        entries = list(self._joints(kind, definitions, trees))
        links = tuple(mark for entry in entries for mark in entry.marks)
        usage = ((kind, 1), *(each for entry in entries for each in entry.usage))
        usage += self._usage_of_letters(letters, masks, kind == PARTIAL)
        return Reading(kind, gain, definitions, trees, masks, links, usage)

    def _entry(self, role: str, span: Span) -> _Entry:
        return self._entries[TABLES.index((role, BETWEEN)), *span]

    def _joints(
        self, kind: str, definitions: tuple[Definition, ...], trees: tuple[Node, ...]
    ) -> Iterator[_Entry]:
        definition = definitions[0]
        if kind == DOUBLE:
            yield self._entry("twins", (definition.end, definitions[1].first))
        elif kind in (STANDARD, ALL_IN_ONE):
            first, end = trees[0].first, trees[0].end
            if kind == STANDARD and definition.end <= first:
                yield self._entry("comes_from", (definition.end, first))
            else:
                yield self._entry("idle", (0, first))
            if kind == STANDARD and definition.first >= end:
                yield self._entry("leads_to", (end, definition.first))
            else:
                yield self._entry("idle", (end, len(self.clue)))

    def _usage_of_letters(self, letters: str, masks: tuple[int, ...], partial: bool) -> Usage:
        bigrams, covered = self.model.counts["bigrams"], sum(masks)
        codes = [26, *(ord(letter) - ord("a") for letter in letters)]
        worth = sum(
            [
                bigrams[26 * codes[at] + codes[at + 1]]
                for at in range(len(letters))
                if covered >> at & 1
            ]
        )
        usage: Usage = (("letter", worth / PER_NAT),)
        for mask in masks if partial else ():
            usage += (
                ("fragment", 1),
                ("fragment_letter", mask.bit_count()),
                ("fragment_adrift", not mask & (1 | 1 << len(letters) - 1)),
                ("fragment_gapped", bool(mask & mask + (mask & -mask))),
                ("fragment_whole", mask.bit_count() == len(letters)),
            )
        return usage

    def _tree(self, raw: Any, answer: str, back: bool) -> Node:
        table, mask, first, end, left, right = raw
        letters = "".join([letter for at, letter in enumerate(answer) if mask >> at & 1])
        letters = letters[::-1] if back else letters
        if table is None:
            return self._closed(self.leaves.nodes[left], right, letters)
        device, place = TABLES[table]
        parts = [self._tree(part, answer, back or not right) for part in (left, right) if part]
        entries = []
        if right:
            between = parts[0].end, parts[1].first
            own = (
                self._entries[table, *between] if place == BETWEEN else self._entry("link", between)
            )
            low, high = sorted((left[1], right[1]))
            is_split = device in ("before", "after") and not (1 << low.bit_length()) & high
            entries += [own, _Entry((), (("split", 1),) * is_split)]
        if place != BETWEEN:
            span = (first, parts[0].first) if place == LEADING else (parts[-1].end, end)
            entries.append(self._entries[table, *span])
        marks = tuple(mark for entry in entries for mark in entry.marks)
        usage = tuple(each for entry in entries for each in entry.usage)
        return Node(first, end, 0, device, letters, marks, tuple(parts), usage)

    def _closed(self, node: Node, term: int, letters: str) -> Node:
        """An offer's node, with the term that it stood for and the letters that it made."""
        if node.device == "piece":
            return self._sources.closed(node, term)
        parts = node.parts
        if parts and parts[0].device == "piece" and not parts[0].letters:
            parts = (self._sources.closed(parts[0], term), *parts[1:])
        return node._replace(letters=letters, parts=parts)

    def usage_of(self, reading: Reading) -> dict[str, float]:
        """How much of each weight is in the reading's cost."""
        usage = [*reading.usage, *(each for node in reading.nodes() for each in node.usage)]
        for mark in reading.marks():
            usage += (f"{mark.role}_mark", 1), (f"{mark.role}_surprise", mark.surprise)
            if mark.role == "rising" and self._direction == "across":
                usage.append(("rising_across", 1))
        words = sum([end - first for first, end in reading.spans])
        usage.append(("word", words if reading.kind == PARTIAL else len(self.clue)))
        usage += self.ends.usage_of(reading)
        totals: dict[str, float] = {}
        for name, amount in usage:
            totals[name] = totals.get(name, 0) + amount
        return totals
