"""The meanings of noun phrases that join several: both, either, neither, all but."""

from dataclasses import replace

from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.formulas import denied, not_clear
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import is_blank, members_of, no_item
from unpuzzle.puzzles.logic.english.meaning.things.nouns import (
    Words,
    aside,
    is_a_person,
    is_it,
    named,
    nominal,
    of,
)
from unpuzzle.puzzles.logic.english.meaning.values import Group, Phrase, Predicate, Quantity, Thing
from unpuzzle.puzzles.logic.words.tokens import Token

_JOINTS = {"one": "one", "neither": "none", "none": "none", "not one": "none", "either": "any"}
_JOINTS |= {"both": "each", "each": "each", "all": "each", "at least one": "some", "any": "any"}


def quantities(first: Token, second: Quantity) -> Group:
    return Group((Quantity(first, second.units), second))


def anything_but(excepted: Phrase) -> Group:
    is_list = isinstance(excepted, Group) and excepted.joint in ("each", "any", "one")
    return Group(
        excepted.members if isinstance(excepted, Group) and is_list else (excepted,), "none"
    )


def all_but(scene: Scene, thing: Thing, excepted: Phrase) -> Phrase:
    """With "everyone but" and "nobody but", the one who is left out is the other way."""
    if thing.article == "no":
        return only(excepted)
    if thing.words in (("anything",), ("everything",)) or (
        thing.article == "a" and is_blank(thing)
    ):
        return anything_but(excepted)
    is_list = isinstance(excepted, Group) and excepted.joint == "each"
    is_excepted = is_it(scene, Group(members_of(excepted) or (), "any") if is_list else excepted)
    others = replace(thing, tests=(*thing.tests, lambda party: denied(is_excepted(party))))
    return others if thing.article != "every" else Group((others, excepted), "contrast")


def sum_of(scene: Scene, words: Words, group: Phrase) -> Phrase:
    if not (isinstance(group, Group) and group.joint == "each"):
        raise not_clear("what is added up")
    return of(scene, Thing(words=tuple(words or ())), replace(group, joint="total"))


def aside_on_last(group: Group, modifier: Predicate) -> Group:
    *others, last = group.members
    if not isinstance(last, Thing):
        raise not_clear("who is described")
    return replace(group, members=(*others, aside(last, modifier)))


def pair(first: Phrase, second: Phrase, joint: str) -> Group:
    return Group((first, second), joint)


def only(phrase: Phrase) -> Group:
    return Group(members_of(phrase) or (phrase,), "only")


def listed(start: list[Thing] | None, one: Thing, last: Thing) -> tuple[Thing, ...]:
    members = (*(start or ()), one, last)
    if any(member.article == "no" for member in members):
        raise not_clear("how much is denied; say each part alone")
    return members


def bare_list(first: Thing, others: list[Thing], last: Thing) -> Group:
    return Group((first, *others, last))


def each(scene: Scene, members: tuple[Thing, ...]) -> Group:
    scene.past.both = Group(members)
    return scene.past.both


def either(scene: Scene, members: tuple[Thing, ...], joint: str) -> Group:
    scene.past.pair = Group(members, joint)
    return scene.past.pair


def not_both(group: Group) -> Group:
    return replace(group, joint="one")


def together(group: Group) -> Group:
    if group.joint != "each":
        raise not_clear("what is added up")
    return replace(group, joint="total")


def quantified(word: str, phrase: Phrase) -> Phrase:
    joint = _JOINTS.get(word, "one")
    if isinstance(phrase, Group) and phrase.joint in ("each", "any"):
        return replace(phrase, joint=joint)
    if not isinstance(phrase, Thing) or phrase.is_pronoun:
        raise no_item(phrase)
    article = {"none": "no", "each": "every"}.get(joint, "a")
    return replace(phrase, article=article, members=None)


def items(
    scene: Scene, start: list[Mention] | None, one: Mention, joint: str, last: Mention
) -> Group:
    members = tuple(
        named(scene, None, nominal(scene, None, each)) for each in (*(start or ()), one, last)
    )
    return Group(members, "each" if joint == "and" else "any")


def shared(determiner: str | None, group: Group, after: Words) -> Group:
    """Reads "the red or blue house"."""
    members = (
        replace(each, scale=None, is_person=is_a_person(after))
        for each in group.members
        if isinstance(each, Thing)
    )
    is_values = not (determiner or is_a_person(after))
    return group if is_values else replace(group, members=tuple(members))
