"""The grammar's actions that only pass values on."""

from typing import Any


def nothing(*values: Any) -> None:
    return None


def first(*values: Any) -> Any:
    return values[0]


def last(*values: Any) -> Any:
    return values[-1]


def list_of(value: Any) -> list[Any]:
    return [value]


def append(values: list[Any], value: Any) -> list[Any]:
    return [*values, value]


def joined(first: list[Any], mark: None, last: list[Any]) -> list[Any]:
    return first + last
