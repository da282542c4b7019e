"""The meanings of phrases about distance: next to, apart, between, a neighbour."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import combinations, pairwise
from typing import NamedTuple

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES, running_order
from unpuzzle.puzzles.logic.english.meaning.comparisons.bounds import bounded
from unpuzzle.puzzles.logic.english.meaning.comparisons.relations import (
    Object,
    Pairwise,
    Way,
    both,
    by_word,
    compare,
    listed_members,
    mutual,
    towards,
)
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Formula,
    NoScale,
    Term,
    all_of,
    any_of,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import ONE_STEP
from unpuzzle.puzzles.logic.english.meaning.terms.orders import with_neighbours
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    is_a_value,
    item_thing,
    say_of,
    term_of,
    with_terms,
)
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import (
    NEAR,
    linear,
    measure_for,
    only_different,
)
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Words, test_of
from unpuzzle.puzzles.logic.english.meaning.values import (
    Amount,
    Count,
    Group,
    Party,
    Phrase,
    Predicate,
    Quantity,
    Thing,
)
from unpuzzle.puzzles.logic.model.puzzle import Between, Compare, Same
from unpuzzle.puzzles.logic.words.units import FRACTIONS, UNITS


def next_to(scene: Scene, target: Object) -> Predicate:
    return towards(scene, target, by_word(scene, NEAR, ONE_STEP, (), 0))


def away(scene: Scene, step: Amount | None, word: str | None, target: Object) -> Predicate:
    if (
        not (step and step.numbers and (word or set(step.units) - FRACTIONS.keys()))
        or step.is_loose
    ):
        raise not_clear("how far apart they are")
    return towards(scene, target, by_word(scene, NEAR, step, (), 0))


def within(scene: Scene, amount: Amount, target: Object) -> Predicate:
    return away(scene, amount._replace(bound="at most"), "away", target)


def apart(scene: Scene, amount: Amount) -> Predicate:
    return away(scene, amount, "apart", "")


def together_in_line(scene: Scene, words: Words = None) -> Predicate:
    units = tuple(words or ())
    step = Amount((Fraction(1),), units) if units and units[-1] in UNITS else ONE_STEP
    return mutual(by_word(scene, NEAR, step._replace(units=units), (), 0))


class Ends(NamedTuple):
    members: tuple[Phrase, ...]
    is_exact: bool
    is_inclusive: bool = False


def between(exact: str | None, group: Phrase) -> Ends:
    return Ends(listed_members(group), bool(exact))


def inclusive(ends: Ends, words: Words) -> Ends:
    if not all(map(is_a_value, ends.members)):
        raise not_clear("what is included")
    return ends._replace(is_inclusive=True)


def _ends_test(scene: Scene, ends: Ends, use: Callable[[Term, Term, Term], Formula]) -> Predicate:
    scales = {each.scale if isinstance(each, Thing) else None for each in ends.members}
    scale = next(iter(scales)) if len(scales) == 1 else None

    def test(one: Party) -> Formula:
        def with_ends(terms: list[Term]) -> Formula:
            with scene.within(fixed=scale):
                return use(term_of(one), *terms)

        return with_terms(scene, ends.members, with_ends)

    return Predicate(test)


def in_between(scene: Scene, ends: Ends, in_order: bool | None) -> Predicate:
    def relation(one: Term, first: Term, last: Term) -> Formula:
        try:
            scale = measure_for(scene, NEAR, None, (), (one, first, last)).scale
        except NoScale as error:
            return only_different(scene, (one, first, last), error)
        if not (in_order or ends.is_exact):
            return Between(one, (first, last), scale)
        unit = "places" * (ends.is_exact and bool(scale or not scene.puzzle.has_places))
        amount = Fraction(1) if ends.is_exact else None
        runs = [(first, one, last)] if in_order else [(first, one, last), (last, one, first)]
        return any_of(
            all_of(Compare(a, b, "less", scale, amount, unit) for a, b in pairwise(run))
            for run in runs
        )

    if any(isinstance(each, Quantity) for each in ends.members) or ends.is_inclusive:
        limits = map(bounded, [scene] * 2, ("at least", "at most"), ends.members)
        tests = list(map(test_of, limits))
        return Predicate(lambda one: all_of(test(one) for test in tests), is_amount=True)
    return _ends_test(scene, ends, relation)


def halfway(scene: Scene, word: str, group: Phrase) -> Predicate:
    def relation(one: Term, first: Term, last: Term) -> Formula:
        word = "more" if running_order(scene.puzzle) is None else NEAR
        scale = measure_for(scene, word, None, (), (one, first, last)).scale
        return linear(scene, [(2, one), (-1, first), (-1, last)], "=", scale)

    return _ends_test(scene, Ends(listed_members(group), False), relation)


def nearer(
    scene: Scene, words: Words, goal: Phrase, is_to: bool | None, rival: Phrase
) -> Predicate:
    """Reads "nearer to Ann than Bo is"; or, if `is_to`, "than to Bo"."""

    def relation(one: Term, near: Term, far: Term) -> Formula:
        scale = measure_for(scene, NEAR, None, words or (), (one, near, far)).scale
        centre, close = (one, near) if is_to else (near, one)
        # It is on the nearer one's side of the point halfway between the two.
        middle = [(2, centre), (-1, close), (-1, far)]
        sides = {"<": Compare(close, far, "less", scale), ">": Compare(close, far, "more", scale)}
        return any_of(
            all_of([side, linear(scene, middle, sign, scale)]) for sign, side in sides.items()
        )

    return _ends_test(scene, Ends((goal, rival), False), relation)


def nearer_edge(scene: Scene, edge: str, words: Words, target: Object) -> Predicate:
    meant = {"front": "ahead", "back": "behind", "top": "above", "bottom": "below"}.get(edge, edge)
    if meant not in COMPARATIVES:
        raise not_clear(f"which way {quoted(edge)} is")
    return compare(scene, None, Way(meant), target)


def neighbour(scene: Scene, word: str | None, *_: object) -> Pairwise:
    return by_word(scene, word or NEAR, ONE_STEP, (), 1 if word else 0)


def a_neighbour(article: str, beside: Pairwise) -> tuple[str, Pairwise]:
    return "no" if article == "no" else "a", beside


def so_many_neighbours(scene: Scene, count: Count, beside: Pairwise) -> Predicate:
    return Predicate(lambda one: with_neighbours(scene, term_of(one), int(count.number)))


def two_neighbours(scene: Scene, beside: Pairwise) -> Predicate:
    return so_many_neighbours(scene, Count(Fraction(2)), beside)


def only_neighbour(scene: Scene, count: Count, beside: Pairwise, modifier: Predicate) -> Predicate:
    each = so_many_neighbours(scene, count, beside), has_neighbour(scene, ("a", beside), modifier)
    if count.number != 1:
        raise not_clear("which neighbour is meant")
    return both(scene, *each)


def next_but_one(scene: Scene, target: Object) -> Predicate:
    return towards(scene, target, gap_of(scene, Count(Fraction(1)), None))


def far_apart(scene: Scene, *_: object) -> Predicate:
    return mutual(gap_of(scene, Count(Fraction(scene.puzzle.size - 2)), None))


def on_opposite_sides(scene: Scene, target: Phrase) -> Predicate:
    def test(terms: Sequence[Term]) -> Formula:
        ends = between(None, Group(tuple(map(item_thing, terms))))
        return say_of(scene, target, test_of(in_between(scene, ends, None)))

    return Predicate(of_all=test)


def has_neighbour(scene: Scene, which: tuple[str, Pairwise], modifier: Predicate) -> Predicate:
    article, beside = which

    def relation(one: Party, other: Party) -> Formula:
        found = beside(other, one)
        is_mutual = isinstance(found, Compare) and found.way == "either"
        return beside(one, other) if is_mutual else found

    return towards(scene, Thing((test_of(modifier),), article), relation)


def gap_of(scene: Scene, count: Count, words: Words) -> Pairwise:
    """Two people between Ann and Bo make them three places apart; two years make them two."""
    units = tuple(words or ())
    if (units and units[-1] in UNITS and "clear" not in units) or count.is_money:
        if units and units[-1].startswith(("day", "night")):
            scene.assume("the days between them were taken to be the difference of their dates")
        return by_word(
            scene, NEAR, Amount((count.number,), units, count.bound, count.is_money), (), 0
        )
    return by_word(scene, NEAR, Amount((count.number + 1,), (*units, "places"), count.bound), (), 0)


def on_either_side(scene: Scene, target: Phrase) -> Predicate:
    def test(terms: Sequence[Term]) -> Formula:
        is_beside = test_of(next_to(scene, target))
        distinct = (Same(one, other, False) for one, other in combinations(terms, 2))
        return all_of([*map(is_beside, terms), *distinct])

    return Predicate(of_all=test)
