"""The grammar's actions that only pass values on."""

from typing import Any

from unpuzzle.puzzles.logic.english.meaning.scene import Scene


def nothing(scene: Scene, *values: Any) -> None:
    return None


def yes(scene: Scene, *values: Any) -> bool:
    return True


def first(scene: Scene, *values: Any) -> Any:
    return values[0]


def last(scene: Scene, *values: Any) -> Any:
    return values[-1]


def list_of(scene: Scene, value: Any) -> list[Any]:
    return [value]


def append(scene: Scene, values: list[Any], value: Any) -> list[Any]:
    return [*values, value]


def joined(scene: Scene, first: list[Any], mark: None, last: list[Any]) -> list[Any]:
    return first + last
