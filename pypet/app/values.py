"""A dataclass that is quick to define, for the messages, effects and commands.

A frozen dataclass compiles six methods of its own and works out a docstring. For so many classes,
that would be the dearest part of the boot's imports.
"""

from dataclasses import dataclass
from typing import Any, TypeVar, dataclass_transform

T = TypeVar("T")


def _equal(this: object, other: object) -> bool:
    return type(this) is type(other) and vars(this) == vars(other)


def _shown(this: object) -> str:
    fields = ", ".join(f"{name}={field!r}" for name, field in vars(this).items())
    return f"{type(this).__name__}({fields})"


def _set_once(this: object, name: str, field: object) -> None:
    if name in vars(this):
        raise AttributeError(f"{type(this).__name__}.{name} cannot be changed")
    vars(this)[name] = field


_SHARED: dict[str, Any] = {
    "__eq__": _equal,
    "__hash__": None,
    "__repr__": _shown,
    "__setattr__": _set_once,
}


@dataclass_transform(frozen_default=True)
def value(cls: type[T]) -> type[T]:
    cls.__doc__ = cls.__doc__ or cls.__name__
    for name, method in _SHARED.items():
        setattr(cls, name, method)
    return dataclass(eq=False, repr=False)(cls)
