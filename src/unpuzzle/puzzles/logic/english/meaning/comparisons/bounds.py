"""The meaning of a bound on a value, such as "at least 30"."""

from unpuzzle.core.errors import quoted
from unpuzzle.puzzles.logic.english.meaning.formulas import Formula, not_clear
from unpuzzle.puzzles.logic.english.meaning.scene import Scene
from unpuzzle.puzzles.logic.english.meaning.terms.amounts import bound_relation, direction_of
from unpuzzle.puzzles.logic.english.meaning.terms.reference import say_of
from unpuzzle.puzzles.logic.english.meaning.terms.scales_meant import linear, scale_for_values
from unpuzzle.puzzles.logic.english.meaning.values import Party, Phrase, Predicate, Quantity
from unpuzzle.puzzles.logic.model.puzzle import Compare
from unpuzzle.puzzles.logic.model.scales import scale_of


def bounded(scene: Scene, bound: str, value: Phrase) -> Predicate:
    sign, is_strict = direction_of(bound)

    def relation(one: Party, other: Party) -> Formula:
        if not (isinstance(one, int) and isinstance(other, int)):
            units = other.units if isinstance(other, Quantity) else ()
            scale = scale_for_values(scene, (one, other), units)
            return linear(scene, [(1, one), (-1, other)], bound_relation(bound), scale)
        scale = scene.puzzle.category_of(other)
        own = scale_of(scene.puzzle.categories[scale])
        if own and own.kind == "ordinal":
            raise not_clear(f"which way {quoted(bound)} goes among places")
        return Compare(
            one, other, "more" if (sign > 0) == is_strict else "less", scale, true=is_strict
        )

    return Predicate(
        lambda one: say_of(scene, value, lambda other: relation(one, other)), is_amount=True
    )
