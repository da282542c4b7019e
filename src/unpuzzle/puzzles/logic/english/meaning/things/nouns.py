"""The meanings of noun phrases that are about one row."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from fractions import Fraction
from functools import partial
from typing import Any, NamedTuple

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.comparatives import SUPERLATIVES, running_order
from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    NoScale,
    Refused,
    Term,
    Unclear,
    all_of,
    any_of,
    not_clear,
    placed,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms import orders
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    denial,
    is_blank,
    is_somebody,
    item_thing,
    members_of,
    say_of,
    term_of,
    with_terms,
)
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import compared, goes_with
from unpuzzle.puzzles.logic.english.meaning.values import (
    Count,
    Group,
    Party,
    Phrase,
    Predicate,
    Quantity,
    Test,
    Thing,
)
from unpuzzle.puzzles.logic.english.sexes import sex_named_by
from unpuzzle.puzzles.logic.english.vocabulary import WARNINGS, classes, is_safe, nature_of
from unpuzzle.puzzles.logic.model.puzzle import Item, Same
from unpuzzle.puzzles.logic.words.tokens import TITLES, Token
from unpuzzle.puzzles.logic.words.units import UNITS

Words = Sequence[str] | None
_ARTICLES = {"a": "a", "an": "a", "some": "a", "any": "a", "another": "a", "no": "no"}
_ONE_OF_A_SEX = "man woman boy girl gentleman lady guy lad lass chap mr mrs ms miss".split()
_ONE_OF_A_FAMILY = "sister brother sibling cousin friend".split()
_TURNS = {"first": "before", "last": "after"}


class Nominal(NamedTuple):
    items: tuple[Item, ...]
    words: tuple[str, ...]
    rank: str = ""  # the comparative, if it is picked out as "the oldest" is


def article_of(determiner: str | None) -> str:
    return "a" if determiner == "one of the" else _ARTICLES.get(determiner or "", "the")


def is_a_person(words: Words) -> bool:
    return any(
        word in classes()["person"] or word in _ONE_OF_A_FAMILY for word in (words or [])[-1:]
    )


def is_it(scene: Scene, phrase: Phrase) -> Test:
    return lambda one: say_of(scene, phrase, lambda other: goes_with(scene, one, other))


def test_of(predicate: Predicate) -> Test:
    if predicate.of_one is None:
        raise not_clear("which of them are meant together")
    return predicate.of_one


def _of_a_sex(scene: Scene, words: Words) -> Test | None:
    word = next((word for word in words or () if word in _ONE_OF_A_SEX), "")
    if not word:
        return None
    sexes = scene.subject.sexes
    if not (sexes and (sexes.is_stated or scene.chooser.goes_by_names())):
        scene.unused += (word,)
        return None
    people = sexes.people[sex_named_by(word)]
    scale = scene.puzzle.category_of(people[0])
    return lambda party: placed(scene.puzzle, term_of(party), scale, people)


def _beware_of_notions(scene: Scene, words: Words) -> None:
    """The idea of going to Rome is not Rome."""
    if words and not scene.subject.is_general(words[-1]) and nature_of(words[-1]) == "notion":
        scene.assume(f"{quoted(words[-1])} was taken to add nothing")


def blank(scene: Scene, determiner: str | None, words: Words) -> Thing:
    scene.sentence.alone.update(words or ())
    _beware_of_notions(scene, words)
    own = Thing((), article_of(determiner), tuple(words or ()), is_person=is_a_person(words))
    if not (test := _of_a_sex(scene, words)):
        return own
    return replace(own, asides=(test,)) if own.article == "the" else replace(own, tests=(test,))


def idle_phrase(preposition: str, words: Words) -> None:
    """Reads "of the row". Another person is never idle."""
    if is_a_person(words) and preposition in ("with", "from", "to", "for", "by"):
        raise not_clear(f"who {quoted(' '.join(words or ()))} is")


def the_others() -> Thing:
    return Thing((), "every")


def everyone(words: Words) -> Thing:
    return Thing((), "every", (*(words or ()), "all"))


def someone(word: str) -> Thing:
    return Thing((), "a", is_person=word != "something")


def the_only(words: Words) -> Thing:
    return Thing((), "only", tuple(words or ()))


def anyone(word: str, words: Words) -> Thing:
    return Thing((), "every", tuple(words or [word]))


def nominal(scene: Scene, before: Words, mention: Mention, after: Words = None) -> Nominal:
    last = scene.sentence.tokens[mention.end - 1]
    rank = SUPERLATIVES.get(last.key) or _TURNS.get(last.text.lower(), "")
    rank = "" if mention.is_firm or mention.end > mention.start + 1 else rank
    return Nominal((scene.item(mention),), (*(before or ()), *(after or ())), rank)


def longer_nominal(scene: Scene, start: Nominal, mention: Mention, after: Words) -> Nominal:
    return Nominal((*start.items, scene.item(mention)), (*start.words, *(after or ())))


def named(scene: Scene, determiner: str | None, name: Nominal) -> Thing:
    if name.rank and scene.past.compared:
        return the_more_of(scene, name.rank, name.words, scene.past.compared)
    item = scene.past.named = name.items[0]
    is_person = is_a_person(name.words) or (not determiner and scene.subject.is_name(item))
    scene.past.person = item if is_person and not determiner else scene.past.person
    for word in name.words if is_person and not determiner else ():
        is_idle = word in TITLES or scene.subject.is_general(word) or is_safe(word)
        if not is_idle and scene.subject.is_surely_a_person(item):
            scene.assume(f"{quoted(word)} was taken to add nothing")
    # A pupil of Mrs Gray's need not be a girl.
    words = [
        w for w in name.words if w not in TITLES | {"miss"} or scene.subject.is_a_surname(item)
    ]
    test = _of_a_sex(scene, words)
    is_value = not (determiner or name.items[1:] or is_person)
    return Thing(
        tuple(test for each in name.items for test in item_thing(each).tests),
        article_of(determiner),
        asides=(test,) if test else (),
        is_person=is_person,
        item=item,
        is_called=TITLES.issuperset(name.words) or not (determiner or is_a_person(name.words)),
        scale=scene.puzzle.category_of(item) if is_value and item in scene.subject.marks else None,
        kind=name.words[-1] if name.words else scene.subject.noun_for(item),
    )


def place(scene: Scene, mention: Mention, *_: object) -> Thing:
    item = scene.item(mention)
    if item not in scene.subject.marks:
        raise Unclear(f"{quoted(scene.puzzle.names[item])} does not fit here")
    return replace(item_thing(item), scale=scene.puzzle.category_of(item))


def as_predicate(scene: Scene, phrase: Phrase) -> Predicate:
    return Predicate(is_it(scene, phrase))


def one_unit(unit: str) -> Quantity:
    if unit not in UNITS:
        raise Unclear(f"{quoted(unit)} is no unit")
    return Quantity(Token("number", "1", "1", True, Fraction(1)), (unit,))


def quantity(number: Token, units: Words) -> Quantity:
    return Quantity(number, tuple(units or ()))


def _as_an_owner(scene: Scene, owner: Thing) -> Thing:
    """As an object, a thing is the subject's if it is anybody's: "Ann did not bring her cat"."""
    if not owner.is_pronoun:
        return owner
    is_his = owner.tests[0]
    return replace(
        owner, tests=(lambda one: TRUE if scene.context.is_in_predicate else is_his(one),)
    )


def owned(scene: Scene, owner: Thing, words: Words) -> Thing:
    if is_blank(owner):
        return replace(owner, words=(*owner.words, *(words or ())), is_owned=True)
    head = (words or [""])[-1]
    if owner.is_pronoun and not head:
        raise Unclear("a word is missing")
    owner = _as_an_owner(scene, owner)
    _beware_of_notions(scene, words)
    if head and head != "owner" and not scene.subject.is_in_a_heading(head):
        is_general = scene.subject.is_general(head) and head not in classes()["person"]
        if (owner.is_person or owner.is_pronoun) and not is_general and nature_of(head) == "person":
            scene.assume(f"{quoted(head)} was taken to be in the row of whoever has one")
    own = replace(owner, item=None, is_called=False, scale=None, is_owned=True)
    return replace(own, words=tuple(words or ()), is_person=is_a_person(words))


def owned_named(scene: Scene, owner: Thing, name: Nominal) -> Thing:
    own = named(scene, "the", name)
    owner = _as_an_owner(scene, owner)
    return replace(
        own, tests=owner.tests + own.tests, asides=owner.asides, is_person=False, is_called=False
    )


def whole_number(number: Token | None = None) -> int:
    return int(number.value) if number else 1


def neighbour(
    scene: Scene, owner: Thing, count: int | None, beside: Callable[[Party, Party], Formula]
) -> Thing:
    def test(party: Party) -> Formula:
        def next_door(other: Party) -> Formula:
            if count:
                scene.sentence.taken_for_granted.append(
                    orders.with_neighbours(scene, term_of(other), count)
                )
            return beside(party, other)

        if running_order(scene.puzzle) is None:
            raise NoScale("there is no row or order for this to be about")
        return say_of(scene, owner, next_door)

    return Thing((test,), is_person=True)


def modified(scene: Scene, thing: Thing, modifier: Predicate) -> Thing:
    if modifier.of_one is None and modifier.of_all is None:
        return thing
    if modifier.preposition == "of" and is_blank(thing) and isinstance(modifier.phrase, Thing):
        return _of_one(scene, thing, modifier.phrase)
    other = modifier.phrase if modifier.preposition in ("from", "to", "for", "with") else None
    if is_blank(thing) and isinstance(other, Thing) and other.is_person:
        # To borrow a pen from the baker is not to be the baker.
        thing = replace(thing, is_person=True, is_called=other.is_called, item=other.item)
    is_person = thing.is_person or modifier.is_of_person
    return replace(
        thing,
        tests=(*thing.tests, test_of(modifier)),
        members=None,
        is_person=is_person,
        scale=None,
    )


def of(scene: Scene, thing: Thing, owner: Phrase) -> Phrase:
    if isinstance(owner, Group):
        members = (of(scene, thing, each) for each in owner.members)
        return replace(owner, members=tuple(members))
    if isinstance(owner, Quantity):
        return owner
    return _of_one(scene, thing, owner)


def of_two(scene: Scene, thing: Thing, one: Thing, other: Thing) -> Phrase:
    return of(scene, thing, Group((one, other)))


def _of_one(scene: Scene, thing: Thing, owner: Thing) -> Thing:
    article = thing.article if thing.article == "no" else owner.article
    is_plain = not thing.words or any(map(scene.subject.is_general, thing.words))
    if not is_plain and (is_somebody(owner) or owner.scale is not None):
        scene.assume(f"{quoted(' '.join([*thing.words, 'of']))} was taken to add nothing")
    own = replace(owner, item=None, is_called=False, scale=None, is_owned=True)
    return replace(own, article=article, words=thing.words, is_person=thing.is_person)


def called(scene: Scene, thing: Thing, mention: Mention) -> Thing:
    """Reads "the person's child is named Ann", with its "who" left out."""
    if not thing.is_owned:
        raise Unclear("a word is missing")
    return named(scene, "the", nominal(scene, thing.words, mention))


def so_many_people(scene: Scene, count: Count, words: Words) -> Thing:
    if not all(
        word == "others" or (scene.subject.is_general(word) and word not in UNITS)
        for word in words or ()
    ):
        raise not_clear("what is counted")
    return Thing((lambda party: TRUE,), "a", count=count)


def total_of(scene: Scene, value: Phrase) -> Predicate:
    return replace(as_predicate(scene, value), phrase=value, markers=frozenset(["together"]))


def couple(scene: Scene, one: Thing, spouse: str) -> Thing:
    if not scene.subject.is_about_couples:
        raise Refused(f"{quoted(spouse)} {WARNINGS['kin']}")
    return one


def doing(phrase: Phrase, verb: Any, *_: object) -> Phrase:
    """Reads "more than Bo paid"."""
    if verb.is_negated:
        raise not_clear("what is denied")
    return phrase


def the_more_alone(scene: Scene, word: str, words: Words) -> Thing:
    """Reads "Of Ann and Bo, the older has the cat"."""
    if not (group := scene.past.compared or scene.past.plural):
        raise not_clear("which are compared")
    return the_more_of(scene, word, words, group)


def whichever_of(scene: Scene, group: Phrase, verb: Any, word: str, words: Words) -> Thing:
    return the_more_of(scene, word, (*verb.main, *(words or ())), group)


def the_more_of(scene: Scene, word: str, words: Words, group: Phrase) -> Thing:
    members, scene.past.compared = members_of(group), None
    if not members:
        raise not_clear("which are compared")

    def test(party: Party) -> Formula:
        def best(terms: list[Term]) -> Formula:
            scene.set_apart(terms)
            more = partial(compared, scene, word=SUPERLATIVES.get(word, word), counted=words or ())
            return any_of(
                all_of([Same(term_of(party), one), *(more(one, o) for o in terms if o != one)])
                for one in terms
            )

        return with_terms(scene, members, best)

    return Thing((test,))


def aside(thing: Thing, modifier: Predicate) -> Thing:
    if modifier.of_one is None:
        return thing
    return replace(thing, asides=(*thing.asides, modifier.of_one))


def apposed(scene: Scene, thing: Thing, other: Thing) -> Thing:
    if is_blank(thing):
        return other
    return thing if is_blank(other) else aside(thing, as_predicate(scene, other))


def is_not(scene: Scene, thing: Thing, other: Thing) -> Thing:
    return replace(thing, asides=(*thing.asides, lambda party: denial(is_it(scene, other)(party))))
