"""The meanings of "the same" and "different"."""

from collections.abc import Sequence
from itertools import pairwise

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.comparisons.relations import Object, towards
from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, Term, Unclear, all_of, denied
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import goes_with
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Words
from unpuzzle.puzzles.logic.english.meaning.values import Party, Predicate, Total
from unpuzzle.puzzles.logic.model.puzzle import Different, Same
from unpuzzle.puzzles.logic.words.tokens import Token


def _require_whole_row(scene: Scene, words: Sequence[str]) -> None:
    for word in words:
        if not scene.subject.is_whole_row(word):
            if not scene.subject.has(word):
                raise Unclear("no two rows have the same item, so it is not clear what is the same")
            scene.assume(f"{quoted(f'the same {word}')} was taken to be the same row")


def same_as(scene: Scene, words: Words, target: Object) -> Predicate:
    def relation(one: Party, other: Party) -> Formula:
        is_sum = isinstance(one, Total) or isinstance(other, Total)
        if not is_sum:
            _require_whole_row(scene, words or ["?"])
        return goes_with(scene, one, other)

    return towards(scene, target, relation, words)


def all_the_same(scene: Scene, words: Words) -> Predicate:
    _require_whole_row(scene, words or ())
    return Predicate(of_all=lambda terms: all_of(Same(*pair) for pair in pairwise(terms)))


def different(count: Token | None) -> Predicate:
    def test(terms: Sequence[Term]) -> Formula:
        if count and count.value != len(terms):
            raise Unclear(f"it lists {len(terms)}, and says that there are {count.text}")
        return Different(tuple(terms))

    return Predicate(of_all=test)


def different_from(scene: Scene, target: Object) -> Predicate:
    return towards(scene, target, lambda one, other: denied(goes_with(scene, one, other)))
