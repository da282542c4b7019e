"""The meanings of comparisons: before, to the left of, older than."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from typing import NamedTuple

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.comparatives import COMPARATIVES, POSITIVES, SUPERLATIVES
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Formula,
    Term,
    Unclear,
    all_of,
    any_of,
    denied,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import ONE_STEP
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    is_blank,
    item_thing,
    members_of,
    no_item,
    say_of,
)
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import NEAR, compared, named_scale
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Nominal, Words, named, test_of
from unpuzzle.puzzles.logic.english.meaning.values import (
    Amount,
    Group,
    Party,
    Phrase,
    Predicate,
    Quantity,
    Thing,
)
from unpuzzle.puzzles.logic.english.vocabulary import classes
from unpuzzle.puzzles.logic.model.scales import scale_of
from unpuzzle.puzzles.logic.words.units import UNITS

Pairwise = Callable[[Party, Party], Formula]
Object = Phrase | str  # or "each other"
_WAYS = {"up": "above", "upstairs": "above", "over": "above", "under": "below", "down": "below"}
_WAYS |= {"downstairs": "below", "back": "behind", "forward": "ahead", "along": "after"}
_VAGUE = ("more", "less", "further", "farther")


class Way(NamedTuple):
    word: str
    is_exact: bool = False
    may_be_exact: bool = False  # as "on the left of" may


def towards(scene: Scene, target: Object, relation: Pairwise, words: Words = None) -> Predicate:
    if isinstance(target, str):
        return mutual(relation, words)
    if is_blank(target) and not (isinstance(target, Thing) and target.article != "the"):
        raise no_item(target)

    def test(one: Party) -> Formula:
        _require_one_scale(scene, target)

        def with_other(other: Party) -> Formula:
            # Ann is left of the cat, but not next to it.
            if other == one and isinstance(target, Thing) and target.is_pronoun:
                known = (*scene.past.rivals[-1:], scene.past.earlier_topic, scene.past.named)
                other = next((term for term in known if term not in (None, one)), other)
                if not scene.past.rivals and isinstance(other, int) and other >= 0:
                    scene.assume(f"the pronoun was taken to be {quoted(scene.puzzle.names[other])}")
            if isinstance(other, int) and other >= 0:
                scene.past.rivals.append(other)
            scale = target.scale if isinstance(target, Thing) else None
            with scene.within(fixed=scale):
                return relation(one, other)

        own = target.words if isinstance(target, Thing) else ()
        with scene.hinted_by((*scene.context.near, *own)):
            return say_of(scene, target, with_other)

    return Predicate(test, words=tuple(words or ()))


def _require_one_scale(scene: Scene, target: Phrase) -> None:
    if isinstance(target, Thing) and target.is_owned:
        scales = {named_scale(scene, scene.context.near), named_scale(scene, target.words)} - {None}
        if len(scales) > 1:
            raise Unclear("it compares the values of two categories")


def mutual(relation: Pairwise, words: Words = None) -> Predicate:
    def test(terms: Sequence[Term]) -> Formula:
        if len(terms) == 2:
            return relation(*terms)
        # Of three side by side, one is next to both of the others.
        if len(terms) > 3:
            raise not_clear("which of them are meant together")
        return any_of(all_of(relation(one, o) for o in terms if o != one) for one in terms)

    return Predicate(of_all=test, words=tuple(words or ()))


def by_word(
    scene: Scene, word: str, amount: Amount | None, words: Words, turn: int = 1
) -> Pairwise:
    def relation(one: Party, other: Party) -> Formula:
        own = amount or scene.context.margin
        if own and len(own.numbers) > 1:
            each = (own._replace(numbers=(number,)) for number in own.numbers)
            return any_of(by_word(scene, word, a, words, turn)(one, other) for a in each)
        return compared(scene, one, other, word, own, words or (), turn=turn)

    return relation


def way(scene: Scene, word: str) -> Way:
    if word in ("over", "under") and scene.puzzle.kind == "houses":
        raise not_clear(f"which way {quoted(word)} is")
    is_along = word in ("up", "down") and scene.puzzle.kind == "houses"
    return Way(NEAR if is_along else _WAYS.get(word, word))


def side(exact: str | None, word: str) -> Way:
    return Way(word, bool(exact))


def compare(
    scene: Scene, step: Amount | None, way: Way, target: Object, margin: Amount | None = None
) -> Predicate:
    amount = margin or step
    if not amount and (way.is_exact or (way.may_be_exact and scene.chooser.is_next_door())):
        amount = ONE_STEP
    words = amount.units if amount else ()
    amount = None if amount and amount.is_loose else amount
    if way.word == NEAR and not amount:
        raise not_clear("which way that is")
    return towards(scene, target, by_word(scene, way.word, amount, (), way.word != NEAR), words)


def either_way(
    scene: Scene, step: Amount | None, one: Way, other: Way, target: Object
) -> Predicate:
    return either(compare(scene, step, one, target), compare(scene, step, other, target))


def at_side(
    scene: Scene, step: Amount | None, loose: object, owner: Thing, exact: str | None, word: str
) -> Predicate:
    return compare(scene, step, Way(word, bool(exact), not loose), owner)


def the_one_beside(scene: Scene, words: str | list[str] | None, way: Way, target: Object) -> Thing:
    """With "the", there is just one: the house to the left of the fox is next door to it."""
    words = [words] if isinstance(words, str) else words or []
    if not any(word in classes()["UNIT"] for word in words):
        scene.assume(f"{quoted(way.word)} was taken to mean directly so")
    step = Amount((Fraction(1),), tuple(words)) if words and words[-1] in UNITS else ONE_STEP
    beside = compare(scene, step._replace(units=tuple(words)), way, target)
    return Thing((test_of(beside),), words=tuple(words))


def with_words(word: str, words: Words) -> tuple[str, int]:
    """More slowly is slower, and further down is below."""
    for each in reversed(words or ()) if word in _VAGUE else ():
        meant = _WAYS.get(each) or POSITIVES.get(each) or each
        is_given_back = each == "back" and word in ("more", "less")
        if meant in COMPARATIVES and meant not in _VAGUE and not is_given_back:
            return meant, -1 if word == "less" else 1
    if not {"left", "right"}.isdisjoint(words or ()):
        raise not_clear(f"what {quoted(word)} is about")
    return word, 1


def than(
    scene: Scene,
    step: Amount | None,
    word: str,
    words: Words,
    target: Object,
    margin: Amount | None = None,
) -> Predicate:
    word, turn = with_words(word, words)
    amount = margin or (None if step and step.is_loose else step)
    relation = by_word(scene, word, amount, words, turn)
    if isinstance(target, Group) and target.joint == "one" and not amount:
        # To be older than either is to be older than both.
        each, one = (
            test_of(towards(scene, replace(target, joint=j), relation)) for j in ("each", "any")
        )
        return Predicate(lambda party: (one if scene.context.is_denied else each)(party))
    return replace(towards(scene, target, relation), is_comparative=True, is_bare=not amount)


def more_still(scene: Scene, step: Amount | None, word: str, words: Words) -> Predicate:
    """With nothing after it, the comparison is with whatever was spoken of last."""

    def test(one: Party) -> Formula:
        known = [
            term
            for term in (*scene.past.rivals[-1:], scene.past.earlier_topic)
            if term is not None and term != one and term >= 0
        ]
        if not known:
            raise not_clear(f"what {quoted(word)} is compared with")
        name = quoted(scene.puzzle.names[known[-1]])
        scene.assume(f"{quoted(word)} was taken to be a comparison with {name}")
        return test_of(than(scene, step, word, words, item_thing(known[-1])))(one)

    return Predicate(test)


def than_with(
    scene: Scene,
    step: Amount | None,
    word: str,
    name: Nominal,
    target: Object,
    margin: Amount | None,
) -> Predicate:
    """Reads "has a bigger cat than Bo's dog"."""
    thing, relation = (
        named(scene, "the", name),
        test_of(than(scene, step, word, name.words, target, margin)),
    )
    return Predicate(lambda one: all_of([*(test(one) for test in thing.tests), relation(one)]))


def no_more(scene: Scene, word: str, words: Words, target: Object) -> Predicate:
    word, turn = with_words(word, words)
    more = by_word(scene, word, None, words, turn)
    return towards(scene, target, lambda one, other: denied(more(one, other)))


def listed_members(group: Phrase, count: int | None = 2) -> tuple[Phrase, ...]:
    members = members_of(group)
    if not members or len(members) != (count or len(members)):
        raise not_clear("which two are meant")
    return members


def beyond(word: str) -> str:
    return {"over": "more", "under": "less"}.get(word) or _WAYS.get(word, word)


def at_the_most(word: str) -> str:
    return f"-{SUPERLATIVES[word]}"


def or_beyond(scene: Scene, value: Phrase, word: str) -> Predicate:
    short = by_word(scene, word.lstrip("-"), None, (), 1 if word[0] == "-" else -1)
    return towards(scene, value, lambda one, other: denied(short(one, other)))


def by_then(scene: Scene, value: Phrase) -> Predicate:
    scale = value.scale if isinstance(value, Thing) else None
    own = None if scale is None else scale_of(scene.puzzle.categories[scale])
    is_time = isinstance(value, Quantity) and value.token.kind == "time"
    if not (is_time or (own and own.kind in ("time", "date", "cycle", "year"))):
        raise Unclear('"by" is not followed by a time')
    return or_beyond(scene, value, "before")


def is_around(scene: Scene, target: Phrase, step: Amount | None, way: Way) -> Predicate:
    """Reads "has Ann just above" and "has the cat on his left"."""
    relation = by_word(scene, way.word, step or (ONE_STEP if way.is_exact else None), ())
    if way.may_be_exact and not (step or way.is_exact):
        scene.assume(f"{quoted(way.word)} was taken to mean next door")
        relation = by_word(scene, way.word, ONE_STEP, ())
    return towards(scene, target, lambda one, other: relation(other, one))


def own_side(exact: str | None, word: str) -> Way:
    return Way(word, bool(exact), True)


def senior(
    scene: Scene, step: Amount | None, word: str, target: Phrase, margin: Amount | None = None
) -> Predicate:
    return than(scene, step, "older" if word == "senior" else "younger", None, target, margin)


def in_time(scene: Scene, word: str, target: Object) -> Predicate:
    return compare(scene, None, Way(word), target)


def either(one: Predicate, other: Predicate) -> Predicate:
    return Predicate(lambda party: any_of(test_of(each)(party) for each in (one, other)))


def both(scene: Scene, one: Predicate, other: Predicate) -> Predicate:
    def test(party: Party) -> Formula:
        if scene.context.is_denied:
            raise not_clear("how much is denied; say each part alone")
        return all_of(test_of(each)(party) for each in (one, other))

    return Predicate(test)


def neither(one: Predicate, other: Predicate) -> Predicate:
    return Predicate(lambda party: denied(test_of(either(one, other))(party)))


def somewhere(scene: Scene, where: None, way: Way, target: Object) -> Predicate:
    return compare(scene, None, way._replace(may_be_exact=False), target)


def both_than(scene: Scene, one: str, other: str, target: Object) -> Predicate:
    first, second = (than(scene, None, word, None, target) for word in (one, other))
    return both(scene, first, second)
