"""The meanings of verb phrases that are joined: and, or, neither, but not."""

from dataclasses import replace
from typing import Any

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.formulas import Refused, Unclear, not_clear
from unpuzzle.puzzles.logic.english.meaning.predicates.linking import (
    Comp,
    Verb,
    Verbal,
    as_comp,
    as_modifier,
)
from unpuzzle.puzzles.logic.english.meaning.predicates.prepositions import prepositional
from unpuzzle.puzzles.logic.english.meaning.predicates.verbs import phrase
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import ONE_STEP
from unpuzzle.puzzles.logic.english.meaning.values import Amount, Group, Predicate, Thing
from unpuzzle.puzzles.logic.english.vocabulary import verb_of


def joined(joint: str, *parts: Verbal) -> Verbal:
    return Verbal(parts=parts, joint=joint)


def _like(first: Verbal, second: Verbal) -> Verbal:
    """In "does not live in the red house or own the cat", the "not" goes with both."""
    if first.parts or second.parts or second.verb.auxiliaries or not first.verb.is_negated:
        return second
    return second.negated(True)


def both(first: Verbal, *rest: Any) -> Verbal:
    second = rest[-1]
    is_bare = (
        not second.parts
        and second.verb.main
        and verb_of(second.verb.main[0]) == second.verb.main[0]
    )
    if (
        is_bare
        and _like(first, second) != second
        and second.verb.main[0] not in ("read", "put", "set")
    ):
        raise Refused("it is not clear how much is denied; say each part alone")
    return joined("each", first, second)


def either(first: Verbal, second: Verbal, not_both: bool | None = None) -> Verbal:
    if (own := _like(first, second)) != second:
        return joined("each", first, own)
    return joined("one" if not_both else "any", first, second)


def helped_either(helpers: Verb, joint: str, first: Verbal, second: Verbal) -> Verbal:
    """Reads "is either sitting here or standing there"."""
    return joined("none" if helpers.is_negated or joint == "neither" else "one", first, second)


def _last_simple(verbal: Verbal) -> Verbal:
    return _last_simple(verbal.parts[-1]) if verbal.parts else verbal


def _again(scene: Scene, verbal: Verbal, comp: Comp, is_negated: bool) -> Verbal:
    """Repeats the verb with another complement."""
    own = _last_simple(verbal)
    hinted = replace(own.verb, hints=own.words, is_negated=is_negated)
    return joined("each", verbal, phrase(scene, hinted, [comp]))


def but_not(scene: Scene, verbal: Verbal, comp: Comp) -> Verbal:
    comps = _last_simple(verbal).comps
    word = comp.preposition if isinstance(comp, Predicate) else ""
    if word in ("to", "of") and comps and comps[-1].of_one and not comps[-1].phrase:
        raise not_clear(f"what {quoted(word)} belongs to")
    return _again(scene, verbal, comp, True)


def and_also(scene: Scene, verbal: Verbal, *rest: Any) -> Verbal:
    joint, comp = rest[0] if rest[1:] else "and", rest[-1]
    if _last_simple(verbal).verb.is_negated and joint != "but":
        raise not_clear("how much is denied; say each part alone")
    return _again(scene, verbal, comp, False)


def _set_apart(scene: Scene, *comps: Predicate) -> None:
    phrases = [own.phrase for own in comps]
    scene.set_apart([p.item for p in phrases if isinstance(p, Thing) and p.item is not None])


def nor_that(scene: Scene, verbal: Verbal, comp: Comp) -> Verbal:
    if not _last_simple(verbal).verb.is_negated:
        raise Unclear('"nor" follows nothing that is denied')
    _set_apart(scene, *_last_simple(verbal).comps[-1:], as_comp(scene, comp))
    return _again(scene, verbal, comp, True)


def by_amount(verbal: Verbal, negation: str | None, amount: Amount) -> Verbal:
    if verbal.parts or verbal.verb.is_negated:
        raise not_clear("what the amount is of")
    exact = replace(verbal, margin=amount)
    return joined("each", verbal, exact.negated(True)) if negation else exact


def not_directly(verbal: Verbal) -> Verbal:
    return by_amount(verbal, "not", ONE_STEP)


def either_comp(scene: Scene, first: Predicate, second: Predicate) -> Predicate:
    _set_apart(scene, first, second)
    return as_modifier(scene, joined("any", *(Verbal(comps=(c,)) for c in (first, second))))


def neither_comp(scene: Scene, first: Predicate, second: Predicate) -> Predicate:
    if first.phrase and second.phrase:
        return prepositional(scene, first.preposition, Group((first.phrase, second.phrase), "none"))
    return as_modifier(scene, joined("none", *(Verbal(comps=(c,)) for c in (first, second))))


def both_fronts(scene: Scene, first: Predicate, second: Predicate) -> Predicate:
    return as_modifier(scene, joined("each", *(Verbal(comps=(c,)) for c in (first, second))))


def front_but_not(scene: Scene, first: Predicate, second: Predicate) -> Predicate:
    denial = Verbal(Verb(is_negated=True), (second,))
    return as_modifier(scene, joined("each", Verbal(comps=(first,)), denial))
