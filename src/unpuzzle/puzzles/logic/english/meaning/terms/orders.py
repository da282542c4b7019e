"""Items picked out by where they come on a scale: the ends, the top three, the odd ones."""

from collections.abc import Sequence
from fractions import Fraction

from unpuzzle.puzzles.logic.english.comparatives import SUPERLATIVES, ranked, running_order, sign_on
from unpuzzle.puzzles.logic.english.meaning.formulas import (
    FALSE,
    TRUE,
    Formula,
    Refused,
    Term,
    Unclear,
    among,
    atoms_in,
    denied,
    not_clear,
    settled,
    substituted,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import measure_for, named_scale
from unpuzzle.puzzles.logic.english.meaning.values import Test
from unpuzzle.puzzles.logic.model.puzzle import Item, items_in
from unpuzzle.puzzles.logic.model.scales import scale_of, values_of
from unpuzzle.puzzles.logic.words.tokens import Token
from unpuzzle.puzzles.logic.words.units import UNITS


def _order(scene: Scene, words: Sequence[str] = ()) -> int:
    order = named_scale(scene, words)
    order = running_order(scene.puzzle) if order is None else order
    if order is None:
        raise Refused("there is no row or order for this to be about")
    return order


def ends(scene: Scene) -> list[Item]:
    first, *_, last = ranked(scene.puzzle, _order(scene))
    return [first, last]


def at_edge(scene: Scene, edge: str, count: Fraction | int, words: Sequence[str]) -> list[Item]:
    puzzle, size = scene.puzzle, int(count)
    if not 0 < size < puzzle.size:
        raise Unclear(f"there are not {count} to choose among")
    if edge in SUPERLATIVES:
        way = measure_for(scene, SUPERLATIVES[edge], None, words)
        order, is_late = way.scale, way.sign > 0
    else:
        order = _order(scene, words)
        is_late = edge in ("last", "final", "rightmost", "back")
        if edge in ("top", "bottom"):
            is_late = (edge == "top") == (sign_on(puzzle, "higher", order) > 0)
    items = ranked(puzzle, order)
    if edge != "middle":
        return items[-size:] if is_late else items[:size]
    if (puzzle.size - size) % 2:
        raise Unclear(f"{puzzle.size} places have no middle {size}")
    return items[(puzzle.size - size) // 2 :][:size]


def by_parity(scene: Scene, is_odd: bool, words: Sequence[str]) -> list[Item]:
    scales = [n for n, own in enumerate(scene.puzzle.categories) if scale_of(own)]
    order = scales[0] if len(scales) == 1 else _order(scene, (*words, *scene.context.near))
    values = values_of(scene.puzzle.categories[order])
    items = zip(scene.puzzle.items_of(order), values, strict=True)
    return [item for item, value in items if value % 2 == is_odd]


def with_neighbours(scene: Scene, term: Term, count: int) -> Formula:
    if count not in (1, 2):
        raise Unclear("in a row, each has one neighbour or two")
    at_an_end = among(term, ends(scene))
    return at_an_end if count == 1 else denied(at_an_end)


def fitting(scene: Scene, test: Test) -> list[Item]:
    """The items of a scale that pass a test, if that depends on nothing else."""
    puzzle, anyone = scene.puzzle, scene.variable()
    said = test(anyone)
    items = [item for atom in atoms_in(said) for item in items_in(atom) if item >= 0]
    marks = puzzle.items_of(puzzle.category_of(items[0])) if items else ()
    answers = {mark: settled(puzzle, substituted(said, anyone, mark)) for mark in marks}
    if not set(answers.values()) <= {TRUE, FALSE}:
        raise not_clear("which are meant")
    return [mark for mark, answer in answers.items() if answer == TRUE]


def in_decade(scene: Scene, number: Token) -> list[Item]:
    """Reads "the 1970s" and "her 30s"."""
    starts = (number.value, 1900 + number.value)
    for category, own in enumerate(scene.puzzle.categories):
        scale = scale_of(own)
        if scale and scale.unit == UNITS["year"]:
            items = zip(scene.puzzle.items_of(category), scale.values, strict=True)
            if found := [item for item, value in items if value // 10 * 10 in starts]:
                return found
    raise Unclear(f"nothing is in the {number.text}")
