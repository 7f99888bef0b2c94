"""Runs someone else's code so that it cannot hang its caller, by a thread or by `interrupts`."""

from __future__ import annotations

import sys
from collections.abc import Callable, Iterable
from contextlib import suppress
from math import inf
from queue import Empty, SimpleQueue
from threading import Event, Thread, current_thread
from time import monotonic
from traceback import FrameSummary, extract_stack, extract_tb, walk_stack
from typing import Any, TypeVar

from marubatsu.errors import own_frame
from marubatsu.plugins import interrupts

T = TypeVar("T")

_GRACE = 1.0  # seconds; the limit, once the work is no longer wanted
_IDLE = 0.02  # seconds that a helper waits for more; a thread for every move would be slow


class Overrun(Exception):
    """The work passed its limit. `line` is where someone's own code was then, if that is known."""

    def __init__(self, stack: Iterable[FrameSummary] = ()) -> None:
        super().__init__()
        own = own_frame(list(stack))
        self.line = own.lineno if own else None


class _Abandoned(BaseException):
    """Raised inside a helper that nobody waits for any more."""


class _Helper(Thread):
    def __init__(self) -> None:
        super().__init__(daemon=True)
        self.work: SimpleQueue[Callable[[], Any] | None] = SimpleQueue()
        self.results: SimpleQueue[tuple[Any, BaseException | None]] = SimpleQueue()
        self.was_debugged = False
        self.start()

    def run(self) -> None:
        with suppress(_Abandoned):
            while work := self._next():
                try:
                    self.results.put((work(), None))
                except BaseException as error:
                    self.results.put((None, error))

    def _next(self) -> Callable[[], Any] | None:
        while True:
            with suppress(Empty):
                return self.work.get(timeout=_IDLE)
            with suppress(ValueError):  # a caller has just taken it, and work is on the way
                _idle.remove(self)
                return None

    def is_in_the_debugger(self) -> bool:
        frame = sys._current_frames().get(self.ident or 0)
        stack = walk_stack(frame) if frame else ()
        return any(each.f_globals.get("__name__") == "pdb" for each, _ in stack)

    def abandon(self) -> None:
        """Stop an endless loop from burning a core. A blocked thread is merely left behind."""
        self.work.put(None)
        with suppress(ImportError, AttributeError, OSError):  # not every platform has this call
            import ctypes

            target = ctypes.c_ulong(self.ident or 0)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(target, ctypes.py_object(_Abandoned))


_idle: list[_Helper] = []


def within(seconds: float, work: Callable[[], T], cancel: Event | None = None) -> T:
    """What `work` returns or raises; or `Overrun`, if it takes longer."""
    if seconds == inf and cancel is None:
        return work()
    if interrupts.IS_NEEDED:
        try:
            return interrupts.until(monotonic() + seconds, work, cancel)
        except interrupts.Interrupted as stop:
            raise Overrun(extract_tb(stop.__traceback__)) from None
    helper, start = _free_helper(), monotonic()
    helper.was_debugged = False
    helper.work.put(work)
    try:
        while True:
            limit = min(seconds, _GRACE) if cancel and cancel.is_set() else seconds
            if (left := start + limit - monotonic()) <= 0:
                frame = sys._current_frames().get(helper.ident or 0)
                raise Overrun(extract_stack(frame) if frame else ())
            with suppress(Empty):  # short waits let Ctrl-C through on Windows
                result, error = helper.results.get(timeout=min(left, 0.25))
                break
            if helper.is_in_the_debugger():
                helper.was_debugged, seconds = True, inf
    except BaseException:
        helper.abandon()
        raise
    _idle.append(helper)
    if error:
        raise error
    value: T = result
    return value


def was_debugged() -> bool:
    """Whether the work that calls this has stood at a `breakpoint()`, which lifts its limit."""
    return isinstance(helper := current_thread(), _Helper) and helper.was_debugged


def _free_helper() -> _Helper:
    with suppress(IndexError):
        if (helper := _idle.pop()).is_alive():  # none is, after a fork
            return helper
    return _Helper()
