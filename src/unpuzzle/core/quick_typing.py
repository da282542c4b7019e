"""Stand-ins for `typing`, whose import would be a sixth of a look-up's cost.

Modules that `anagram` imports use these. A type checker sees the real ones.
"""

__all__ = ["TYPE_CHECKING", "Any", "Generic", "NamedTuple", "NoReturn", "Self", "TypeVar"]

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Generic, NamedTuple, NoReturn, Self, TypeVar
else:
    from collections import namedtuple
    from types import GenericAlias

    Any = NoReturn = Self = object

    def TypeVar(name: str, bound: object = None) -> type:  # noqa: N802
        return object

    class Generic:
        __class_getitem__ = classmethod(GenericAlias)

    class _TupleMaker(type):
        def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, Any]) -> type:
            if not bases:
                return super().__new__(cls, name, bases, body)
            fields = type(name, (), body).__annotations__
            defaults = [body.pop(field) for field in fields if field in body]
            made = namedtuple(name, fields, defaults=defaults)
            for member, value in {**body, "__annotations__": fields}.items():
                setattr(made, member, value)
            return made

    class NamedTuple(metaclass=_TupleMaker):
        pass
