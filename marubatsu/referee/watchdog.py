"""Runs someone else's code so that it cannot hang its caller."""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from threading import Event, Thread
from time import monotonic
from typing import TypeVar

from marubatsu.steps import Steps, finish

T = TypeVar("T")

# A browser has none. It loads no plug-ins either, and shipped strategies stop when they are told.
HAS_THREADS = sys.platform != "emscripten"
_GRACE = 1.0  # the limit, once the work is no longer wanted


class Overrun(Exception):
    """A step of the work passed its limit."""


class _Abandoned(BaseException):
    """Raised inside a thread that nobody waits for any more."""


class Watchdog:
    """Runs work on a thread, and gives up on it when a step takes longer than its limit."""

    def __init__(self, limit: float = inf, cancel: Event | None = None) -> None:
        self.limit, self._cancel = limit, cancel
        self._started_at = monotonic()
        self._has_given_up = False

    def restart(self, limit: float) -> None:
        """Give the next step so many seconds."""
        if self._has_given_up:
            raise _Abandoned
        self._started_at, self.limit = monotonic(), limit

    def watch(self, steps: Steps[T]) -> Steps[T]:
        """Like `run`, for work in steps. With a thread to run on, it never needs to pause."""
        if HAS_THREADS:
            return self.run(partial(finish, steps))
        return (yield from steps)

    def run(self, work: Callable[[], T]) -> T:
        """What `work` returns or raises, from a thread of its own; or `Overrun` at the limit."""
        if not HAS_THREADS:
            return work()
        results: list[T] = []
        errors: list[BaseException] = []

        def guarded() -> None:
            try:
                results.append(work())
            except BaseException as error:
                errors.append(error)

        thread = Thread(target=guarded, daemon=True)
        self.restart(self.limit)
        thread.start()
        try:
            while thread.is_alive():
                limit = _GRACE if self._cancel and self._cancel.is_set() else self.limit
                if (left := self._started_at + limit - monotonic()) <= 0:
                    raise Overrun
                thread.join(min(left, 0.25))  # short waits let Ctrl-C through on Windows
        except BaseException:
            self._has_given_up = True
            _interrupt(thread)
            raise
        if errors:
            raise errors[0]
        return results[0]


def _interrupt(thread: Thread) -> None:
    """Stop an endless loop from burning a core. A blocked thread is merely left behind."""
    with suppress(ImportError, AttributeError, OSError):  # not every platform has this call
        import ctypes

        target = ctypes.c_ulong(thread.ident or 0)
        ctypes.pythonapi.PyThreadState_SetAsyncExc(target, ctypes.py_object(_Abandoned))
