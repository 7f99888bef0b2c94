"""Timers and background work, as a controller needs them. The platform supplies the real thing."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from threading import Event
from time import monotonic
from typing import Protocol, TypeVar

from marubatsu.jobs import Job, as_job

T = TypeVar("T")
_BETWEEN_UPDATES = 0.25  # seconds


class Scheduler(Protocol):
    """Every callback runs on the main loop."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        """Call back later."""

    def background(self, work: Job[T], done: Callable[[T], None]) -> None:
        """Do `work` without holding up the main loop, then hand its result to `done`."""

    def cancel_event(self) -> Event:
        """What background work keeps asking, to learn whether it is still wanted."""
        return Event()


class TaskGroup:
    """A controller's pending timers and jobs. After `cancel`, none of them calls back."""

    def __init__(self, scheduler: Scheduler) -> None:
        self._scheduler = scheduler
        self.cancelled = scheduler.cancel_event()  # each `cancel` sets it and makes a new one

    def cancel(self) -> None:
        """Drop everything that is pending, so that no late answer lands on another position."""
        self.cancelled.set()
        self.cancelled = self._scheduler.cancel_event()

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        """Call back later."""
        cancelled = self.cancelled
        self._scheduler.after(seconds, lambda: None if cancelled.is_set() else callback())

    def background(
        self, work: Callable[[], T], done: Callable[[T], None], *, at_least: float = 0
    ) -> None:
        """Do `work` off the main loop, and call `done` no sooner than `at_least` seconds on."""
        self.run_job(as_job(work), done, at_least=at_least)

    def follow(self, work: Iterator[T | None], take: Callable[[list[T]], bool]) -> None:
        """Hand `take` what `work` has yielded a few times a second, while it wants more."""
        cancelled = self.cancelled

        def a_while() -> Job[list[T]]:
            found, end = list[T](), monotonic() + _BETWEEN_UPDATES
            for each in work:
                found += [] if each is None else [each]
                if monotonic() > end or cancelled.is_set():
                    break
                yield
            return found

        self.run_job(a_while(), lambda found: self.follow(work, take) if take(found) else None)

    def run_job(self, work: Job[T], done: Callable[[T], None], *, at_least: float = 0) -> None:
        """The same for work that may take longer than one move of a CPU."""
        cancelled = self.cancelled
        results: list[T] = []
        waiting_for = {"work", "pause"}

        def arrive(what: str) -> None:
            waiting_for.remove(what)
            if not waiting_for and not cancelled.is_set():
                done(results[0])

        def keep(result: T) -> None:
            results.append(result)
            arrive("work")

        def start() -> None:
            self._scheduler.background(work, keep)

        self._scheduler.after(at_least, lambda: arrive("pause"))
        # With time to spare, the frame that shows a tap is drawn before the work competes with it.
        self.after(0, start) if at_least else start()
