"""Stops someone else's code from within, where there are no threads: in a browser.

Python tells us of each call and each turn of a loop in that code, and of nothing in ours.
"""

from __future__ import annotations

import sys
from collections.abc import Callable
from contextvars import ContextVar
from math import inf
from threading import Event
from time import monotonic
from types import CodeType
from typing import Any, TypeVar

T = TypeVar("T")
IS_NEEDED = sys.platform == "emscripten"
_TOOL, _BETWEEN_LOOKS = 4, 400  # a free slot of sys.monitoring, and events
_limit: ContextVar[tuple[float, Event | None]] = ContextVar("limit", default=(inf, None))
_events = 0


class Interrupted(BaseException):
    """Raised inside the code. It is no `Exception`, so that the code does not catch it."""


def watch(code: CodeType) -> CodeType:
    """Let `until` stop this code, and every function in it."""
    if IS_NEEDED:
        monitoring: Any = vars(sys)["monitoring"]
        events = monitoring.events
        if not monitoring.get_tool(_TOOL):
            monitoring.use_tool_id(_TOOL, "marubatsu")
            for event in (events.JUMP, events.PY_START):
                monitoring.register_callback(_TOOL, event, _look)
        monitoring.set_local_events(_TOOL, code, events.JUMP | events.PY_START)
        for inner in code.co_consts:
            if isinstance(inner, CodeType):
                watch(inner)
    return code


def until(end: float, work: Callable[[], T], cancel: Event | None) -> T:
    """Raises `Interrupted` if the code is still running at `end`, or once it is cancelled."""
    outer_end, outer_cancel = _limit.get()
    token = _limit.set((min(end, outer_end), cancel or outer_cancel))
    try:
        return work()
    finally:
        _limit.reset(token)


def _look(*_where: object) -> None:
    global _events
    _events += 1
    if _events > _BETWEEN_LOOKS:
        end, cancel = _limit.get()
        if (cancel and cancel.is_set()) or monotonic() > end:  # `is_set` also lets the page draw
            raise Interrupted  # and again at the next event, should the code catch even this
        _events = 0
