"""Says something of whoever a noun phrase means."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Refused,
    SaysNothing,
    Term,
    Unclear,
    all_of,
    anchor_of,
    any_of,
    atoms_in,
    conjuncts,
    denied,
    not_clear,
    somebody,
    substituted,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.tallies import so_many_rows
from unpuzzle.puzzles.logic.english.meaning.values import (
    Group,
    Party,
    Phrase,
    Quantity,
    Test,
    Thing,
    Total,
)
from unpuzzle.puzzles.logic.model.puzzle import Different, Same, items_in


def is_blank(phrase: Phrase) -> bool:
    """Whether it could be anything, as "the show" could."""
    return isinstance(phrase, Thing) and not (phrase.tests or phrase.asides)


def is_a_value(phrase: Phrase | None) -> bool:
    return isinstance(phrase, Quantity) or (isinstance(phrase, Thing) and phrase.scale is not None)


def is_somebody(phrase: Phrase) -> bool:
    if isinstance(phrase, Group):
        return any(map(is_somebody, phrase.members))
    return isinstance(phrase, Thing) and phrase.is_person


def term_of(party: Party) -> Term:
    if isinstance(party, Quantity):
        raise Unclear(f"the number {party.token.text} is no item, and no amount in a comparison")
    if isinstance(party, Total):
        raise not_clear("what is added up")
    return party


def item_thing(item: Term) -> Thing:
    return Thing((lambda party: Same(term_of(party), item),))


def denial(formula: Formula) -> Formula:
    """With two things said, a "not" may deny either of them, or both."""
    parts = conjuncts(formula)
    if len(parts) > 1 and any(isinstance(part, Same) and part.true for part in parts):
        raise Refused("it is not clear how much is denied; say each part alone")
    if formula == TRUE:
        raise not_clear("what is denied")
    return denied(formula)


def described(scene: Scene, thing: Thing) -> tuple[Term, Formula]:
    """Gives an item, or else a variable with what is known of it."""
    term = scene.variable()
    with scene.afresh(thing.words):
        known = all_of(test(term) for test in thing.tests)
    anchor = anchor_of(term, known)
    if anchor is None:
        with scene.afresh(()):
            return term, all_of([known, *(aside(term) for aside in thing.asides)])
    known = substituted(known, term, anchor)
    with scene.afresh(()):
        asides = [aside(anchor) for aside in thing.asides]
    # "Bo's cat" is Bo's, whatever is denied of it; "a cat of Bo's" need not be.
    is_definite = thing.article in ("the", "only") and anchor >= 0
    if anchor < 0:
        return anchor, all_of([known, *asides])
    scene.sentence.taken_for_granted += [known] * is_definite + asides
    return anchor, TRUE if is_definite else known


def say_of(scene: Scene, phrase: Phrase, test: Test) -> Formula:
    if isinstance(phrase, Quantity):
        return test(phrase)
    if isinstance(phrase, Group):
        return _say_of_group(scene, phrase, test)
    if phrase.count:
        anyone = scene.variable()
        return so_many_rows(scene, anyone, test(anyone), phrase.count)
    fresh = scene.variable() - 1
    with scene.within(nouns=(*scene.context.nouns, phrase.noun)):
        term, known = described(scene, phrase)
        said = test(term)
    if term != fresh:
        if phrase.article == "no":
            return denied(all_of([known, said]))
        if phrase.article == "only":
            return all_of([said, _nobody_else(scene, [term], test)])
        return all_of([known, said])
    if phrase.article == "no":
        return somebody(term, all_of([known, said]), False)
    if phrase.article == "every":
        if anchor_of(term, said) is not None:
            raise Unclear("it says that several of them go with one item")
        # Nobody is older than themselves, so "everyone" leaves out whoever is being compared.
        others = {i for a in atoms_in(said) if not isinstance(a, Same) for i in items_in(a)} - {
            term
        }
        distinct = [Same(term, other, False) for other in sorted(others)]
        return somebody(term, all_of([known, *distinct, denied(said)]), False)
    if phrase.article == "only":
        whoever = somebody(term, all_of([known, said]))
        return all_of([whoever, somebody(term, all_of([known, denied(said)]), False)])
    if not phrase.tests and phrase.words and not any(map(scene.subject.is_general, phrase.words)):
        scene.assume(f"{quoted(' '.join(phrase.words))} is no item, and was passed over")
    return _say_of_unnamed(term, known, said, phrase)


def _say_of_unnamed(term: Term, known: Formula, said: Formula, thing: Thing) -> Formula:
    whole = all_of([known, said])
    if anchor_of(term, whole) is not None:
        stated = [p for p in conjuncts(said) if not isinstance(p, Same) or p.true]
        if known == TRUE and len(stated) < 2 and thing.words:
            raise no_item(thing)
        return somebody(term, whole)
    is_named = any(isinstance(atom, Same) and atom.true for atom in atoms_in(said))
    if known == TRUE and not (is_named or (thing.article == "a" and not thing.words)):
        name = quoted(" ".join(thing.words)) if thing.words else "one of them"
        raise SaysNothing(f"{name} is no item, and nothing says which it is")
    if known != TRUE and all(isinstance(a, Same) and not a.true for a in atoms_in(known)):
        raise Unclear("something is described only by what it is not")
    parts = conjuncts(said)
    if thing.article == "the" and all(isinstance(p, Same) and not p.true for p in parts):
        # The house to the right of the fox is not red: there is one, and the red one is not it.
        absent = (somebody(term, all_of([known, denied(part)]), False) for part in parts)
        return all_of([*absent, somebody(term, known)])
    return somebody(term, whole)


def _nobody_else(scene: Scene, terms: Sequence[Term], test: Test) -> Formula:
    other = scene.variable()
    said = test(other)
    if anchor_of(other, said) is not None:
        return TRUE
    return somebody(other, all_of([*(Same(other, term, False) for term in terms), said]), False)


def with_terms(
    scene: Scene, members: Sequence[Phrase], use: Callable[[list[Term]], Formula]
) -> Formula:
    """Says something of several together."""

    def gather(terms: list[Term]) -> Formula:
        if len(terms) == len(members):
            return use(terms)
        if is_blank(member := members[len(terms)]):
            raise no_item(member)
        return say_of(scene, member, lambda party: gather([*terms, term_of(party)]))

    return gather([])


def no_item(phrase: Phrase) -> Unclear:
    words = " ".join(phrase.words) if isinstance(phrase, Thing) else ""
    return SaysNothing(f"{quoted(words)} is no item" if words else "it is not clear who is meant")


def members_of(phrase: Phrase) -> tuple[Phrase, ...] | None:
    if isinstance(phrase, Group):
        return phrase.members if phrase.joint in ("each", "total") else None
    if isinstance(phrase, Thing) and phrase.members:
        return tuple(replace(item_thing(item), asides=()) for item in phrase.members())
    return None


def _say_of_group(scene: Scene, group: Group, test: Test) -> Formula:
    members, joint = group.members, group.joint
    if joint == "total":
        return with_terms(scene, members, lambda terms: test(Total(tuple(terms))))
    if joint == "only":
        return with_terms(
            scene,
            members,
            lambda terms: all_of([*map(test, terms), _nobody_else(scene, terms, test)]),
        )
    for member in filter(is_blank, members):
        raise no_item(member)
    parties: list[Party] = []

    def noted(party: Party) -> Formula:
        parties.append(party)
        return test(party)

    parts = [say_of(scene, member, noted) for member in members]
    if not any(isinstance(member, Thing) and member.scale is not None for member in members):
        is_sum = joint == "each" and all(isinstance(p, Same) and p.true for p in parts)
        scene.set_apart([] if is_sum else parties)
    if joint == "none":
        return all_of(map(denial, parts))
    if joint == "each" and scene.context.is_lacking:
        return any_of(parts)
    if joint == "contrast":
        return all_of([parts[0], _contrary(parts[0], parts[1])])
    if joint == "each":
        return all_of(parts)
    # By custom, "Ann is the cat's owner or the oldest" means that she is not both.
    are_sames = all(isinstance(part, Same) and part.true for part in parts)
    return any_of(parts, exclusive=joint == "one" or (are_sames and joint != "some"))


def _contrary(first: Formula, second: Formula) -> Formula:
    """It was Ann, not Bo, who had the cat on Monday: Bo had neither."""
    own = [part for part in conjuncts(second) if part not in conjuncts(first)]
    return (
        all_of(map(denied, own)) if all(isinstance(p, Same) for p in own) else denial(all_of(own))
    )


def all_different(scene: Scene, terms: Sequence[Term]) -> Formula:
    """Says nothing, if that goes without saying."""
    categories = {scene.puzzle.category_of(term) for term in terms}
    if len(terms) < 3 and len(categories) == 1:
        return TRUE
    return Different(tuple(terms))
