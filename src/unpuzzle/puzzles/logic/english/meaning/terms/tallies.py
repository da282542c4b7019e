"""How many rows are above or below somebody's says where that one is."""

from fractions import Fraction

from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Term,
    any_of,
    conjuncts,
    loose_item,
    not_clear,
    placed,
    scale_in,
    settled,
    substituted,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import bound_relation
from unpuzzle.puzzles.logic.english.meaning.values import Count
from unpuzzle.puzzles.logic.model.puzzle import RELATIONS, Compare


def so_many_rows(scene: Scene, anyone: Term, said: Formula, count: Count) -> Formula:
    """Says that `said` is true of so many, when each is put for `anyone`."""
    puzzle, scale, fits = scene.puzzle, scale_in(said), RELATIONS[bound_relation(count.bound)]
    if scale is not None and (ends := _ends(anyone, said)):
        gaps = [n + 1 for n in range(puzzle.size - 1) if fits(n, count.number)]
        unit = "" if puzzle.has_places and not scale else "places"
        return any_of(Compare(*ends, "less", scale, Fraction(gap), unit) for gap in gaps)
    if scale is None or (item := loose_item(puzzle, said, scale)) is None:
        raise not_clear("what is counted")
    marks = puzzle.items_of(scale)

    def number_with(mark: Term) -> int:
        own = substituted(said, item, mark)
        return sum(settled(puzzle, substituted(own, anyone, row)) == TRUE for row in marks)

    return placed(puzzle, item, scale, [m for m in marks if fits(number_with(m), count.number)])


def _ends(anyone: Term, said: Formula) -> tuple[Term, Term] | None:
    """Finds the two that anyone is said to come between."""
    match conjuncts(said):
        case (Compare(amount=None, true=True) as one, Compare(amount=None, true=True) as other):
            if one.one == other.one == anyone and one.scale == other.scale and one.way != other.way:
                return (one.other, other.other) if one.way == "more" else (other.other, one.other)
    return None
