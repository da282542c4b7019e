"""What a verb phrase says of its subject, which may be several."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations, permutations

from unpuzzle.puzzles.logic.english.meaning.comparisons import sameness
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    SaysNothing,
    Term,
    Unclear,
    all_of,
    any_of,
    conjuncts,
    denied,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.predicates import verbs
from unpuzzle.puzzles.logic.english.meaning.predicates.linking import (
    Comp,
    Verb,
    Verbal,
    as_comp,
    said_of,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    all_different,
    is_a_value,
    is_blank,
    is_somebody,
    members_of,
    say_of,
    with_terms,
)
from unpuzzle.puzzles.logic.english.meaning.values import (
    Group,
    Party,
    Phrase,
    Predicate,
    Quantity,
    Thing,
)
from unpuzzle.puzzles.logic.english.vocabulary import classes, verb_of
from unpuzzle.puzzles.logic.model.puzzle import Different, Paired, Same

_IN_ORDER = {"respectively", "in that order"}
_MOST_MATCHED = 4


def is_elided(verbal: Verbal) -> bool:
    """Whether it is cut short, as in "but Bo does not"."""
    return not (
        verbal.parts
        or verbal.verb.main
        or any(c.of_one or c.of_all or c.phrase for c in verbal.comps)
    )


def said_again(scene: Scene, subject: Phrase, is_negated: bool | None) -> Formula:
    verbal, before = scene.past.verbal, scene.past.topic
    scene.past.is_cleft = False
    if verbal is None or is_elided(verbal):
        raise not_clear("what is said again")
    formula = clause(scene, subject, verbal if is_negated is None else verbal.negated(is_negated))
    scene.set_apart([term for term in (before, scene.past.topic) if term is not None])
    return formula


def clause(scene: Scene, subject: Phrase, verbal: Verbal) -> Formula:
    if is_elided(verbal) and scene.past.verbal and not isinstance(subject, Quantity):
        return said_again(scene, subject, verbal.verb.is_negated)
    first = verbal.verb.main[0] if verbal.verb.main and not verbal.verb.auxiliaries else ""
    if first.endswith("ing") and verb_of(first) != first:
        raise Unclear("a verb is missing")
    # It was not Ann who won, and it was not Bo.
    is_it = isinstance(subject, Thing) and subject.words == ("it",)
    other = verbal.comps[0].phrase if len(verbal.comps) == 1 and verbal.verb.is_copula else None
    if scene.past.is_cleft and is_it and other:
        return said_again(scene, other, verbal.verb.is_negated)
    scene.past.verbal, scene.past.is_cleft = verbal, False
    granted = len(scene.sentence.taken_for_granted)
    formula = _said(scene, subject, verbal)
    members = subject.members if isinstance(subject, Group) and subject.joint == "each" else ()
    if formula == TRUE and members and any(map(is_somebody, members)) and verbal.verb.main:
        scene.assume("it was taken to say only that those whom it lists are different")
        formula = with_terms(scene, members, lambda terms: all_different(scene, terms))
    if formula == TRUE and len(scene.sentence.taken_for_granted) == granted:
        raise SaysNothing("a part of it says nothing about where the items go")
    if isinstance(subject, Group) and subject.joint in ("each", "none"):
        scene.past.plural = replace(subject, joint="each")
    return formula


def _said(scene: Scene, subject: Phrase, verbal: Verbal) -> Formula:
    if (members := members_of(subject)) and verbal.parts and verbal.joint == "each":
        return all_of(_said(scene, subject, part) for part in verbal.parts)
    words = subject.words if isinstance(subject, Thing) else ()
    if members and isinstance(members[-1], Thing):
        words = (*words, *members[0].words) if isinstance(members[0], Thing) else words
    with scene.hinted_by(words):
        if (found := _of_several(scene, subject, members, verbal)) is not None:
            return found
        return _of_each(scene, subject, verbal)


def _of_each(scene: Scene, subject: Phrase, verbal: Verbal) -> Formula:
    terms: list[Term] = []

    def test(party: Party) -> Formula:
        if isinstance(party, int):
            terms.append(party)
            if isinstance(subject, Thing) and not subject.is_pronoun and subject.tests:
                scene.past.earlier_topic = scene.past.topic
                scene.past.topic, scene.past.rivals, scene.past.is_new_sentence = party, [], False
                scene.past.had = None if scene.past.is_topic_a_person else scene.past.earlier_topic
                scene.past.is_topic_a_person = subject.is_person
        return said_of(scene, verbal, party, is_somebody(subject))

    if isinstance(subject, Thing) and subject.is_pronoun:
        scene.past.is_about_a_host |= scene.past.topic is None and scene.subject.has_a_host
    elif isinstance(subject, Thing):
        scene.past.is_about_a_host = is_blank(subject) and any(
            map(scene.subject.has, subject.words)
        )
    formula = say_of(scene, subject, test)
    if isinstance(subject, Group) and subject.joint == "each" and terms[1:]:
        links = [part.other for part in conjuncts(formula) if isinstance(part, Same) and part.true]
        if len(set(links)) == 1 < len(links) and any(c.preposition == "with" for c in verbal.comps):
            scene.assume("it was taken to say only that those whom it lists are different")
            return Different((*terms, links[0]))
        if len(set(links)) < len(links):
            raise Unclear("it says that several of them go with one item")
    if isinstance(subject, Group) and subject.joint == "none" and min(terms, default=-1) >= 0:
        return all_of([formula, all_different(scene, terms)])
    return formula


def _of_several(
    scene: Scene, subject: Phrase, members: Sequence[Phrase] | None, verbal: Verbal
) -> Formula | None:
    """What is said of them together, if anything is."""
    plurals = [comp for comp in verbal.comps if comp.phrase and members_of(comp.phrase)]
    is_negated, markers = verbal.verb.is_negated, verbal.markers
    if not members:
        is_all = isinstance(subject, Thing) and is_blank(subject) and subject.article != "no"
        if is_all and len(plurals) == 1 and verbal.verb.is_copula and not is_negated:
            assert plurals[0].phrase
            listed = members_of(plurals[0].phrase) or ()
            return with_terms(scene, listed, lambda terms: Different(tuple(terms)))
        return None
    if mutual := [comp for comp in verbal.comps if comp.of_all]:
        others = replace(verbal, comps=tuple(c for c in verbal.comps if not c.of_all))
        if is_negated and any(comp.of_one for comp in others.comps):
            raise not_clear("how much is denied; say each part alone")

        def together(terms: list[Term]) -> Formula:
            with scene.hinted_by((*scene.context.near, *verbal.words)):
                found = all_of(comp.of_all(terms) for comp in mutual if comp.of_all)
            if is_negated:
                return denied(found)
            return all_of([found, *(said_of(scene, others, term) for term in terms)])

        return with_terms(scene, members, together)
    is_one_amount = not plurals and any(
        is_a_value(c.phrase) or c.is_amount or "add" in map(verb_of, verbal.verb.main)
        for c in verbal.comps
    )
    if markers & classes()["TOGETHER"] or ("come to" in markers and is_one_amount):
        if any(comp.of_one for comp in verbal.comps):
            return _of_each(scene, Group(tuple(members), "total"), verbal)
        if not any(comp.phrase for comp in verbal.comps) and {"go", "belong"}.issuperset(
            verbal.verb.main
        ):
            same = sameness.all_the_same(scene, ())
            return _of_several(scene, subject, members, replace(verbal, comps=(same,)))
    if isinstance(subject, Group) and subject.joint == "total":
        return None
    if plurals and not markers & {"both", "each", "all"} and not is_negated:
        return _matched(scene, subject, verbal, plurals)
    if is_negated and markers & {"both", "all"}:
        return denied(_of_each(scene, Group(tuple(members)), verbal.negated(False)))
    return _of_each(scene, Group(tuple(members)), verbal)


def _matched(scene: Scene, subject: Phrase, verbal: Verbal, plurals: list[Predicate]) -> Formula:
    """Ann and Bo have the cat and the dog: respectively, or in some order."""
    members = members_of(subject) or ()
    lists = [members_of(comp.phrase) or () for comp in plurals if comp.phrase]
    if any(len(own) != len(members) for own in lists) or len(members) > _MOST_MATCHED:
        raise Unclear("the two lists do not match")
    others = tuple(comp for comp in verbal.comps if comp not in plurals)

    def one(term: Term, at: int) -> Formula:
        own = (
            replace(as_comp(scene, own[at]), words=c.words)
            for own, c in zip(lists, plurals, strict=True)
        )
        return said_of(scene, replace(verbal, comps=(*own, *others)), term)

    def matching(terms: list[Term]) -> Formula:
        if verbal.markers & _IN_ORDER:
            return all_of(one(term, at) for at, term in enumerate(terms))
        return _in_some_order(
            [[one(term, at) for at in range(len(terms))] for term in terms], terms
        )

    is_said = any(
        "order" in m or "other" in m or m.startswith(("one", "in some")) for m in verbal.markers
    )
    is_said |= any(isinstance(c.phrase, Thing) for c in plurals) or not isinstance(subject, Group)
    if not (is_said or verbal.markers & _IN_ORDER or verbal.verb.is_copula):
        scene.assume("the two lists were taken to match in some order")
    return with_terms(scene, members, matching)


def _in_some_order(cells: list[list[Formula]], terms: list[Term]) -> Formula:
    """`cells` says, for each of the terms, each thing that it may be."""
    sames = [cell for cell in cells[0] if isinstance(cell, Same) and cell.true]
    distinct = [Same(*pair, False) for pair in combinations(terms, 2)]
    if len(sames) == len(terms):
        those = [same.other for same in sames]
        if len(terms) == 2:
            return Paired((terms[0], terms[1]), (those[0], those[1]))
        rows = (any_of(row, exclusive=True) for row in cells)
        return all_of([*rows, Different(tuple(terms)), Different(tuple(those))])
    orders = permutations(range(len(terms)))
    ways = (all_of(row[at] for row, at in zip(cells, order, strict=True)) for order in orders)
    return all_of([any_of(ways), *distinct])


def one_and_other(scene: Scene, group: Phrase, first: Verbal, last: Verbal) -> Formula:
    members = members_of(group)
    if not members or len(members) != 2:
        raise not_clear("which two are meant")

    def matching(terms: list[Term]) -> Formula:
        return _in_some_order([[said_of(scene, v, t) for v in (first, last)] for t in terms], terms)

    return with_terms(scene, members, matching)


def one_and_other_gapped(scene: Scene, group: Phrase, first: Verbal, comp: Comp) -> Formula:
    if first.parts:
        raise Unclear("a verb is missing")
    return one_and_other(scene, group, first, verbs.phrase(scene, first.verb, [comp]))


def one_and_other_elided(scene: Scene, group: Phrase, first: Verbal, helpers: Verb) -> Formula:
    return one_and_other(scene, group, first, first.negated(helpers.is_negated))


def of_them(scene: Scene, group: Phrase) -> Phrase:
    if isinstance(group, Group):
        group = replace(group, joint="each") if group.joint == "any" else group
        scene.past.compared = scene.past.plural = group
    return group


def among(scene: Scene, group: Phrase, formula: Formula) -> Formula:
    """What follows "Of Ann, Bo and Cy" must have made use of it."""
    if scene.past.compared is not None or not (isinstance(group, Group) or is_blank(group)):
        raise not_clear("what is said of those that it lists")
    return formula
