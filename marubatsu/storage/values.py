"""Dataclasses and plain values, to and from the JSON in which they are stored."""

from __future__ import annotations

import json
from collections.abc import Callable, Mapping, Sequence
from dataclasses import fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, Literal, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from marubatsu.errors import MarubatsuError
from marubatsu.text import fold

T = TypeVar("T")

# What damaged JSON raises on its way to a value.
UNREADABLE = (ValueError, TypeError, OverflowError, RecursionError, MarubatsuError)
_hints_of = cache(get_type_hints)


def to_json(value: object) -> str:
    return json.dumps(value, default=vars, separators=(",", ":"))


def from_json(text: bytes | str, kind: type[T]) -> T:
    """Unknown keys are passed over, and missing ones take their defaults."""
    return read_value(json.loads(text), kind)


def read_value(value: object, kind: type[T]) -> T:
    """Make a `kind` of plain data, or raise one of `UNREADABLE`."""
    return cast(T, _reader(cast(Any, kind))(value))


def read_fields(saved: Mapping[str, Any], kind: type[T]) -> tuple[T, list[str]]:
    """Make the dataclass `kind`, in which a bad value costs only itself, and name the bad ones."""
    bad: list[str] = []
    return read_value(_sift(saved, kind, "", bad), kind), list(dict.fromkeys(bad))


def _sift(value: Any, kind: Any, at: str, bad: list[str]) -> Any:
    """Leave out of a dictionary the entries that a `kind` cannot have, and add them to `bad`."""
    if not isinstance(value, dict):
        return value
    if isinstance(kind, type) and is_dataclass(kind):
        hints = _hints_of(kind)
        kinds = {f.name: hints[f.name] for f in fields(kind)}
    elif get_origin(kind) is dict:
        kinds = dict.fromkeys(value, get_args(kind)[1])
    else:
        return value
    known = {k: _sift(v, kinds[k], f"{at}{k}.", bad) for k, v in value.items() if k in kinds}
    if _fits(known, kind):
        return known
    good: dict[str, Any] = {}
    for key in [*known, *known]:  # twice, since one value may be allowed only beside a later one
        if _fits(good | {key: known[key]}, kind):
            good[key] = known[key]
    bad += [at + key for key in known if key not in good]
    return good


def _fits(value: object, kind: Any) -> bool:
    try:
        read_value(value, kind)
    except UNREADABLE:
        return False
    return True


def _exactly(value: Any, kind: type) -> Any:
    """Refuse what Python would convert: "false" is no switch, and true is no number."""
    if type(value) is kind:
        return value
    if {type(value), kind} == {int, float} and kind(value) == value:  # JSON has only numbers
        return kind(value)
    raise TypeError(value)


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    origin, options = get_origin(kind), get_args(kind)
    if kind is Any:
        return lambda value: value
    if origin is Literal:
        return lambda value: options[options.index(fold(_exactly(value, str)))]
    if isinstance(kind, type) and is_dataclass(kind):
        hints = _hints_of(kind)
        readers = {each.name: _reader(hints[each.name]) for each in fields(kind)}
        return lambda value: kind(
            **{key: readers[key](v) for key, v in _exactly(value, dict).items() if key in readers}
        )
    if origin is None:
        return lambda value: _exactly(value, kind)
    parts = [_reader(each) for each in options if each is not ...]
    if origin in (Union, UnionType) and options[1:] == (NoneType,):
        return lambda value: None if value is None else parts[0](value)
    if origin in (dict, Mapping) and options[0] is str:
        return lambda value: {key: parts[1](each) for key, each in _exactly(value, dict).items()}
    if origin not in (list, tuple):
        raise NotImplementedError(kind)  # a fault of ours, which must not pass for damage
    if len(parts) == 1:
        return lambda value: origin(map(parts[0], _items(value)))
    return lambda value: tuple(read(each) for read, each in zip(parts, _items(value), strict=True))


def _items(value: object) -> Sequence[Any]:
    if not isinstance(value, list | tuple):
        raise TypeError(value)
    return value
