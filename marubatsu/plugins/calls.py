"""Calls into a plug-in, so that whatever goes wrong there comes back with a file and a line."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from typing import Any, TypeVar

from marubatsu.errors import ConfigError, MarubatsuError, Problem, SettingError, blame
from marubatsu.game import Move
from marubatsu.plugins.watchdog import Overrun, within
from marubatsu.registry import is_built_in
from marubatsu.strategy import Turn

T = TypeVar("T")

LIMIT = 10.0  # seconds
_NO_MOVE = object()


def file_of(thing: Any) -> str | None:
    """Where a class or function was written."""
    return getattr(sys.modules.get(thing.__module__), "__file__", None)


def guarded(work: Callable[[], T], file: str | None, seconds: float | None = None) -> T:
    """Raises `ConfigError` if `work` fails or hangs. A problem without a line gets `file`."""
    try:
        return within(seconds or LIMIT, work)
    except SettingError:
        raise
    except Overrun:
        raise ConfigError(Problem(f"did not finish within {LIMIT:g} seconds", file)) from None
    except (Exception, SystemExit) as error:
        problem = blame(error)
        raise ConfigError(problem if problem.file else Problem(problem.cause, file)) from None


def on_behalf_of(thing: Any, work: Callable[[], T]) -> T:
    """`work`, guarded if it runs the code of a class that is not built in."""
    return work() if is_built_in(thing) else guarded(work, file_of(thing))


@dataclass(frozen=True)
class CheckedRule:
    """A plug-in's rule, which says so if it returns anything but legal moves."""

    pick: Callable[[Turn], object]

    def __call__(self, turn: Turn) -> Sequence[Move]:
        found = self.pick(turn)
        moves = list(found) if isinstance(found, Iterable) else [_NO_MOVE]
        if not all(move in turn.moves for move in moves):
            code = getattr(self.pick, "__code__", None)
            cause = f"a rule must return a list of legal moves, not {found!r}"
            raise MarubatsuError(
                str(Problem(cause, file_of(self.pick), code and code.co_firstlineno))
            )
        return [move for move in turn.moves if move in moves]
