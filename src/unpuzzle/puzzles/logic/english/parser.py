"""A chart parser for a declared grammar. It gives a sentence's trees, the cheapest first."""

import heapq
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, product
from typing import NamedTuple

from unpuzzle.puzzles.logic.english._chart import Chart, Tables

_RULE = re.compile(r"(\S+) -> (.+?)(?: : ([\w.]+)(?:\((.+)\))?)?(?: @(\d+))?")


class Edge(NamedTuple):
    """Some tokens, taken as one terminal."""

    start: int
    end: int
    symbol: str
    cost: int = 0
    value: object = None


class Rule(NamedTuple):
    action: str  # empty, for the value of the first child that has one
    cost: int
    # For each symbol in capitals, as the rule is written: its place among the children, if any.
    arguments: tuple[int | None, ...]
    call: tuple[str, ...] = ()  # what the action is given, if not just those values in turn


class Tree(NamedTuple):
    rule: Rule
    children: tuple["Tree | Edge", ...]

    def arguments(self) -> list["Tree | Edge | None"]:
        return [None if at is None else self.children[at] for at in self.rule.arguments]


class Grammar:
    """A rule is `NAME -> symbols : action @cost`. `X?` is optional, and `~X` has no value."""

    def __init__(self, text: str) -> None:
        self.numbers: dict[str, int] = {}
        self.joins: list[list[tuple[int, int]]] = []
        self.rises: list[list[tuple[int, int]]] = []
        self.halves: dict[int, tuple[int, int]] = {}  # of each state
        self.rules: dict[int, list[Rule]] = defaultdict(list)
        self.bodies: dict[int, list[int]] = defaultdict(list)  # of those rules
        self._states: dict[tuple[int, int], int] = {}
        for line in text.splitlines():
            if line.strip() and not line.startswith("#"):
                found = _RULE.fullmatch(line.strip())
                assert found, line
                name, body, action, call, cost = found.groups("")
                rule = Rule(action, int(cost or 0), (), tuple(call.split(", ")) if call else ())
                self._declare(name, body.split(), rule)
        self.tables = Tables(self.joins, self.rises)

    def _new(self) -> int:
        self.joins.append([])
        self.rises.append([])
        return len(self.joins) - 1

    def _symbol(self, name: str) -> int:
        if name not in self.numbers:
            self.numbers[name] = self._new()
            for choice in name.split("|") if "|" in name else ():
                self._add(self.numbers[name], self._symbol(choice), Rule("", 0, (0,)))
        return self.numbers[name]

    def _declare(self, name: str, written: list[str], rule: Rule) -> None:
        symbols = [self._symbol(each.strip("~?")) for each in written]
        for kept in product(*((True, False) if each[-1] == "?" else (True,) for each in written)):
            body, size, arguments = -1, 0, []
            for each, symbol, is_kept in zip(written, symbols, kept, strict=True):
                if each != each.lower() and each[0] != "~":
                    arguments.append(size if is_kept else None)
                if is_kept:
                    body, size = self._joined(body, symbol) if size else symbol, size + 1
            if size:
                self._add(self._symbol(name), body, rule._replace(arguments=tuple(arguments)))

    def _joined(self, first: int, second: int) -> int:
        if (state := self._states.get((first, second))) is None:
            state = self._states[first, second] = self._new()
            self.halves[state] = first, second
            self.joins[first].append((second, state))
        return state

    def _add(self, symbol: int, body: int, rule: Rule) -> None:
        self.rules[symbol].append(rule)
        self.bodies[symbol].append(body)
        self.rises[body].append((symbol, rule.cost))


_Span = tuple[int, int, int]  # a symbol or state, a start and an end
_Way = tuple[int, Rule | Edge | None, tuple[_Span, ...]]  # its own cost, and its parts
_Found = tuple[int, tuple[Tree | Edge, ...]]


def _tree(rule: Rule, children: tuple[Tree | Edge, ...]) -> tuple[Tree | Edge, ...]:
    """A rule that only renames its one child needs no node."""
    is_renaming = len(children) == 1 and not rule.action and rule.arguments == (0,)
    return children if is_renaming else (Tree(rule, children),)


class Parse:
    """Further trees are found only when asked for (Huang and Chiang, "Better k-best parsing")."""

    def __init__(self, grammar: Grammar, length: int, edges: Sequence[Edge]) -> None:
        self._grammar, self._length = grammar, length
        self._edges: dict[_Span, list[Edge]] = defaultdict(list)
        costs = []
        for edge in edges:
            if (symbol := grammar.numbers.get(edge.symbol)) is not None:
                self._edges[symbol, edge.start, edge.end].append(edge)
                costs.append((edge.start, edge.end, symbol, edge.cost))
        self._chart = Chart(grammar.tables, length, costs)
        self._found: dict[_Span, tuple[list[_Found], Iterator[_Found]]] = {}

    def trees(self, name: str) -> Iterator[tuple[int, Tree | Edge]]:
        whole = self._grammar.numbers[name], 0, self._length
        if (least := self._chart.cost(*whole)) < 0:
            return
        # Most sentences need no other tree than this.
        yield least, self._cheapest(*whole)[0]
        for rank in count(1):
            if (found := self._ranked(whole, rank)) is None:
                return
            yield found[0], found[1][0]

    def _cheapest(self, symbol: int, start: int, end: int) -> tuple[Tree | Edge, ...]:
        if halves := self._grammar.halves.get(symbol):
            _, middle = min(self._chart.splits(*halves, start, end))
            return self._cheapest(halves[0], start, middle) + self._cheapest(halves[1], middle, end)
        least = self._chart.cost(symbol, start, end)
        for edge in self._edges.get((symbol, start, end), ()):
            if edge.cost == least:
                return (edge,)
        rules, bodies = self._grammar.rules[symbol], self._grammar.bodies[symbol]
        for cost, at in self._chart.among(bodies, start, end):
            if cost + rules[at].cost == least:
                return _tree(rules[at], self._cheapest(bodies[at], start, end))
        raise AssertionError("a cost in the chart has no cause")

    def _ranked(self, span: _Span, rank: int) -> _Found | None:
        if span not in self._found:
            self._found[span] = [], self._derivations(span)
        known, further = self._found[span]
        while len(known) <= rank:
            if (found := next(further, None)) is None:
                return None
            known.append(found)
        return known[rank]

    def _ways(self, span: _Span) -> list[tuple[int, _Way]]:
        """With the least that each can cost. Earlier rules, and earlier splits, come first."""
        symbol, start, end = span
        if halves := self._grammar.halves.get(symbol):
            return [
                (cost, (0, None, ((halves[0], start, middle), (halves[1], middle, end))))
                for cost, middle in self._chart.splits(*halves, start, end)
            ]
        rules, bodies = self._grammar.rules[symbol], self._grammar.bodies[symbol]
        return [(edge.cost, (edge.cost, edge, ())) for edge in self._edges.get(span, ())] + [
            (cost + rules[at].cost, (rules[at].cost, rules[at], ((bodies[at], start, end),)))
            for cost, at in self._chart.among(bodies, start, end)
        ]

    def _derivations(self, span: _Span) -> Iterator[_Found]:
        ways = self._ways(span)
        waiting = [(least, at, (0,) * len(way[2])) for at, (least, way) in enumerate(ways)]
        heapq.heapify(waiting)
        while waiting:
            cost, at, ranks = heapq.heappop(waiting)
            _, label, parts = ways[at][1]
            chosen = [self._found_at(part, rank) for part, rank in zip(parts, ranks, strict=True)]
            children = tuple(child for _, own in chosen for child in own)
            if isinstance(label, Rule):
                children = _tree(label, children)
            yield cost, (label,) if isinstance(label, Edge) else children
            # Each pair of ranks is reached in just one way.
            for side in range(len(parts)) if not any(ranks[1:]) else [1]:
                if later := self._ranked(parts[side], ranks[side] + 1):
                    moved = (*ranks[:side], ranks[side] + 1, *ranks[side + 1 :])
                    heapq.heappush(waiting, (cost + later[0] - chosen[side][0], at, moved))

    def _found_at(self, span: _Span, rank: int) -> _Found:
        found = self._ranked(span, rank)
        assert found
        return found
