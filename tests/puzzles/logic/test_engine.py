"""The engine and the explanations, against brute force and a plain account of each relation."""

from fractions import Fraction
from itertools import permutations, product
from random import Random

import pytest

from unpuzzle import Budget
from unpuzzle.puzzles.logic.explain.steps import explain
from unpuzzle.puzzles.logic.formats.notation import read_notation, written
from unpuzzle.puzzles.logic.model.puzzle import (
    Between,
    Choice,
    Clue,
    Compare,
    Different,
    Paired,
    Puzzle,
    Same,
    Sum,
)
from unpuzzle.puzzles.logic.model.sheet import KINDS, Category
from unpuzzle.puzzles.logic.model.truth import is_true
from unpuzzle.puzzles.logic.solve.engine import Engine
from unpuzzle.puzzles.logic.solve.solutions import solve

NAME = Category("Name", ("Ada", "Bo", "Cy", "Di"))
AGE = Category("Age", ("7", "5", "6", "9"))
PET = Category("Pet", ("cat", "dog", "eel", "fox"))
SIZE = 4


def bare(kind):
    return Puzzle(kind, (NAME, AGE, PET) if kind == "grid" else (AGE, PET))


def arrangements(kind):
    columns = list(permutations(range(SIZE)))
    if kind == "one-correct":
        columns = [each for each in columns if sum(a == b for a, b in enumerate(each)) == 1]
    return [(*range(SIZE), *one, *other) for one, other in product(columns, repeat=2)]


def plainly(fact, rows):
    def value(item, scale):
        if scale == 0:
            return rows[item]
        return next(int(age) for at, age in enumerate(AGE.items) if rows[SIZE + at] == rows[item])

    match fact:
        case Same(one, other, true):
            return (rows[one] == rows[other]) == true
        case Different(items):
            return len({rows[item] for item in items}) == len(items)
        case Paired((a, b), (c, d)):
            return rows[a] != rows[b] and {rows[a], rows[b]} == {rows[c], rows[d]}
        case Choice(options, exclusive):
            true = [plainly(option, rows) for option in options].count(True)
            return true == 1 if exclusive else true >= 1
        case Between(one, ends, scale, true):
            low, high = sorted(value(end, scale) for end in ends)
            return (low < value(one, scale) < high) == true
        case Sum(items, factors, relation, total, scale, true):
            own = sum(
                factor * value(item, scale) for item, factor in zip(items, factors, strict=True)
            )
            return {"=": own == total, "<": own < total, ">=": own >= total}[relation] == true
    gap = value(fact.one, fact.scale) - value(fact.other, fact.scale)
    gaps = {"more": [gap], "less": [-gap], "either": [gap, -gap]}[fact.way]
    wanted = {
        "": [fact.amount] if fact.amount else range(1, 9),
        "at least": range(int(fact.amount or 1), 9),
        "at most": range(1, int(fact.amount or 0) + 1),
    }[fact.bound]
    return any(each in wanted for each in gaps) == fact.true


def random_fact(chance, kind, shape):
    a, b, c, d = chance.sample(range(3 * SIZE), 4)
    scale, true = 1 if kind == "grid" else chance.choice([0, 0, 1]), chance.random() < 0.7
    if shape == "same":
        return Same(a, b, true)
    if shape == "between":
        return Between(a, (b, c), scale, true)
    if shape == "sum":
        factors, total = chance.choice(
            [((1, 1), 13), ((2, -1), 5), ((1, 1, -1), 6), ((1, -1, -1), -4)]
        )
        relation = chance.choice(["=", "<", ">="])
        return Sum((a, b, c)[: len(factors)], factors, relation, Fraction(total), 1)
    if shape == "different":
        return Different((a, b, c))
    if shape == "paired":
        return Paired((a, b), (c, d))
    if shape == "one of":
        return Choice((Same(a, b), Same(a, c)), true)
    if shape == "choice":
        shapes = chance.choices(
            ["same", "less", "either", "between", "sum"], k=chance.choice([2, 3])
        )
        return Choice(tuple(random_fact(chance, kind, each) for each in shapes), true)
    amount = chance.choice([None, Fraction(1), Fraction(2)])
    bound = chance.choice(["", "", "at least", "at most"]) if amount else ""
    return Compare(a, b, shape, scale, amount, "", bound, true)


SHAPES = ["same", "less", "more", "either", "between", "sum"]
SHAPES += ["different", "paired", "one of", "choice"]


def with_facts(kind, facts):
    return Puzzle(kind, bare(kind).listed, tuple(Clue("", (fact,)) for fact in facts))


@pytest.mark.parametrize("shape", SHAPES)
@pytest.mark.parametrize("kind", KINDS)
def test_every_relation_allows_just_what_it_should(kind, shape):
    chance, everything = Random(shape), arrangements(kind)
    assert bare(kind).configurations == len(everything)
    for _ in range(5):
        facts = [random_fact(chance, kind, shape) for _ in range(2)]
        puzzle = with_facts(kind, facts)
        expected = [rows for rows in everything if all(plainly(fact, rows) for fact in facts)]
        engine = Engine(puzzle, Budget())
        assert sorted(engine.solutions(engine.switches)) == expected
        assert [r for r in everything if is_true(puzzle, Clue("", tuple(facts)), r)] == expected
        assert read_notation(puzzle, written(puzzle, facts)) == tuple(facts)


def random_puzzle(chance, kind):
    """Clues are added until one arrangement is left."""
    left, facts = arrangements(kind), []
    solution = chance.choice(left)
    while left[1:]:
        fact = random_fact(chance, kind, chance.choice(SHAPES))
        if plainly(fact, solution):
            facts.append(fact)
            left = [rows for rows in left if plainly(fact, rows)]
    return facts, solution


@pytest.mark.parametrize("kind", KINDS)
def test_each_step_follows_from_its_clues_and_the_steps_before(kind):
    chance, rules = Random(kind), set()
    for _ in range(40):
        facts, solution = random_puzzle(chance, kind)
        left = arrangements(kind)
        for step in explain(with_facts(kind, facts)):
            marks = [Same(*cell) for cell in step.ticks] + [Same(*c, False) for c in step.crosses]
            obeying = [r for r in left if all(plainly(facts[n - 1], r) for n in step.clues)]
            assert marks
            assert all(plainly(mark, rows) for mark in marks for rows in obeying), step.text
            left = [rows for rows in left if all(plainly(mark, rows) for mark in marks)]
            rules.add(step.rule)
        assert left == [solution]
    assert rules >= {"stated", "only one left", "no room", "either or", "suppose"}


def count(kind, facts):
    return sum(all(plainly(fact, rows) for fact in facts) for rows in arrangements(kind))


@pytest.mark.parametrize("kind", KINDS)
def test_what_is_said_of_faulty_puzzles_is_so(kind):
    chance = Random(kind)
    for _ in range(6):
        facts, solution = random_puzzle(chance, kind)
        found = solve(with_facts(kind, facts), redundant=True).top_level()
        numbers = range(1, len(facts) + 1)
        spare = [n for n in numbers if count(kind, facts[: n - 1] + facts[n:]) == 1]
        assert (found["status"], found["redundant"]) == ("unique", spare)

        puzzle = with_facts(kind, facts[:-1])
        found = solve(puzzle).top_level()
        assert (found["status"], found["count"]) == ("multiple", count(kind, facts[:-1]))
        settling = read_notation(puzzle, found["suggestion"]["reading"])
        assert count(kind, [*facts[:-1], *settling]) == 1

        facts.append(Same(solution[-1], len(solution) - 1, False))
        found = solve(with_facts(kind, facts)).top_level()
        clash = [facts[n - 1] for n in found["clash"]]
        assert (found["status"], count(kind, clash)) == ("none", 0)
        assert all(count(kind, clash[:at] + clash[at + 1 :]) for at in range(len(clash)))
