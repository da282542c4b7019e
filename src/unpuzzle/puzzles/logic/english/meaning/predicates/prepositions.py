"""The meanings of phrases that start with a preposition."""

from dataclasses import replace

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, Unclear, denied, not_clear
from unpuzzle.puzzles.logic.english.meaning.predicates.linking import as_comp
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import denial, is_a_value, say_of
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import compared
from unpuzzle.puzzles.logic.english.meaning.things.nouns import test_of
from unpuzzle.puzzles.logic.english.meaning.values import Group, Party, Phrase, Predicate


def prepositional(scene: Scene, preposition: str, target: Phrase) -> Predicate:
    return replace(as_comp(scene, target), preposition=preposition)


def over(scene: Scene, word: str, target: Phrase) -> Predicate:
    """Reads "the bridge over the Avon"."""
    if scene.puzzle.has_places or scene.subject.has("floor"):
        scene.assume(f"{quoted(word)} was taken to mean {quoted('goes with')}")
    if is_a_value(target):
        raise not_clear(f"what {quoted(word)} is about")
    return prepositional(scene, word, target)


def without(scene: Scene, target: Phrase) -> Predicate:
    test = test_of(as_comp(scene, target))
    return Predicate(lambda party: denial(test(party)))


def not_but(scene: Scene, unwanted: Phrase, preposition: str, wanted: Phrase) -> Predicate:
    return prepositional(scene, preposition, Group((wanted, unwanted), "contrast"))


def until(scene: Scene, when: Phrase | Predicate) -> Predicate:
    """Who did not come until Friday came on Friday. This is what the "not" denies."""
    test = test_of(as_comp(scene, when))
    if not isinstance(when, Predicate):
        if not is_a_value(when):
            raise Unclear('"until" is not followed by a time')
        scene.assume('"not until" a time was taken to mean at that time')
    return Predicate(lambda party: denied(test(party)), is_denial=True)


def not_until(scene: Scene, when: Phrase | Predicate) -> Predicate:
    test = test_of(until(scene, when))
    return Predicate(lambda party: denied(test(party)))


def until_after(scene: Scene, target: Phrase) -> Predicate:
    def test(one: Party) -> Formula:
        return say_of(scene, target, lambda other: compared(scene, one, other, "after"))

    return until(scene, Predicate(test))
