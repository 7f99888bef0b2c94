"""The types that YAML can name with `type:`."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import TypeVar

from marubatsu.errors import ConfigError
from marubatsu.game import Game
from marubatsu.strategy import HUMAN, Strategy
from marubatsu.text import fold

T = TypeVar("T", bound=type[Strategy] | type[Game])


@dataclass
class Registry:
    """Strategy and game classes by their folded names."""

    strategies: dict[str, type[Strategy]] = field(default_factory=dict)
    games: dict[str, type[Game]] = field(default_factory=dict)


_everywhere = Registry()
_target: ContextVar[Registry] = ContextVar("registry")


def register(name: str) -> Callable[[T], T]:
    """A class decorator that names a `Strategy` or a `Game` for YAML.

    In a plug-in file it serves only the catalog that loads the file. In a program's own code it
    serves every catalog loaded afterwards.
    """
    if not isinstance(name, str) or not name.strip():
        raise ConfigError('register needs a name, as in @register("hasty")')
    if fold(name) == HUMAN:
        raise ConfigError(f"the name '{HUMAN}' is reserved")

    def add(cls: T) -> T:
        registry = _target.get(_everywhere)
        if isinstance(cls, type) and issubclass(cls, Strategy):
            registry.strategies[fold(name)] = cls
        elif isinstance(cls, type) and issubclass(cls, Game):
            registry.games[fold(name)] = cls
        else:
            raise ConfigError(f"'{name}' must be a subclass of Strategy or Game")
        return cls

    return add


@contextmanager
def private_registry() -> Iterator[Registry]:
    """A copy of what is registered so far, which alone receives what the block registers."""
    registry = Registry(dict(_everywhere.strategies), dict(_everywhere.games))
    token = _target.set(registry)
    try:
        yield registry
    finally:
        _target.reset(token)
