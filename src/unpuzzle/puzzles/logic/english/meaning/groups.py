"""The meanings of noun phrases that join several: both, either, neither, all but."""

from dataclasses import replace

from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Unclear,
    denied,
)
from unpuzzle.puzzles.logic.english.meaning.nouns import (
    Words,
    aside,
    is_a_person,
    is_it,
    named,
    nominal,
    of,
)
from unpuzzle.puzzles.logic.english.meaning.reference import is_blank, members_of, no_item
from unpuzzle.puzzles.logic.english.meaning.scene import (
    Group,
    Phrase,
    Predicate,
    Quantity,
    Scene,
    Thing,
)
from unpuzzle.puzzles.logic.words.tokens import Token

_JOINTS = {"one": "one", "neither": "none", "none": "none", "not one": "none", "either": "any"}


_JOINTS |= {"both": "each", "each": "each", "all": "each", "at least one": "some", "any": "any"}


def quantities(scene: Scene, first: Token, second: Quantity) -> Group:
    return Group((Quantity(first, second.units), second))


def anything_but(scene: Scene, excepted: Phrase) -> Group:
    is_list = isinstance(excepted, Group) and excepted.joint in ("each", "any", "one")
    return Group(
        excepted.members if isinstance(excepted, Group) and is_list else (excepted,), "none"
    )


def all_but(scene: Scene, thing: Thing, excepted: Phrase) -> Phrase:
    """With "everyone but" and "nobody but", the one who is left out is the other way."""
    if thing.article == "no":
        return only(scene, excepted)
    if thing.words in (("anything",), ("everything",)) or (
        thing.article == "a" and is_blank(thing)
    ):
        return anything_but(scene, excepted)
    is_list = isinstance(excepted, Group) and excepted.joint == "each"
    is_excepted = is_it(
        scene, Group(members_of(scene, excepted) or (), "any") if is_list else excepted
    )
    others = replace(thing, tests=(*thing.tests, lambda party: denied(is_excepted(party))))
    return others if thing.article != "every" else Group((others, excepted), "contrast")


def or_to(scene: Scene, first: Phrase, second: Thing) -> Group:
    return Group((first, second), "any")


def sum_of(scene: Scene, words: Words, group: Phrase) -> Phrase:
    if not (isinstance(group, Group) and group.joint == "each"):
        raise Unclear("it is not clear what is added up")
    return of(scene, Thing(words=tuple(words or ())), replace(group, joint="total"))


def aside_on_last(scene: Scene, group: Group, modifier: Predicate) -> Group:
    *others, last = group.members
    if not isinstance(last, Thing):
        raise Unclear("it is not clear who is described")
    return replace(group, members=(*others, aside(scene, last, modifier)))


def and_not(scene: Scene, wanted: Phrase, unwanted: Phrase) -> Group:
    return Group((wanted, unwanted), "contrast")


def not_but(scene: Scene, unwanted: Phrase, wanted: Phrase) -> Group:
    return and_not(scene, wanted, unwanted)


def only(scene: Scene, phrase: Phrase) -> Group:
    return Group(members_of(scene, phrase) or (phrase,), "only")


def listed(scene: Scene, start: list[Thing] | None, one: Thing, last: Thing) -> tuple[Thing, ...]:
    members = (*(start or ()), one, last)
    if any(member.article == "no" for member in members):
        raise Unclear("it is not clear how much is denied; say each part alone")
    return members


def bare_list(scene: Scene, first: Thing, others: list[Thing], last: Thing) -> Group:
    return Group((first, *others, last))


def each(scene: Scene, members: tuple[Thing, ...]) -> Group:
    scene.last_both = Group(members)
    return scene.last_both


def one_or_more(scene: Scene, members: tuple[Thing, ...]) -> Group:
    scene.last_pair = Group(members, "any")
    return scene.last_pair


def either(scene: Scene, members: tuple[Thing, ...]) -> Group:
    scene.last_pair = Group(members, "one")
    return scene.last_pair


def neither(scene: Scene, members: tuple[Thing, ...]) -> Group:
    return Group(members, "none")


def not_both(scene: Scene, group: Group) -> Group:
    return replace(group, joint="one")


def together(scene: Scene, group: Group) -> Group:
    if group.joint != "each":
        raise Unclear("it is not clear what is added up")
    return replace(group, joint="total")


def quantified(scene: Scene, word: str, phrase: Phrase) -> Phrase:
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


def shared(scene: Scene, determiner: str | None, group: Group, after: Words) -> Group:
    """As in "the red or blue house"."""
    members = (
        replace(each, scale=None, is_person=is_a_person(after))
        for each in group.members
        if isinstance(each, Thing)
    )
    is_values = not (determiner or is_a_person(after))
    return group if is_values else replace(group, members=tuple(members))
