"""The meanings of noun phrases that pick items out by their places: an end, the top three."""

from collections.abc import Callable, Sequence
from dataclasses import replace

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.formulas import Unclear, among, not_clear
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms import orders
from unpuzzle.puzzles.logic.english.meaning.terms.reference import term_of
from unpuzzle.puzzles.logic.english.meaning.things.nouns import Words, article_of, test_of
from unpuzzle.puzzles.logic.english.meaning.values import Predicate, Thing
from unpuzzle.puzzles.logic.model.puzzle import Item
from unpuzzle.puzzles.logic.words.tokens import Token

_Items = Callable[[Words], Sequence[Item]]


def places(determiner: str | None, found: tuple[_Items, Words]) -> Thing:
    run, words = found
    return Thing(
        (lambda party: among(term_of(party), run(words)),),
        article_of(determiner),
        members=(lambda: run(words)) if article_of(determiner) == "the" else None,
    )


def run(found: _Items, words: Words) -> tuple[_Items, Words]:
    return found, words


def so_many_ranked(scene: Scene, number: Token, words: Words, modifier: Predicate) -> Thing:
    """Reads "the two who scored over 15"."""
    test = test_of(modifier)
    if number.value >= scene.puzzle.size or "old" in (words or ()):
        raise not_clear(f"which {number.text} are meant")

    def members() -> list[Item]:
        found = orders.fitting(scene, test)
        if len(found) != number.value:
            raise not_clear(f"which {number.text} are meant")
        return found

    return Thing((test,), words=tuple(words or ()), members=members)


def at_one_side(scene: Scene, number: Token | None, words: Words, side: str) -> Thing:
    """Reads "the house on the right"."""
    if not scene.subject.is_general(noun := (words or ["one"])[-1]):
        raise Unclear(f"{quoted(noun)} is no item")
    if not number and scene.puzzle.size > 3:
        scene.assume(f"{quoted(f'on the {side}')} was taken to mean at that end")
    count = number.value if number else 1
    found = places("the", (lambda own: orders.at_edge(scene, f"{side}most", count, ()), words))
    return found if number else replace(found, members=None)


def so_many(scene: Scene, edge: str, number: Token) -> _Items:
    return lambda words: orders.at_edge(scene, edge, number.value, words or ())


def half(scene: Scene, edge: str) -> _Items:
    return lambda words: orders.at_edge(scene, edge, scene.puzzle.size // 2, words or ())


def ends(scene: Scene) -> _Items:
    return lambda words: orders.ends(scene)


def decade(scene: Scene, number: Token) -> Thing:
    items = orders.in_decade(scene, number)
    return Thing((lambda party: among(term_of(party), items),), "a")


def parity(scene: Scene, word: str) -> _Items:
    return lambda words: orders.by_parity(scene, word == "odd", words or ())
