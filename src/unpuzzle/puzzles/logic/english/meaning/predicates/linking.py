"""A verb with its complements, and whether it says that things go together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.comparisons.bounds import bounded
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Refused,
    Unclear,
    all_of,
    any_of,
    denied,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import (
    denial,
    is_a_value,
    is_blank,
    is_somebody,
    members_of,
)
from unpuzzle.puzzles.logic.english.meaning.things.nouns import (
    as_predicate,
    is_a_person,
    is_it,
    test_of,
)
from unpuzzle.puzzles.logic.english.meaning.values import (
    Amount,
    Group,
    Party,
    Phrase,
    Predicate,
    Thing,
)
from unpuzzle.puzzles.logic.english.vocabulary import WARNINGS, classes, is_safe, verb_of
from unpuzzle.puzzles.logic.model.puzzle import Same
from unpuzzle.puzzles.logic.words.units import UNITS

Comp = Phrase | Predicate | str
_NAMING = {"be", "name", "call", "know", "title", "prove", "turn", "become"}


@dataclass(frozen=True)
class Verb:
    main: tuple[str, ...] = ()
    auxiliaries: tuple[str, ...] = ()
    hints: tuple[str, ...] = ()
    is_negated: bool = False
    markers: frozenset[str] = frozenset()

    @property
    def is_copula(self) -> bool:
        """Whether it can say that one person is another."""
        return all(verb_of(word) in _NAMING for word in self.main or self.auxiliaries[-1:])

    def with_comps(self, comps: Sequence[Predicate]) -> "Verbal":
        return Verbal(self, tuple(comps))


@dataclass(frozen=True)
class Verbal:
    """A verb with its complements; or several of those, with a joint."""

    verb: Verb = Verb()
    comps: tuple[Predicate, ...] = ()
    parts: tuple["Verbal", ...] = ()
    joint: str = "each"  # or any, one or none
    margin: Amount | None = None

    @property
    def markers(self) -> frozenset[str]:
        return self.verb.markers.union(*(comp.markers for comp in self.comps))

    @property
    def words(self) -> tuple[str, ...]:
        own = (word for comp in self.comps for word in comp.words)
        return (
            *self.verb.main,
            *self.verb.hints,
            *own,
            *{"been"}.intersection(self.verb.auxiliaries),
        )

    def negated(self, is_negated: bool) -> "Verbal":
        if self.parts:
            raise not_clear("what is denied")
        return replace(self, verb=replace(self.verb, is_negated=is_negated))


def said_of(scene: Scene, verbal: Verbal, party: Party, is_person: bool = False) -> Formula:
    if verbal.parts:
        parts = [said_of(scene, part, party, is_person) for part in verbal.parts]
        if verbal.joint in ("each", "none"):
            return all_of(parts if verbal.joint == "each" else map(denial, parts))
        are_sames = all(isinstance(part, Same) and part.true for part in parts)
        return any_of(parts, exclusive=verbal.joint == "one" or are_sames)
    if met := [comp for comp in verbal.comps if is_person and _is_another(scene, verbal, comp)]:
        return _said_of_two(scene, verbal, party, met)
    lacks = is_lacking(scene, verbal, is_person)
    is_negated = verbal.verb.is_negated != lacks
    if any(comp.is_denial for comp in verbal.comps) and not is_negated:
        raise Unclear('"until" is not understood without "not"')
    parts, near = [], (*scene.context.near, *verbal.words)
    with scene.within(near=near, fixed=None, margin=verbal.margin, is_denied=is_negated):
        for comp in _without_yet(scene, verbal):
            with scene.within(is_lacking=lacks, is_in_predicate=comp.phrase is not None):
                parts.append(test_of(comp)(party))
    for comp in verbal.comps:
        if isinstance(comp.phrase, Thing) and comp.phrase.item is not None:
            scene.past.had = comp.phrase.item if comp.phrase.scale is None else scene.past.had
    if not is_negated:
        return all_of(parts)
    parts = [part for part in parts if part != TRUE]
    if any(comp.is_denial for comp in verbal.comps):
        return all_of([*parts[:-1], denied(parts[-1])])
    if len(parts) > 1:
        scene.assume('"not" was taken to deny the whole, and not each part')
        return denied(all_of(parts))
    return denial(all_of(parts))


def _is_one_by_name(phrase: Phrase) -> bool:
    if isinstance(phrase, Group):
        return all(map(_is_one_by_name, phrase.members))
    return isinstance(phrase, Thing) and phrase.is_called


def _is_another(scene: Scene, verbal: Verbal, comp: Predicate) -> bool:
    """To visit the baker is not to be the baker, but to hire Mr Gray may be to go with him."""
    other = comp.phrase
    if isinstance(other, Group) and other.joint == "each" and comp.preposition == "with":
        categories = {
            scene.puzzle.category_of(m.item)
            for m in other.members
            if isinstance(m, Thing) and m.item is not None
        }
        return len(categories) == 1
    if not (other and is_somebody(other)) or is_blank(other):
        return False
    if verbal.verb.is_copula and comp.preposition in ("", "of", "as"):
        return False
    if isinstance(other, Thing) and is_a_person(other.words) and not _is_one_by_name(other):
        # A parent has a child of five in the same row, but a child may have a friend of five.
        is_had = verb_of((*verbal.verb.auxiliaries, *verbal.verb.main, "")[-2:][0]) == "have"
        if is_had and not comp.preposition and other.noun not in classes()["kin"]:
            return False
        if scene.subject.may_go_with_a_row(other.noun):
            return scene.chooser.is_somebody_else(other.noun)
    is_contact = not classes()["contact"].isdisjoint(verbal.verb.main)
    is_named = _is_one_by_name(other) or (
        isinstance(other, Thing) and other.item is not None and not other.words
    )
    return (is_contact and not any(map(scene.subject.has, verbal.verb.main))) or not is_named


def _said_of_two(scene: Scene, verbal: Verbal, party: Party, met: list[Predicate]) -> Formula:
    how = quoted(
        " ".join([*(verbal.verb.main or verbal.verb.auxiliaries[-1:]), met[0].preposition]).strip()
    )
    if any(comp.of_one and comp not in met for comp in verbal.comps):
        raise Refused(f"{how} is between two of them, and does not say who is who")
    scene.assume(f"{how} is between two of them, and was taken to say only that they are different")
    others = (members_of(comp.phrase) or [comp.phrase] for comp in met if comp.phrase)
    return all_of(denied(is_it(scene, other)(party)) for own in others for other in own)


def _without_yet(scene: Scene, verbal: Verbal) -> list[Predicate]:
    """To be not yet ten is to be less."""
    comps = [comp for comp in verbal.comps if comp.of_one or comp.of_all]
    is_reached = not {"not yet", "yet to"}.isdisjoint(verbal.verb.hints) or "reach" in map(
        verb_of, verbal.verb.main
    )
    if is_reached and verbal.verb.is_negated and comps and is_a_value(comps[0].phrase):
        assert comps[0].phrase
        return [bounded(scene, "at least", comps[0].phrase), *comps[1:]]
    return comps


def is_lacking(scene: Scene, verbal: Verbal, is_person: bool) -> bool:
    """Whether the verb parts what it links. If it may not link them at all, that is said."""
    linked = [comp for comp in verbal.comps if comp.phrase and not is_blank(comp.phrase)]
    if not linked:
        return False
    for comp in linked if is_person else ():
        _beware_of_two_people(scene, verbal, comp)
    _beware_of_the_verb(scene, verbal, linked)
    lacking = (word for word in verbal.verb.main if verb_of(word) in classes()["lacking"])
    return not all(map(scene.subject.is_in_a_heading, lacking))


def _beware_of_two_people(scene: Scene, verbal: Verbal, comp: Predicate) -> None:
    verb, other = verbal.verb, comp.phrase
    if not (other and is_somebody(other)) or (
        verb.is_copula and comp.preposition in ("", "of", "as")
    ):
        return
    how = quoted(f"{' '.join(verb.main or verb.auxiliaries[-1:])} {comp.preposition}".strip())
    item = other.item if isinstance(other, Thing) and not other.words else None
    if _is_one_by_name(other):
        is_usual = comp.preposition == "by" or any(map(scene.subject.has, verbal.words))
        # What has a name may be a dog, or a book.
        if is_usual or item is None or not scene.subject.is_surely_a_person(item):
            return
    scene.assume(f"{how} was taken to put the two in one row")


def _beware_of_the_verb(scene: Scene, verbal: Verbal, linked: list[Predicate]) -> None:
    verb, known = verbal.verb, [verb_of(word) for word in verbal.verb.main]
    if (
        verb.is_negated
        and "can" in verb.auxiliaries
        and known == ["stand"]
        and not linked[0].preposition
    ):
        raise Refused(f"{quoted('cannot stand')} {WARNINGS['feeling']}")
    if "would" in verb.auxiliaries and not classes()["liking"].isdisjoint(known):
        raise Refused(f"{quoted('would ' + verb.main[0])} {WARNINGS['wish']}")
    doubtful = [word for word in verb.main if not (is_safe(word) or scene.subject.has(word))]
    is_amount = any(is_a_value(comp.phrase) for comp in linked)
    if not (is_amount or classes()["parting"].isdisjoint(known or ["be"])):
        particles = (
            w for w in verbal.words if w in ("away", "out", "off") and not scene.subject.has(w)
        )
        doubtful += [" ".join([*verb.main, particle]) for particle in particles]
    for words in doubtful:
        scene.assume(f"{quoted(words)} was taken to mean {quoted('goes with')}")


def as_comp(scene: Scene, comp: Comp) -> Predicate:
    if isinstance(comp, Predicate):
        return comp
    if isinstance(comp, str):
        return Predicate(markers=frozenset([comp]), words=(comp,))
    if isinstance(comp, Thing) and is_blank(comp):
        is_often = {word.rstrip("s") for word in comp.words} & {*UNITS, "morning", "evening"}
        if comp.article in ("no", "only") or (comp.article == "every" and not is_often):
            raise Unclear(f"{quoted(' '.join(comp.words) or 'nothing')} is no item")
        return Predicate(words=comp.words, phrase=comp)
    words = comp.words if isinstance(comp, Thing) else ()
    if isinstance(comp, Thing) and comp.count:
        raise not_clear("what is counted")
    if isinstance(comp, Thing) and comp.article == "only":
        comp = replace(comp, article="the")
    return replace(as_predicate(scene, comp), phrase=comp, words=words)


def as_modifier(scene: Scene, verbal: Verbal, is_of_person: bool = False) -> Predicate:
    def test(party: Party) -> Formula:
        return said_of(scene, verbal, party, is_of_person)

    is_empty = not (verbal.parts or any(comp.of_one or comp.of_all for comp in verbal.comps))
    if is_empty and verbal.verb.is_negated:
        raise not_clear("what is denied")
    return Predicate(None if is_empty else test, words=verbal.words, is_of_person=is_of_person)
