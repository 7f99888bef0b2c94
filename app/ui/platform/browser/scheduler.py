"""Background work without threads: jobs take turns with the page's frames.

Any browser can pause a job between two of its steps. One with JSPI (WebAssembly's stack switching)
can also pause it in the middle of a search, whenever that asks whether it has been cancelled.
"""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from functools import partial
from threading import Event
from time import monotonic
from typing import Any, TypeVar

import page
from pyodide.ffi import can_run_sync, run_sync

from marubatsu.app.ui.platform.mainloop import MainLoop
from marubatsu.budget import Impatience
from marubatsu.jobs import Job

T = TypeVar("T")

_TURN = 0.04  # seconds of steps for one job
_LONGEST_STANDSTILL = 1.05  # for one move without JSPI: just over what shipped opponents take
_BETWEEN_PAUSES = 0.008  # with JSPI


class PageScheduler(MainLoop):
    """The page calls `work` for as long as there `is_work`, and never twice at once."""

    def __init__(self) -> None:
        self._jobs: deque[tuple[Job[Any], Callable[[Any], None]]] = deque()
        self._pause_at = 0.0

    def background(self, work: Job[T], done: Callable[[T], None]) -> None:
        self._jobs.append((work, done))

    def cancel_event(self) -> Event:
        return _PausingEvent(self._pause_if_due)

    def is_work(self) -> bool:
        """Whether any job is waiting for its turn."""
        return bool(self._jobs)

    def work(self) -> None:
        """Give the next job a turn."""
        job = steps, done = self._jobs.popleft()
        self._pause_at, end = monotonic() + _BETWEEN_PAUSES, monotonic() + _TURN
        try:
            while monotonic() < end:
                next(steps)
                self._pause_if_due()
        except StopIteration as last:
            self.after(0, partial(done, last.value))
        except Exception as error:
            self.fail(error)
        else:
            self._jobs.append(job)

    def _pause_if_due(self) -> None:
        if monotonic() > self._pause_at and can_run_sync():  # which it never can in a frame
            run_sync(page.pause())
            self._pause_at = monotonic() + _BETWEEN_PAUSES


class _PausingEvent(Impatience):
    def __init__(self, pause_if_due: Callable[[], None]) -> None:
        super().__init__()
        self._pause_if_due = pause_if_due
        if not page.canPause:
            self.seconds = _LONGEST_STANDSTILL

    def is_set(self) -> bool:
        self._pause_if_due()
        return super().is_set()
