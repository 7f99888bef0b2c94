"""Everything that YAML can name: types of strategy and game, rules, tricks and evaluations."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any, Literal, TypeVar

from marubatsu.errors import ConfigError
from marubatsu.game import Game
from marubatsu.strategy import RESERVED, Strategy
from marubatsu.text import fold

T = TypeVar("T", bound=Callable[..., Any])


@dataclass
class Registry:
    """Classes and functions by their folded names."""

    strategies: dict[str, type[Strategy]] = field(default_factory=dict)
    games: dict[str, type[Game]] = field(default_factory=dict)
    rules: dict[str, Callable[..., Any]] = field(default_factory=dict)
    tricks: dict[str, Callable[..., Any]] = field(default_factory=dict)
    evaluations: dict[str, Callable[..., Any]] = field(default_factory=dict)

    def update(self, other: Registry) -> None:
        """Add everything that is registered in `other`."""
        for kind, entries in vars(other).items():
            getattr(self, kind).update(entries)


_everywhere = Registry()
_target: ContextVar[Registry] = ContextVar("registry")


def register(
    name: str, *, kind: Literal["rule", "trick", "evaluation"] = "rule"
) -> Callable[[T], T]:
    """A decorator that names a `Strategy` or `Game` class for YAML, or a function of some `kind`.

    In a plug-in it serves only the catalog that loads the plug-in. In a program's own code it
    serves every catalog loaded afterwards.
    """
    if not isinstance(name, str) or not name.strip():
        raise ConfigError('register needs a name, as in @register("hasty")')
    if fold(name) in RESERVED:
        raise ConfigError(f"the name '{name}' is reserved")

    def add(thing: T) -> T:
        registry = _target.get(_everywhere)
        if isinstance(thing, type) and issubclass(thing, Strategy):
            registry.strategies[fold(name)] = thing
        elif isinstance(thing, type) and issubclass(thing, Game):
            registry.games[fold(name)] = thing
            thing.registered_as = fold(name)
        elif isinstance(thing, type) or kind not in ("rule", "trick", "evaluation"):
            raise ConfigError(
                f"'{name}' must be a Strategy, a Game, a rule, a trick or an evaluation"
            )
        else:
            getattr(registry, f"{kind}s")[fold(name)] = thing
        return thing

    return add


def is_built_in(thing: object) -> bool:
    """Whether a class or function is the package's own."""
    return (getattr(thing, "__module__", None) or "").startswith("marubatsu.")


def shared_registry() -> Registry:
    """A copy of what is registered for every catalog."""
    registry = Registry()
    registry.update(_everywhere)
    return registry


@contextmanager
def private_registry() -> Iterator[Registry]:
    """A new registry, which alone receives what the block registers on this thread."""
    token = _target.set(registry := Registry())
    try:
        yield registry
    finally:
        _target.reset(token)
