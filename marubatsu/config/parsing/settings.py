"""Fills a dataclass from YAML or keywords by its fields' types, and writes it back."""

from __future__ import annotations

import dataclasses
from collections import abc, deque
from collections.abc import Callable, Collection, Mapping
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import (
    Any,
    Final,
    Literal,
    NewType,
    TypeVar,
    Union,
    get_args,
    get_origin,
    get_type_hints,
    is_typeddict,
)

from marubatsu.config.parsing import scalars
from marubatsu.config.parsing.designs import design_as_yaml, read_evaluation, read_step
from marubatsu.config.parsing.document import Located, Scalar, is_null, refusal
from marubatsu.config.parsing.problems import Problems, settled
from marubatsu.config.parsing.scalars import describe, read_choice, read_list, read_name
from marubatsu.errors import ConfigError, OutOfRange, SettingError
from marubatsu.evaluation import Evaluation
from marubatsu.plugins.calls import CheckedRule, on_behalf_of
from marubatsu.registry import Registry
from marubatsu.strategies.cheater import DISASTERS, Disaster
from marubatsu.strategies.evaluations import WeightedSum
from marubatsu.strategies.rules import RULES, Rule
from marubatsu.strategies.steps import Ask, Cells, RuleStep, Weights
from marubatsu.strategy import Named, Strategy
from marubatsu.text import fold

T = TypeVar("T")

# The abstract types, each with what is made for it.
_MADE_AS = {
    abc.Sequence: tuple,
    abc.MutableSequence: list,
    abc.Set: frozenset,
    abc.MutableSet: set,
    abc.Mapping: dict,
    abc.MutableMapping: dict,
}


def read_mapping(value: object) -> Mapping[Any, Any]:
    """`value` as a mapping, where nothing counts as an empty one."""
    if is_null(value):
        return {}
    if not isinstance(value, Mapping):
        hint = "; a key needs a plain colon and a space" if isinstance(value, str) else ""
        raise refusal(value, f"expected 'key: value' lines, not {describe(value)}{hint}")
    return value


def fields_of(cls: type) -> dict[str, dataclasses.Field[Any]]:
    """The settings of a game or strategy class, by their names in YAML."""
    found = dataclasses.fields(cls) if dataclasses.is_dataclass(cls) else ()
    return {field.metadata.get("key", field.name): field for field in found if field.init}


def settings_of(made: object) -> dict[str, Any]:
    """The values of `fields_of` in a game or a strategy."""
    return {key: getattr(made, field.name) for key, field in fields_of(type(made)).items()}


def required(cls: type) -> list[str]:
    """The settings that have no default."""
    return [
        name
        for name, field in fields_of(cls).items()
        if field.default is field.default_factory is dataclasses.MISSING
    ]


_hints_of: Callable[[type], dict[str, Any]] = cache(get_type_hints)


class Reader:
    """Reads settings. `find_strategy` resolves those that name one of the `strategies`."""

    def __init__(
        self,
        registry: Registry,
        find_strategy: Callable[[object], Strategy],
        strategies: Collection[str],
    ) -> None:
        own_rules = {
            name: Rule(name, CheckedRule(pick), name, any_game=True)
            for name, pick in registry.rules.items()
        }
        self.rules = RULES | own_rules
        self.disasters = DISASTERS | {
            name: Disaster(name, make) for name, make in registry.tricks.items()
        }
        self.evaluations = {
            name: Evaluation(name, function) for name, function in registry.evaluations.items()
        }
        self._leaves: dict[object, Callable[[object], object]] = {
            Any: lambda value: value,
            Path: lambda value: _unless(Path, value) or Path(scalars.read_text(value)),
            str: scalars.read_text,
            int: scalars.read_whole_number,
            float: scalars.read_number,
            bool: scalars.read_switch,
            Rule: lambda value: _unless(Rule, value) or read_choice(value, "rule", self.rules),
            Disaster: lambda value: (
                _unless(Disaster, value) or read_choice(value, "trick", self.disasters)
            ),
            RuleStep: lambda value: read_step(value, self.rules, strategies, find_strategy),
            Evaluation: lambda value: read_evaluation(value, self.evaluations),
            Strategy: lambda value: value if isinstance(value, Strategy) else find_strategy(value),
        }

    def read(self, value: object, hint: Any) -> Any:
        """`value` as the type `hint`. Raises `TypeError` for a type that YAML cannot hold."""
        base = _base(hint)
        if base in self._leaves:
            return self._leaves[base](value)
        if base in (Union, UnionType):
            return self._union(value, hint)
        if base is Literal:
            return read_choice(value, "choice", {str(each): each for each in get_args(hint)})
        if isinstance(base, NewType):
            return self.read(value, base.__supertype__)
        if base is Final:
            return self.read(value, *get_args(hint))
        if not isinstance(base, type):
            raise TypeError(f"YAML holds no {hint}")
        if dataclasses.is_dataclass(base):
            return self.build(hint, read_mapping(value), value)
        if issubclass(base, Enum):
            return _member(value, base)
        if is_typeddict(base):
            kinds = _hints_of(base)
            given = {read_name(k, "key", kinds): v for k, v in read_mapping(value).items()}
            return {key: self.read(item, kinds[key]) for key, item in given.items()}
        if issubclass(base, tuple) and hasattr(base, "_fields"):
            parts = tuple(_hints_of(base).get(name, Any) for name in base._fields)
            return base(*self._items(value, parts))
        if issubclass(base, dict):
            return base(self._mapping(value, hint))
        if issubclass(base, tuple | list | set | frozenset | deque):
            parts = get_args(hint) or (Any, ...)
            return base(self._items(value, parts if get_origin(hint) is tuple else (parts[0], ...)))
        raise TypeError(f"YAML holds no {base.__name__}")

    def build(
        self,
        cls: type[T],
        settings: Mapping[Any, Any],
        at: object = None,
        kept: Mapping[str, Any] | None = None,
    ) -> T:
        """An instance of `cls`. Problems with no line of their own point `at` the entry.

        `kept` holds values that are already read, which `settings` may override.
        """
        problems, values = Problems(), dict(kept or {})
        keys: dict[str, object] = {}
        for key, value in settings.items():
            with problems.gather():
                name = read_name(key, "setting", fields_of(cls))
                if isinstance(key, Located) and name in keys:
                    raise refusal(key, f"'{name}' is given twice")
                keys[name] = key
                with problems.gather(name):
                    values[name] = self._field(cls, name, value)
        if len(keys) == len(settings):  # else a missing one may be merely misspelt
            for name in required(cls):
                if name not in keys and name not in values:
                    problems.note(refusal(at, f"the setting '{name}' is missing"))
        # A class stops at the first value that it refuses, so it is asked again without that one.
        while values.keys() >= set(required(cls)):
            try:
                made = on_behalf_of(
                    cls, lambda: cls(**{fields_of(cls)[k].name: v for k, v in values.items()})
                )
            except SettingError as error:
                # Other refusals may be due to a default that stands in for a value at fault.
                if isinstance(error, OutOfRange) or not problems.found:
                    problems.note(settled(refusal(keys.get(error.key, at), str(error))))
                if values.pop(error.key, None) is None:
                    break
            except ConfigError as error:
                problems.note(error)
                break
            else:
                problems.check()
                return made
        raise ConfigError(*problems.found)

    def _field(self, cls: type, name: str, value: object) -> object:
        if isinstance(value, Scalar) and value.is_null and not value:
            raise refusal(value, "is empty; give a value, or write null for none")
        if name == "seconds" and isinstance(value, str) and fold(value).endswith("%"):
            raise refusal(value, f"expected a time, not {describe(value)}")
        try:
            return self.read(value, _hints_of(cls)[fields_of(cls)[name].name])
        except (NameError, TypeError, ValueError) as error:
            raise refusal(
                value, f"cannot be read as the type that its class asks: {error}"
            ) from None

    def _items(self, value: object, kinds: tuple[Any, ...]) -> list[Any]:
        """`kinds` has the type of each, or is one type and `...`, as in a tuple's hint."""
        items = read_list(value)
        if kinds[-1] is ...:
            kinds = kinds[:1] * len(items)
        elif len(kinds) != len(items):
            raise refusal(value, f"expected {len(kinds)} values, not {len(items)}")
        problems, found = Problems(), []
        for item, kind in zip(items, kinds, strict=True):
            with problems.gather():
                found.append(self.read(item, kind))
        problems.check()
        return found

    def _mapping(self, value: object, hint: Any) -> dict[Any, Any]:
        key_kind, value_kind = get_args(hint) or (Any, Any)
        problems, found = Problems(), {}
        for key, item in read_mapping(value).items():
            with problems.gather():
                if (name := self.read(key, key_kind)) in found:
                    raise refusal(key, f"'{key}' is given twice")
                found[name] = self.read(item, value_kind)
        problems.check()
        return found

    def _union(self, value: object, hint: Any) -> object:
        kinds = [kind for kind in get_args(hint) if kind is not NoneType]
        says_none = isinstance(value, str) and str not in kinds and fold(value) in ("none", "null")
        if NoneType in get_args(hint) and (is_null(value) or says_none):
            return None
        *first, last = sorted(kinds, key=lambda kind: kind is str)  # anything reads as text
        for kind in first:
            with Problems().gather():
                return self.read(value, kind)
        return self.read(value, last)


def _base(hint: Any) -> Any:
    """`tuple` for `tuple[int, ...]`, and for `Sequence[int]`."""
    origin = get_origin(hint) or hint
    return _MADE_AS.get(origin, origin)


def _unless(kind: type[T], value: object) -> T | None:
    """Python callers may hand in the object itself instead of its name."""
    return value if isinstance(value, kind) else None


def _member(value: object, enum: type[Enum]) -> Enum:
    by_value = {str(member.value): member for member in enum}
    return _unless(enum, value) or read_choice(value, "choice", {**by_value, **enum.__members__})


def as_yaml(value: Any) -> Any:
    """Settings as plain data that, written as YAML, would load as the same again."""
    value = value.function if isinstance(getattr(value, "function", None), WeightedSum) else value
    if isinstance(value, Cells | Weights | WeightedSum):
        return design_as_yaml(value)
    if isinstance(value, Ask):
        return {"ask": as_yaml(value.strategy)}
    if isinstance(value, Named | Rule | Disaster | Evaluation | Enum):
        return value.name
    if isinstance(value, Strategy) or dataclasses.is_dataclass(value):
        return {name: as_yaml(each) for name, each in settings_of(value).items()}
    if isinstance(value, Mapping):
        return {str(as_yaml(key)): as_yaml(item) for key, item in value.items()}
    if isinstance(value, set | frozenset):
        return sorted(map(as_yaml, value), key=str)  # the same text in every run
    if isinstance(value, list | tuple | deque):
        return [as_yaml(item) for item in value]
    return value if value is None or isinstance(value, str | int | float) else str(value)
