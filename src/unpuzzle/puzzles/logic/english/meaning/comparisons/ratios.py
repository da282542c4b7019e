"""The meanings of comparisons that multiply: twice as old, half of, the average."""

from fractions import Fraction

from unpuzzle.puzzles.logic.english.comparatives import POSITIVES
from unpuzzle.puzzles.logic.english.meaning.comparisons.relations import (
    Object,
    listed_members,
    towards,
    with_words,
)
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Formula,
    Term,
    Unclear,
    denied,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import bound_relation, direction_of
from unpuzzle.puzzles.logic.english.meaning.terms.reference import with_terms
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import (
    compared,
    goes_with,
    linear,
    measure_for,
    scale_for_values,
)
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Words
from unpuzzle.puzzles.logic.english.meaning.values import Party, Phrase, Predicate, Total
from unpuzzle.puzzles.logic.words.tokens import Token


def as_much(
    scene: Scene, bound: str | None, times: Fraction | None, word: str, words: Words, target: Object
) -> Predicate:
    more, turn = with_words(POSITIVES[word], words)
    if "again" in (words or ()):
        if times != Fraction(1, 2):
            raise Unclear('"again" is not understood here')
        times += 1

    def relation(one: Party, other: Party) -> Formula:
        if times is None and not bound and Total in (type(one), type(other)):
            return linear(
                scene,
                [(1, one), (-1, other)],
                "=",
                measure_for(scene, more, None, words or ()).scale,
            )
        if times is None:
            less = -1 if direction_of(bound or "")[0] > 0 else 1
            return denied(compared(scene, one, other, more, None, words or (), turn=less * turn))
        meant = measure_for(scene, more, None, words or (), (one, other))
        if meant.sign < 0 and (bound or more != "faster"):
            raise not_clear(f"what so many times as {word} would be")
        factor = times if meant.sign > 0 else 1 / times
        return linear(scene, [(1, one), (-factor, other)], bound_relation(bound), meant.scale)

    return towards(scene, target, relation)


def half_again(
    scene: Scene, bound: str | None, word: str, words: Words, target: Object
) -> Predicate:
    return as_much(scene, bound, Fraction(3, 2), word, words, target)


def times(scene: Scene, bound: str | None, factor: Fraction, target: Object) -> Predicate:
    def relation(one: Party, other: Party) -> Formula:
        scale = scale_for_values(scene, (one, other))
        return linear(scene, [(1, one), (-factor, other)], bound_relation(bound), scale)

    return towards(scene, target, relation)


def average(scene: Scene, words: Words, group: Phrase) -> Predicate:
    members = listed_members(group, None)

    def test(one: Party) -> Formula:
        def relation(terms: list[Term]) -> Formula:
            return goes_with(scene, one, Total(tuple(terms), Fraction(1, len(terms))))

        return with_terms(scene, members, relation)

    return Predicate(test, words=tuple(words or ()))


def by_percent(scene: Scene, number: Token, word: str, words: Words, target: Object) -> Predicate:
    word, turn = with_words(word, words)

    def relation(one: Party, other: Party) -> Formula:
        meant = measure_for(scene, word, None, words or (), (one, other))
        factor = 1 + meant.sign * turn * number.value / 100
        return linear(scene, [(1, one), (-factor, other)], "=", meant.scale)

    return towards(scene, target, relation)
