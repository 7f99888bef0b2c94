"""Kivy's clock and plain threads, behind the `Scheduler` that controllers use."""

from __future__ import annotations

from collections.abc import Callable
from threading import Thread
from typing import TypeVar

from kivy.clock import Clock

from marubatsu.app.model.scheduler import Scheduler
from marubatsu.jobs import Job, finish

T = TypeVar("T")


class MainLoop(Scheduler):
    """The window's `Scheduler`. Its threads never keep the app from closing."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        Clock.schedule_once(lambda _: callback(), seconds)

    def background(self, work: Job[T], done: Callable[[T], None]) -> None:
        def run() -> None:
            try:
                result = finish(work)
            except Exception as error:
                self.fail(error)
            else:
                self.after(0, lambda: done(result))

        Thread(target=run, daemon=True).start()

    def fail(self, error: Exception) -> None:
        """Raise a job's error on the main loop, where the app handles it."""

        def throw() -> None:
            raise error

        self.after(0, throw)
