"""Dataclasses and plain values, to and from the JSON in which they are stored."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from marubatsu.errors import MarubatsuError

T = TypeVar("T")

# What damaged JSON raises on its way to a value.
UNREADABLE = (ValueError, TypeError, OverflowError, RecursionError, MarubatsuError)


def to_json(value: object) -> str:
    return json.dumps(value, default=vars, separators=(",", ":"))


def from_json(text: bytes | str, kind: type[T]) -> T:
    """Unknown keys are passed over, and missing ones take their defaults."""
    return cast(T, reader_of(cast(Any, kind))(json.loads(text)))


def exactly(value: Any, kind: type) -> Any:
    """Refuses what Python would convert: "false" is no switch, and true is no number."""
    if type(value) is not kind and (kind, type(value)) != (float, int):
        raise TypeError(value)
    return kind(value)


@cache
def reader_of(kind: Any, *, strict: bool = False) -> Callable[[Any], Any]:
    """What makes a `kind` of plain data. Unless it is `strict`, it takes true for 1, and so on."""
    origin, options = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda value: value
    if origin is Literal:
        return lambda value: options[options.index(value)]
    if isinstance(kind, type) and is_dataclass(kind):
        hints = get_type_hints(kind)
        readers = {each.name: reader_of(hints[each.name], strict=strict) for each in fields(kind)}
        return lambda value: kind(
            **{key: readers[key](v) for key, v in exactly(value, dict).items() if key in readers}
        )
    if origin is None:
        return (lambda value: exactly(value, kind)) if strict else kind
    parts = [reader_of(each, strict=strict) for each in options if each is not ...]
    if origin in (Union, UnionType) and options[1:] == (NoneType,):
        return lambda value: None if value is None else parts[0](value)
    if origin in (dict, Mapping) and options[0] is str:
        return lambda value: {key: parts[1](each) for key, each in exactly(value, dict).items()}
    if origin not in (list, tuple):
        raise NotImplementedError(kind)  # a fault of ours, which must not pass for damage
    if len(parts) == 1:
        return lambda value: origin(map(parts[0], exactly(value, list)))
    return lambda value: tuple(
        read(each) for read, each in zip(parts, exactly(value, list), strict=True)
    )
