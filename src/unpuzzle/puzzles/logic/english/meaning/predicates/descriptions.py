"""The meanings of clauses that describe something: who has the cat, that Ann bought."""

from dataclasses import replace

from unpuzzle.puzzles.logic.english.meaning.formulas import (
    Formula,
    Refused,
    Unclear,
    all_of,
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
from unpuzzle.puzzles.logic.english.meaning.predicates.verbs import phrase, reduced_phrase
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    is_blank,
    is_somebody,
    item_thing,
    say_of,
    term_of,
)
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Nominal, named, test_of
from unpuzzle.puzzles.logic.english.meaning.values import Party, Phrase, Predicate, Test, Thing
from unpuzzle.puzzles.logic.english.vocabulary import verb_of


def relative_after(scene: Scene, pronoun: str, verbal: Verbal) -> Predicate:
    return as_modifier(scene, verbal, pronoun == "who")


def whose(scene: Scene, words: list[str], verbal: Verbal) -> Predicate:
    def test(party: Party) -> Formula:
        with scene.hinted_by(words):
            return said_of(scene, verbal, party)

    return Predicate(test)


def whose_named(scene: Scene, name: Nominal, verbal: Verbal) -> Predicate:
    tests = (*named(scene, "the", name).tests, test_of(whose(scene, list(name.words), verbal)))
    return Predicate(lambda party: all_of(test(party) for test in tests))


def gap(scene: Scene, verb: Verb, comps: list[Comp] | None, preposition: str | None) -> Verbal:
    return phrase(scene, replace(verb, hints=(*verb.hints, preposition or "")), comps)


def filled(scene: Scene, doer: Phrase, verbal: Verbal, is_person: bool = False) -> Test:
    """A test of what the doer does something to, as in "that Ann bought"."""

    def test(party: Party) -> Formula:
        target = replace(item_thing(term_of(party)), is_person=is_person)
        own = replace(verbal, comps=(as_comp(scene, target), *verbal.comps))
        return say_of(scene, doer, lambda one: said_of(scene, own, one, is_somebody(doer)))

    return test


def gapped(scene: Scene, doer: Phrase, verbal: Verbal, is_person: bool = False) -> Predicate:
    if is_blank(doer) and not any(comp.of_one for comp in verbal.comps):
        return Predicate(words=verbal.words)
    return Predicate(filled(scene, doer, verbal, is_person), words=verbal.words)


def gapped_after(scene: Scene, pronoun: str | None, doer: Phrase, verbal: Verbal) -> Predicate:
    if (
        verb_of((*verbal.verb.auxiliaries, *verbal.verb.main)[-1]) == "do"
        and verbal.verb.is_negated
    ):
        raise not_clear("what is said again")
    keys = [token.key for token in scene.sentence.tokens]
    if "when" in keys and not {"already", "still", "yet"}.isdisjoint(keys):
        raise Refused('it is not clear which came first; say "before" or "after"')
    return gapped(scene, doer, verbal, pronoun in ("who", "whom"))


def whoever(scene: Scene, pronoun: str, words: list[str] | None, verbal: Verbal) -> Thing:
    modifier = as_modifier(scene, verbal, pronoun == "whoever")
    return Thing((test_of(modifier),), words=tuple(words or ()), is_person=modifier.is_of_person)


def occasion(scene: Scene, doer: Phrase, verbal: Verbal) -> Thing:
    """Reads "after Ann bought the cat"."""
    if not isinstance(doer, Thing):
        raise not_clear("which of them is meant")
    return replace(doer, tests=(*doer.tests, test_of(as_modifier(scene, verbal))), is_pronoun=False)


def doing_it(scene: Scene, own: str, comps: list[Comp]) -> Thing:
    """Reads "after buying the cat"."""
    if not own.endswith("ing"):
        raise Unclear("a word is missing")
    return Thing((test_of(reduced_phrase(scene, None, own, comps)),))


def what(scene: Scene, words: list[str] | None, doer: Phrase, verbal: Verbal) -> Thing:
    return Thing((filled(scene, doer, verbal),), words=(*(words or ()), *verbal.words))
