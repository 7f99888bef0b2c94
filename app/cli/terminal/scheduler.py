"""The `Scheduler` of a terminal, which has no animations to wait for."""

from __future__ import annotations

from collections import deque
from collections.abc import Callable
from typing import TypeVar

from marubatsu.app.model.scheduler import Scheduler
from marubatsu.jobs import Job, finish

T = TypeVar("T")


class BlockingScheduler(Scheduler):
    """Queues every callback, and runs them in order on the caller's thread, with no pauses."""

    def __init__(self) -> None:
        self._queue: deque[Callable[[], None]] = deque()

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        self._queue.append(callback)

    def background(self, work: Job[T], done: Callable[[T], None]) -> None:
        self._queue.append(lambda: done(finish(work)))

    def run(self) -> None:
        """Return once nothing is left to do."""
        while self._queue:
            self._queue.popleft()()
