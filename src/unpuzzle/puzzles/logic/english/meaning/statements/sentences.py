"""The meanings of clauses that are joined: and, or, if, unless."""

from typing import Any

from unpuzzle.puzzles.logic.english.meaning.formulas import (
    TRUE,
    Formula,
    Unclear,
    all_of,
    any_of,
    denied,
)
from unpuzzle.puzzles.logic.english.meaning.scene import Scene


def both(first: Formula, *rest: Any) -> Formula:
    return all_of([first, rest[-1]])


def one_or_other(first: Formula, last: Formula, not_both: bool | None) -> Formula:
    return any_of([first, last], exclusive=bool(not_both))


def true_that(negation: str | None, formula: Formula) -> Formula:
    return denied(formula) if negation else formula


def if_then(scene: Scene, condition: Formula, outcome: Formula) -> Formula:
    if TRUE in (condition, outcome):
        raise Unclear("one side of its condition says nothing")
    scene.past.condition = condition
    return any_of([denied(condition), outcome])


def if_both(scene: Scene, condition: Formula, *outcomes: Formula) -> Formula:
    return if_then(scene, condition, all_of(outcomes))


def iff(scene: Scene, one: Formula, other: Formula) -> Formula:
    return all_of([if_then(scene, one, other), if_then(scene, other, one)])


def unless(scene: Scene, condition: Formula, outcome: Formula) -> Formula:
    return if_then(scene, denied(condition), outcome)


def otherwise(scene: Scene, outcome: Formula) -> Formula:
    if scene.past.condition is None:
        raise Unclear('"otherwise" follows no condition')
    return any_of([scene.past.condition, outcome])
