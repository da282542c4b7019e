"""The chart parser, against a plain one; and the grammar, against its actions."""

import inspect
import re
from functools import cache
from itertools import product
from random import Random

import pytest

from tests.support.logic_readings import READINGS
from unpuzzle import InputError
from unpuzzle.puzzles.logic.english.clue_reader import English, action_named
from unpuzzle.puzzles.logic.english.parser import Edge, Grammar, Parse
from unpuzzle.puzzles.logic.english.vocabulary import grammar
from unpuzzle.puzzles.logic.model.puzzle import Clue, items_in
from unpuzzle.puzzles.logic.reader import read_puzzle

RULES = [("S", "S S", 1), ("S", "a S b", 0), ("S", "T", 2), ("T", "a", 0), ("T", "b T", 3)]


def plain_costs(words):
    """Of every tree."""

    @cache
    def costs(symbols, start, end):
        first, *rest = symbols
        if rest:
            halves = (
                (costs((first,), start, at), costs(tuple(rest), at, end))
                for at in range(start + 1, end)
            )
            return [a + b for left, right in halves for a, b in product(left, right)]
        if first.islower():
            return [0] * (words[start:end] == first)
        own = ((body, cost) for name, body, cost in RULES if name == first)
        return [
            cost + each for body, cost in own for each in costs(tuple(body.split()), start, end)
        ]

    return sorted(costs(("S",), 0, len(words)))


@pytest.mark.parametrize("length", range(1, 7))
def test_every_tree_is_found_once_and_the_cheapest_first(length):
    declared = Grammar("\n".join(f"{name} -> {body} : act @{cost}" for name, body, cost in RULES))
    for words in map("".join, product("ab", repeat=length)):
        edges = [Edge(at, at + 1, word) for at, word in enumerate(words)]
        trees = list(Parse(declared, length, edges).trees("S"))
        assert [cost for cost, _ in trees] == plain_costs(words)
        assert len({tree for _, tree in trees}) == len(trees)


def test_every_action_takes_its_rules_values():
    rules = {rule for own in grammar().rules.values() for rule in own if rule.action}
    assert len(rules) > 200
    for rule in rules:
        action, takes_scene = action_named(rule.action)
        inspect.signature(action).bind(*["scene"] * takes_scene, *(rule.call or rule.arguments))
        assert all(int(each[1:]) <= len(rule.arguments) for each in rule.call if each[0] == "$")


def test_spliced_clues_are_read_or_refused():
    chance, read = Random(0), 0
    for layout, cases in READINGS.items():
        puzzle = read_puzzle(f"{layout}\n1. nothing")
        english, clues = English(puzzle), [re.findall(r"\S+", clue) for clue, _ in cases]
        for _ in range(3 * len(clues)):
            one, other = chance.choices(clues, k=2)
            text = " ".join(
                one[: chance.randrange(len(one))] + other[chance.randrange(len(other)) :]
            )
            try:
                parts = Clue(text, english.read(text)).parts
            except InputError:
                continue
            read += 1
            assert all(
                0 <= item < len(puzzle.names) for part in parts for item in items_in(part)
            ), text
    assert read > 50
