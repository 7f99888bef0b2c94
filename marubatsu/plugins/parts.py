"""What a strategy is made of: the strategies, rules and tricks that its settings hold."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from dataclasses import fields, is_dataclass
from math import inf
from numbers import Real
from typing import TypeVar
from weakref import finalize

from marubatsu.registry import is_built_in
from marubatsu.strategy import Strategy

T = TypeVar("T")

_being_timed: set[int] = set()


def once_each(find: Callable[[Strategy], T]) -> Callable[[Strategy], T]:
    """A cache by identity, since a plug-in need not be hashable. It keeps no strategy alive."""
    known: dict[int, T] = {}

    def look_up(strategy: Strategy) -> T:
        if id(strategy) not in known:
            known[id(strategy)] = find(strategy)
            finalize(strategy, known.pop, id(strategy), None)
        return known[id(strategy)]

    return look_up


def held_by(thing: object) -> list[object]:
    """The fields of a dataclass, or the items of a collection."""
    if isinstance(thing, Mapping):
        return [*thing, *thing.values()]
    if isinstance(thing, tuple | list | set | frozenset):
        return list(thing)
    if is_dataclass(thing) and not isinstance(thing, type):
        return [getattr(thing, field.name, None) for field in fields(thing)]
    return []


def parts(whole: object, *, into_strategies: bool = True) -> Iterator[object]:
    """All that `whole` holds at any depth, each thing once."""
    seen, waiting = {id(whole): whole}, held_by(whole)
    while waiting:
        if id(thing := waiting.pop()) not in seen:
            seen[id(thing)] = thing
            yield thing
            if into_strategies or not isinstance(thing, Strategy):
                waiting += held_by(thing)


def user_code(strategy: Strategy) -> list[object]:
    """The strategies and functions within `strategy`, itself included, that are not shipped."""
    return [
        thing
        for thing in (strategy, *parts(strategy))
        if (isinstance(thing, Strategy) or callable(thing)) and not is_built_in(thing)
    ]


@once_each
def has_user_code(strategy: Strategy) -> bool:
    """Whether there is any."""
    return bool(user_code(strategy))


@once_each
def thinking_time(strategy: Strategy) -> float:
    """The seconds that its settings let it take for a move, those of inner strategies included."""
    if id(strategy) in _being_timed:  # strategies may hold each other
        return 0
    own = getattr(strategy, "seconds", 0)
    time = inf if own is None else max(float(own), 0) if isinstance(own, Real) else 0
    inner = (each for each in parts(strategy, into_strategies=False) if isinstance(each, Strategy))
    _being_timed.add(id(strategy))
    try:
        times = [thinking_time(each) for each in inner]
    finally:
        _being_timed.discard(id(strategy))
    return time + strategy._time_for_inner(times) if times else time
