"""The meanings of clauses that give an order: from left to right, Ann first."""

from dataclasses import replace
from itertools import pairwise

from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES, sign_on
from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, Term, all_of, not_clear
from unpuzzle.puzzles.logic.english.meaning.predicates.linking import Verb
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    is_blank,
    members_of,
    say_of,
    with_terms,
)
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import compared
from unpuzzle.puzzles.logic.english.meaning.values import Party, Phrase
from unpuzzle.puzzles.logic.model.puzzle import Compare
from unpuzzle.puzzles.logic.words.tokens import Token


def with_order(scene: Scene, formula: Formula, one: Phrase, word: str) -> Formula:
    """Reads "Ann and Bo came on consecutive days, Ann first"."""
    if not (isinstance(formula, Compare) and formula.way == "either" and formula.true):
        raise not_clear("what is said of the one")

    def turned(party: Party) -> Formula:
        if party not in (formula.one, formula.other):
            raise not_clear("what is said of the one")
        is_more = sign_on(scene.puzzle, word, formula.scale) > 0
        return replace(formula, way="more" if is_more == (party == formula.one) else "less")

    return say_of(scene, one, turned)


def turn(word: str | Token) -> str:
    key = word if isinstance(word, str) else word.text.lower()
    if (
        meant := {"first": "before", "second": "after", "last": "after"}.get(key, key)
    ) not in COMPARATIVES:
        raise not_clear("what is said of the one")
    return meant


def in_turn(scene: Scene, way: str, loose: object, verb: object, group: Phrase) -> Formula:
    """Reads "From left to right, they are Ann, Bo and Cy"."""
    members = members_of(group)
    if not members:
        raise not_clear("which are in that order")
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


def they_are(subject: Phrase, verb: Verb) -> None:
    if verb.is_negated or not is_blank(subject):
        raise not_clear("which are in that order")
