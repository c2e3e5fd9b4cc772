"""Dataclasses to JSON values and back, checked against their annotations.

A field that is empty, and is so by default, is left out.
"""

import dataclasses
from collections.abc import Callable
from functools import cache
from types import UnionType
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from pypet.saves.errors import damaged

T = TypeVar("T")

_LARGEST = 2**53
_PLAIN = frozenset({str, int, bool, type(None)})


def encode(value: Any) -> Any:
    shape: Any = type(value)
    if shape in _PLAIN:
        return value
    if shape is float:
        return int(value) if value.is_integer() else value
    if shape is list:
        return [encode(item) for item in value]
    fields, optional = (value, ()) if shape is dict else (vars(value), _empty_by_default(shape))
    return {
        name: item if type(item) in _PLAIN else encode(item)
        for name, item in fields.items()
        if item or name not in optional or (item is not None and optional[name] is None)
    }


@cache
def _empty_by_default(shape: Any) -> dict[str, Any]:
    defaults = {field.name: _default(field) for field in dataclasses.fields(shape)}
    return {name: default for name, default in defaults.items() if not default}


def _default(field: "dataclasses.Field[Any]") -> Any:
    made = field.default_factory
    return field.default if made is dataclasses.MISSING else made()


def decode(shape: type[T], value: Any, path: str, *, lenient: bool = False) -> T:
    """Build a `shape`. A field that it lacks is refused, lest it be lost, unless `lenient`."""
    decoded: T = _decoder(shape, path, lenient)(value)  # type: ignore[arg-type]
    return decoded


@cache
def _decoder(shape: Any, path: str, lenient: bool) -> Callable[[Any], Any]:
    """Made once for each place in the shape, since a long life has thousands of values."""
    if isinstance(shape, UnionType):
        present = _decoder(get_args(shape)[0], path, lenient)
        return lambda value: None if value is None else present(value)
    if dataclasses.is_dataclass(shape):
        return _record_decoder(shape, path, lenient)
    kind = get_origin(shape) or shape
    inner: Any = _decoder(get_args(shape)[-1], path, lenient) if kind in (list, dict) else None

    def decoded(value: Any) -> Any:
        if type(value) is not kind and not (kind is float and type(value) is int):
            raise damaged(f"{path} has the wrong kind of value")
        if kind is str:
            return _whole(value)
        if kind is list:
            return [inner(item) for item in value]
        if kind is dict:
            return {_whole(key): inner(item) for key, item in value.items()}
        if abs(value) > _LARGEST:
            raise damaged(f"{path} has the wrong kind of value")
        return kind(value)

    return decoded


def _whole(text: str) -> str:
    """Without halves of characters, which JSON can spell and UTF-8 cannot."""
    return text if text.isascii() else text.encode(errors="replace").decode()


def _record_decoder(shape: Any, path: str, lenient: bool) -> Callable[[Any], Any]:
    hints, fields = get_type_hints(shape), dataclasses.fields(shape)
    decoders = {f.name: _decoder(hints[f.name], f"{path}.{f.name}", lenient) for f in fields}
    required = {field.name for field in fields if _default(field) is dataclasses.MISSING}

    def decoded(value: Any) -> Any:
        if type(value) is not dict:
            raise damaged(f"{path} has the wrong kind of value")
        if not value.keys() >= required:
            missing = next(name for name in decoders if name in required and name not in value)
            raise damaged(f"{path}.{missing} is missing")
        if not (lenient or value.keys() <= decoders.keys()):
            raise damaged(f"{path} has a field that this version does not know")
        return shape(**{name: decoders[name](value[name]) for name in value if name in decoders})

    return decoded
