"""Who he, she, it, they and the other are."""

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.lattice import is_meaningful
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Refused,
    all_of,
    among,
    not_clear,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.reference import term_of, with_terms
from unpuzzle.puzzles.logic.english.meaning.values import Party, Phrase, Thing
from unpuzzle.puzzles.logic.model.puzzle import Same
from unpuzzle.puzzles.logic.words.units import UNITS


def pronoun(scene: Scene, word: str) -> Thing:
    earlier, person, is_it = scene.past.named, scene.past.person, word in ("it", "its")
    is_gendered = word in ("he", "she", "him", "her", "his", "hers")

    def test(party: Party) -> Formula:
        topic = earlier if scene.past.topic is None else scene.past.topic
        if is_it and scene.past.is_topic_a_person and scene.past.had is not None:
            return Same(term_of(party), scene.past.had)
        if (
            is_gendered
            and not (scene.past.is_topic_a_person or scene.past.is_about_a_host)
            and person not in (None, topic)
        ):
            scene.assume(f"{quoted(word)} was taken to be {quoted(scene.puzzle.names[person])}")
            return Same(term_of(party), person)
        if is_gendered and (
            scene.past.is_about_a_host or (topic is None and scene.subject.has_a_host)
        ):
            return TRUE
        if topic is None:
            raise not_clear(f"who {quoted(word)} is")
        if scene.past.rivals and topic >= 0:
            kind = scene.puzzle.category_of(topic)
            is_alike = any(scene.puzzle.category_of(rival) == kind for rival in scene.past.rivals)
            if is_alike and scene.past.is_new_sentence:
                raise Refused(f"it is not clear who {quoted(word)} is")
            if scene.past.is_new_sentence or (is_alike and not is_it):
                scene.assume(f"{quoted(word)} was taken to be {quoted(scene.puzzle.names[topic])}")
        return Same(term_of(party), topic)

    return Thing((test,), words=("it",) * (word == "it"), is_pronoun=True)


def they(scene: Scene, word: str) -> Phrase:
    if scene.past.plural is not None:
        return scene.past.plural
    if word in ("they", "them") and (
        scene.past.topic is not None or (word == "them" and scene.past.named is not None)
    ):
        return pronoun(scene, word)
    if word == "both" and scene.past.both:
        return scene.past.both
    if word != "they":
        raise not_clear(f"who {quoted(word)} are")
    return Thing(words=("people",))


def former(scene: Scene, word: str) -> Phrase:
    group, scene.past.compared = scene.past.plural, None
    if group is None or len(group.members) != 2:
        raise not_clear(f"who the {word} is")
    return group.members[word == "latter"]


def the_other(scene: Scene) -> Thing:
    """Reads "Ann has the cat or the dog, and Bo has the other"."""
    if not (pair := scene.past.pair):
        raise not_clear('which "the other" is')

    # Where the two were the subject, one of them had something.
    first = [scene.past.had] if scene.past.topic is None and scene.past.had is not None else []

    def test(party: Party) -> Formula:
        chosen = with_terms(scene, pair.members, lambda terms: among(term_of(party), terms))
        return all_of([chosen, *(Same(term_of(party), term, False) for term in first)])

    return Thing((test,))


def that_same(scene: Scene, words: list[str]) -> Thing:
    """Reads "nor did that camper"."""
    if not scene.subject.is_general(words[-1]) or words[-1] in UNITS or is_meaningful(words[-1]):
        raise not_clear(f"which {quoted(words[-1])} is meant")
    return pronoun(scene, f"that {words[-1]}")
