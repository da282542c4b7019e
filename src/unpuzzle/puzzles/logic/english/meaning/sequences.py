"""The meanings of clauses that give an order: from left to right, Ann first."""

from dataclasses import replace
from itertools import pairwise

from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES, sign_on
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Formula,
    Term,
    Unclear,
    all_of,
)
from unpuzzle.puzzles.logic.english.meaning.reference import (
    is_blank,
    members_of,
    say_of,
    with_terms,
)
from unpuzzle.puzzles.logic.english.meaning.scales_meant import compared
from unpuzzle.puzzles.logic.english.meaning.scene import Party, Phrase, Scene
from unpuzzle.puzzles.logic.english.meaning.verbals import Verb
from unpuzzle.puzzles.logic.model.puzzle import Compare
from unpuzzle.puzzles.logic.words.tokens import Token


def with_order(scene: Scene, formula: Formula, one: Phrase, word: str) -> Formula:
    """As in "Ann and Bo came on consecutive days, Ann first"."""
    if not (isinstance(formula, Compare) and formula.way == "either" and formula.true):
        raise Unclear("it is not clear what is said of the one")

    def turned(party: Party) -> Formula:
        if party not in (formula.one, formula.other):
            raise Unclear("it is not clear what is said of the one")
        is_more = sign_on(scene.puzzle, word, formula.scale) > 0
        return replace(formula, way="more" if is_more == (party == formula.one) else "less")

    return say_of(scene, one, turned)


def turn(scene: Scene, word: str | Token) -> str:
    key = word if isinstance(word, str) else word.text.lower()
    if (
        meant := {"first": "before", "second": "after", "last": "after"}.get(key, key)
    ) not in COMPARATIVES:
        raise Unclear("it is not clear what is said of the one")
    return meant


def in_turn(scene: Scene, way: str, loose: object, verb: object, group: Phrase) -> Formula:
    """As in "From left to right, they are Ann, Bo and Cy"."""
    members = members_of(scene, group)
    if not members:
        raise Unclear("it is not clear which are in that order")
    word = {
        "from left": "left",
        "from right": "right",
        "from top": "above",
        "from bottom": "below",
        "from front": "ahead",
        "from back": "behind",
        "from last": "after",
    }.get(" ".join(way.split()[:2]), "before")
    if not (loose or len(members) == scene.puzzle.size):
        scene.assume("they were taken to be in that order, but perhaps not side by side")

    def ordered(terms: list[Term]) -> Formula:
        return all_of(compared(scene, *pair, word) for pair in pairwise(terms))

    return with_terms(scene, members, ordered)


def in_turn_after(scene: Scene, verb: object, way: str, group: Phrase) -> Formula:
    return in_turn(scene, way, None, verb, group)


def in_turn_last(scene: Scene, verb: object, group: Phrase, way: str) -> Formula:
    return in_turn(scene, way, None, verb, group)


def they_are(scene: Scene, subject: Phrase, verb: Verb) -> None:
    if verb.is_negated or not is_blank(subject):
        raise Unclear("it is not clear which are in that order")
