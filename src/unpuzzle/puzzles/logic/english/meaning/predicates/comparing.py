"""The meanings of verbs that compare: beat, follow, differ, adjoin."""

from dataclasses import replace

from unpuzzle.puzzles.logic.english.meaning.comparisons.nearness import (
    Ends,
    gap_of,
    in_between,
    next_to,
)
from unpuzzle.puzzles.logic.english.meaning.comparisons.relations import (
    Object,
    by_word,
    listed_members,
    towards,
)
from unpuzzle.puzzles.logic.english.meaning.predicates.linking import Verb, Verbal
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import ONE_STEP
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import NEAR
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Words
from unpuzzle.puzzles.logic.english.meaning.values import (
    Amount,
    Count,
    Group,
    Phrase,
    Predicate,
    Thing,
)
from unpuzzle.puzzles.logic.english.vocabulary import classes, pairs


def _as_verb(verb: Verb | None, word: str, predicate: Predicate) -> Verbal:
    return replace(verb or Verb(), hints=(word,)).with_comps([predicate])


def by_verb(
    scene: Scene,
    verb: Verb | None,
    step: str | None,
    word: str,
    target: Phrase,
    margin: Amount | None,
    is_passive: bool = False,
) -> Verbal:
    amount = margin or (ONE_STEP if step in classes()["EXACT"] else None)
    relation = by_word(scene, pairs("comparing")[word], amount, (), -1 if is_passive else 1)
    return _as_verb(verb, word, towards(scene, target, relation))


def lost_to(scene: Scene, verb: Verb | None, target: Phrase, margin: Amount | None) -> Verbal:
    scene.assume('"lost to" was taken to mean "was behind"')
    return by_verb(scene, verb, None, "beaten", target, margin, is_passive=True)


def flanked_by_two(scene: Scene, verb: Verb | None, word: str, one: Thing, other: Thing) -> Verbal:
    return flanked(scene, verb, word, Group((one, other)))


def differ(
    scene: Scene, verb: Verb | None, word: str, words: Words, target: Phrase | None, margin: Amount
) -> Verbal:
    relation = by_word(scene, NEAR, margin, words, 0)
    return _as_verb(verb, word, towards(scene, target or "", relation))


def separated(
    scene: Scene, verb: Verb | None, word: str, target: Phrase | None, count: Count, words: Words
) -> Verbal:
    return _as_verb(verb, word, towards(scene, target or "", gap_of(scene, count, words)))


def flanked(scene: Scene, verb: Verb | None, word: str, group: Phrase) -> Verbal:
    return _as_verb(verb, word, in_between(scene, Ends(listed_members(group), True), None))


def adjoin(scene: Scene, verb: Verb | None, word: str, target: Object | None) -> Verbal:
    return _as_verb(verb, word, next_to(scene, target or ""))
