"""Dataclasses to JSON values and back, checked against their annotations."""

import dataclasses
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from pypet.saves.errors import damaged

T = TypeVar("T")

_LARGEST = 2**53


def encode(value: Any) -> Any:
    if isinstance(value, str | int | NoneType):
        return value
    if isinstance(value, float):
        return int(value) if value.is_integer() else value
    if isinstance(value, list):
        return [encode(item) for item in value]
    fields = value if isinstance(value, dict) else vars(value)
    return {name: encode(item) for name, item in fields.items()}


def decode(shape: type[T], value: Any, path: str) -> T:
    """Build a `shape`. A missing field takes its default, so adding one needs no migration."""
    decoded: T = _decode(shape, value, path)
    return decoded


def _decode(shape: Any, value: Any, path: str) -> Any:
    if shape is str and isinstance(value, str):
        return value if value.isascii() else value.encode(errors="replace").decode()
    if shape is bool and isinstance(value, bool):
        return value
    if shape in (int, float) and type(value) in (int, shape) and abs(value) <= _LARGEST:
        return shape(value)
    if isinstance(shape, UnionType):
        return None if value is None else _decode(get_args(shape)[0], value, path)
    if isinstance(value, list) and get_origin(shape) is list:
        (item_shape,) = get_args(shape)
        return [_decode(item_shape, item, path) for item in value]
    if isinstance(value, dict) and get_origin(shape) is dict:
        item_shape = get_args(shape)[1]
        return {_decode(str, key, path): _decode(item_shape, value[key], path) for key in value}
    if isinstance(value, dict) and dataclasses.is_dataclass(shape):
        return _record(shape, value, path)
    raise damaged(f"{path} has the wrong kind of value")


def _record(shape: Any, value: dict[str, Any], path: str) -> Any:
    fields = {}
    for name, field_shape, required in _fields(shape):
        if name in value:
            fields[name] = _decode(field_shape, value[name], f"{path}.{name}")
        elif required:
            raise damaged(f"{path}.{name} is missing")
    return shape(**fields)


@cache
def _fields(shape: Any) -> list[tuple[str, Any, bool]]:
    hints, missing = get_type_hints(shape), dataclasses.MISSING
    return [
        (field.name, hints[field.name], field.default is field.default_factory is missing)
        for field in dataclasses.fields(shape)
    ]
