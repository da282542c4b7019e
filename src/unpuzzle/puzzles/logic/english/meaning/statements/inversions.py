"""The meanings of clauses whose words are in another order: clefts, inversions and gaps."""

from dataclasses import replace

from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Formula,
    Unclear,
    all_of,
    denied,
    not_clear,
    somebody,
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
from unpuzzle.puzzles.logic.english.meaning.statements.clauses import clause, said_again
from unpuzzle.puzzles.logic.english.meaning.terms.reference import is_blank
from unpuzzle.puzzles.logic.english.meaning.things.groups import only
from unpuzzle.puzzles.logic.english.meaning.values import Group, Phrase, Predicate, Thing
from unpuzzle.puzzles.logic.english.vocabulary import classes


def cleft(scene: Scene, negation: str | None, subject: Phrase, verbal: Verbal) -> Formula:
    formula = _cleft(scene, negation, subject, verbal)
    scene.past.is_cleft = True
    return formula


def _cleft(scene: Scene, negation: str | None, subject: Phrase, verbal: Verbal) -> Formula:
    if not negation:
        return clause(scene, subject, verbal)
    if isinstance(subject, Group):
        return clause(scene, replace(subject, joint="none"), verbal)
    # It was not Ann who came just before Bo, but somebody did.
    anyone = scene.variable()
    scene.sentence.taken_for_granted.append(somebody(anyone, said_of(scene, verbal, anyone)))
    return denied(clause(scene, subject, verbal))


def cleft_object(
    scene: Scene, negation: str | None, target: Comp, subject: Phrase, verbal: Verbal
) -> Formula:
    """Reads "It was on Monday that Ann came"."""
    if negation and (verbal.parts or verbal.verb.is_negated):
        raise not_clear("what is denied")
    front = as_comp(scene, target)
    if not negation:
        return fronted(scene, front, subject, verbal)
    denial = Verbal(replace(verbal.verb, is_negated=True), (front,))
    if not any(comp.of_one for comp in verbal.comps):
        return clause(scene, subject, denial)
    if isinstance(subject, Thing) and subject.is_pronoun and scene.subject.has_a_host:
        return denied(fronted(scene, front, subject, verbal))
    return all_of([clause(scene, subject, verbal), clause(scene, subject, denial)])


def fronted(scene: Scene, front: Predicate, subject: Phrase, verbal: Verbal) -> Formula:
    if verbal.parts:
        return clause(scene, subject, Verbal(parts=(Verbal(comps=(front,)), verbal)))
    return clause(scene, subject, replace(verbal, comps=(front, *verbal.comps)))


def inverted(scene: Scene, front: Predicate, verb: Verb | str | None, subject: Phrase) -> Formula:
    own = verb if isinstance(verb, Verb) else Verb()
    return fronted(scene, front, subject, Verbal(own))


def inverted_within(
    scene: Scene, front: Predicate, subject: Phrase, word: str, comps: list[Comp] | None
) -> Formula:
    return fronted(scene, front, subject, verbs.phrase(scene, Verb((word,)), comps))


def there_is(scene: Scene, subject: Phrase, comps: list[Comp] | None = None) -> Formula:
    return clause(scene, subject, verbs.phrase(scene, Verb(), comps))


def gapped(scene: Scene, first: Formula, subject: Phrase, comp: Comp) -> Formula:
    """Reads "Bo came 2nd, Cy 3rd"."""
    verbal = scene.past.verbal
    if verbal is None or verbal.parts or verbal.verb.is_negated:
        raise Unclear("a verb is missing")
    own = verbs.phrase(scene, replace(verbal.verb, hints=verbal.words), [comp])
    if is_blank(subject) or not own.comps[0].of_one:
        raise Unclear("a verb is missing")
    if any(each.of_all for each in verbal.comps):
        raise not_clear("what is said of the one")
    return all_of([first, clause(scene, subject, own)])


def echoed(scene: Scene, first: Formula, subject: Phrase, is_negated: bool | None) -> Formula:
    return all_of([first, said_again(scene, subject, is_negated)])


def nor_that(scene: Scene, first: Formula, helper: str, subject: Phrase, verbal: Verbal) -> Formula:
    if verbal.parts or verbal.verb.is_negated:
        raise not_clear("what is denied")
    own = replace(verbal.verb, auxiliaries=(helper, *verbal.verb.auxiliaries), is_negated=True)
    return all_of([first, clause(scene, subject, replace(verbal, verb=own))])


def whoever_it_was(scene: Scene, thing: Thing, negation: str | None, other: Phrase) -> Formula:
    return clause(scene, thing, verbs.bare(scene, negation, [other]))


def nobody_except(scene: Scene, verbal: Verbal, one: Phrase) -> Formula:
    return clause(scene, only(one), verbal)


def front_gapped(scene: Scene, first: Formula, front: Predicate, subject: Phrase) -> Formula:
    """Reads "Above Ann came Bo, and below her Cy"."""
    return all_of([first, inverted(scene, front, None, subject)])


def with_remark(scene: Scene, subject: Phrase, word: str, verbal: Verbal) -> Formula:
    is_idle = word in classes()["ASIDE"]
    return clause(scene, subject, verbal if is_idle else verbs.marked(scene, verbal, word))


def together_first(scene: Scene, word: str, subject: Phrase, verbal: Verbal) -> Formula:
    return clause(scene, subject, verbs.marked(scene, verbal, word))


def found(scene: Scene, verb: Verb, subject: Phrase, comps: list[Comp]) -> Formula:
    return clause(scene, subject, verbs.phrase(scene, verb, comps))
