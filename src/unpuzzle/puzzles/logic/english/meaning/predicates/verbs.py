"""The meanings of verbs and of verb phrases."""

from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from itertools import pairwise

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.lookup import Mention
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Formula,
    Refused,
    Term,
    Unclear,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.predicates.linking import (
    Comp,
    Verb,
    Verbal,
    as_comp,
    as_modifier,
    said_of,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import is_a_value, is_blank, say_of
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import goes_with
from unpuzzle.puzzles.logic.english.meaning.things.nouns import is_it, named, nominal
from unpuzzle.puzzles.logic.english.meaning.values import (
    Group,
    Party,
    Phrase,
    Predicate,
    Quantity,
    Thing,
    Total,
)
from unpuzzle.puzzles.logic.english.vocabulary import classes, verb_of

_TOTALS = set("total totals totalled totaled sum sums come comes came make makes amount".split())
_OPENING = "never no can will would did had once only gave".split()
_SEEMING = ("act", "look", "appear", "feel", "felt", "sound")


def auxiliary(scene: Scene, word: str) -> Verb:
    return auxiliaries(scene, Verb(), word)


def auxiliaries(scene: Scene, verb: Verb, word: str) -> Verb:
    if word in classes()["NOT"]:
        return replace(verb, is_negated=not verb.is_negated, hints=(*verb.hints, word))
    if word in classes()["ADV"] or word in classes()["MARKER"] or word.endswith("ly"):
        return with_adverb(scene, verb, word)
    if word == "have" and {"would", "could"} & set(verb.auxiliaries) and not verb.is_negated:
        raise Refused(f"{quoted(f'{verb.auxiliaries[0]} have')} says what might have been")
    return replace(verb, auxiliaries=(*verb.auxiliaries, word))


def finding(helpers: Verb | None) -> Verb:
    """Reads "you will not find"."""
    return Verb(auxiliaries=("is",), is_negated=bool(helpers and helpers.is_negated))


def made_it(helpers: Verb | None, word: str) -> Verb:
    if verb_of(word) != "make":
        raise not_clear('what "it" is')
    return verb(helpers, word)


def with_adverb(scene: Scene, verb: Verb, word: str) -> Verb:
    if not any(
        word in classes()[name] for name in ("ADV", "MARKER", "TOGETHER")
    ) and not scene.subject.has(word):
        scene.assume(f"{quoted(word)} was taken to change nothing")
    return replace(verb, markers=verb.markers | {word})


def verb(helpers: Verb | None, word: str) -> Verb:
    return replace(helpers or Verb(), main=(word,))


def no_verb(helpers: Verb) -> Verb:
    if not helpers.auxiliaries:
        raise Unclear("a verb is missing")
    return helpers


def particle(verb: Verb, word: str) -> Verb:
    return replace(verb, hints=(*verb.hints, word))


def chain(scene: Scene, verb: Verb, word: str) -> Verb:
    """Reads "went to see" and "likes skating"."""
    first = verb.main[-1] if verb.main else "be"
    if verb_of(first) not in classes()["chaining"] and not scene.subject.has(first):
        scene.assume(f"{quoted(f'{first} ... {word}')} was taken to say what is so")
    return replace(verb, main=(*verb.main, word))


def phrase(scene: Scene, verb: Verb, comps: list[Comp] | None = None) -> Verbal:
    objects = [comp for comp in comps or () if isinstance(comp, Thing | Group | Quantity)]
    for one, later in pairwise(comps or ()):
        if (
            not isinstance(one, str | Predicate)
            and is_a_value(one)
            and isinstance(later, Predicate)
            and later.is_bare
        ):
            raise not_clear("whether a number is an amount")
        is_some = isinstance(one, Thing) and is_blank(one) and one.article == "a"
        if is_some and isinstance(later, Predicate) and later.is_bare:
            assert isinstance(one, Thing)
            scene.assume(f"{quoted(' '.join(one.words))} was taken to be no amount")
    if verb.is_copula and not verb.main and sum(not is_blank(each) for each in objects) > 1:
        raise Unclear("a word is missing between two things")
    if any(isinstance(comp, Predicate) and comp.is_comparative for comp in comps or ()):
        known = verb_of(verb.main[-1]) or verb.main[-1].rstrip("s") if verb.main else ""
        if known in _SEEMING and not objects and not scene.subject.has(verb.main[-1]):
            raise Refused(f"{quoted(verb.main[-1])} says how it seems, not how it is")
        if known in classes()["liking"] and objects:
            raise Refused("it compares two likings, which puts nothing in a row")
    if "add" in map(verb_of, verb.main) or _TOTALS & set(verb.main):
        verb = replace(verb, markers=verb.markers | {"come to"})
    return verb.with_comps([as_comp(scene, comp) for comp in comps or ()])


def item_as_verb(
    scene: Scene, helpers: Verb | None, mention: Mention, comps: list[Comp] | None
) -> Verbal:
    """Reads "paints" as the item "painting"."""
    word = scene.sentence.tokens[mention.start].text
    is_inflected = word.endswith(("s", "ed", "won", "brought")) or (helpers and helpers.auxiliaries)
    # An item may be a whole description, such as "never eats fish".
    is_whole = mention.is_firm and mention.end > mention.start + 1
    is_verb = word.islower() and (is_inflected or (is_whole and word in _OPENING))
    if not is_verb or (mention.end > mention.start + 4 and not is_whole):
        raise Unclear("a verb is missing")
    own = named(scene, "the", nominal(scene, None, mention))
    return phrase(scene, helpers or Verb(), [as_comp(scene, own), *(comps or ())])


def averaged(scene: Scene, helpers: Verb | None, value: Phrase) -> Verbal:
    def test(terms: Sequence[Term]) -> Formula:
        mean = Total(tuple(terms), Fraction(1, len(terms)))
        return say_of(scene, value, lambda amount: goes_with(scene, mean, amount))

    return (helpers or Verb()).with_comps([Predicate(is_it(scene, value), test)])


def bare(scene: Scene, negation: str | None, comps: list[Comp]) -> Verbal:
    return phrase(scene, Verb(is_negated=bool(negation)), comps)


def marked(scene: Scene, verbal: Verbal, marker: str | None) -> Verbal:
    if marker is None:
        return verbal
    if marker == "not both":
        comps = (
            as_comp(scene, replace(c.phrase, joint="one")) if isinstance(c.phrase, Group) else c
            for c in verbal.comps
        )
        return replace(verbal, comps=tuple(comps))
    if verbal.parts:
        return replace(verbal, parts=tuple(marked(scene, part, marker) for part in verbal.parts))
    return replace(verbal, verb=with_adverb(scene, verbal.verb, marker))


def then_adverb(scene: Scene, comps: list[Comp], word: str) -> list[Comp]:
    with_adverb(scene, Verb(), word)
    return [*comps, word]


def word(own: str) -> Predicate:
    return Predicate(words=(own,))


def reduced(scene: Scene, own: str, comp: Comp | None) -> Predicate:
    """Reads "came wearing the hat"."""
    verbal = phrase(scene, Verb((own,)), [] if comp is None else [comp])
    modifier = as_modifier(scene, verbal)
    if modifier.of_one is None:
        return modifier

    def test(party: Party) -> Formula:
        return said_of(scene, verbal, party, scene.past.is_topic_a_person)

    return replace(modifier, of_one=test, phrase=Thing((test,)))


def reduced_phrase(scene: Scene, negation: str | None, own: str, comps: list[Comp]) -> Predicate:
    return as_modifier(scene, phrase(scene, Verb((own,), is_negated=bool(negation)), comps))


def has_around(first: Predicate, second: Predicate | None) -> Verbal:
    return Verbal(comps=(first, second) if second else (first,))
