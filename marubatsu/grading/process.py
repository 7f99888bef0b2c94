"""The grader's end of an entrant's process: starts it, waits for it, and ends it."""

from __future__ import annotations

import os
import signal
import sys
from collections.abc import Iterator
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from multiprocessing import get_context
from threading import Event
from time import monotonic
from typing import Any

from pebble import concurrent

from marubatsu.errors import MarubatsuError
from marubatsu.grading.guards import TOO_SLOW, WAITS
from marubatsu.grading.submission import HandedIn, Unmarkable
from marubatsu.grading.worker import serve

# A plain fork would copy the grader's threads and pipes. Linux can fork a clean server instead.
_CONTEXT: Any = get_context("forkserver" if sys.platform == "linux" else "spawn")
_START_SECONDS, _END_SECONDS = 60, 5
_FILES_EACH, _OTHER_FILES = 4, 64  # a process keeps so many open, and more while it starts
_OPTIONS: Any = {"context": _CONTEXT}  # pebble's type hints name it mp_context, which it ignores
_serve_in_new_process: Any = concurrent.process(**_OPTIONS)(serve)


class Lost(MarubatsuError):
    """The process ended, or had to be ended. The message is empty if it was too slow."""


class Stopped(Exception):
    """Ctrl-C was pressed."""


class CannotStart(Exception):
    """A process ended before it had read any student's work, so no mark may come of it."""


@contextmanager
def allow_processes(at_once: int) -> Iterator[None]:
    """Within the block, so many entrants' processes can start, quickly and all alike."""
    _allow_open_files(_FILES_EACH * 2 * at_once + _OTHER_FILES)
    _CONTEXT.set_forkserver_preload([serve.__module__, "pebble"])
    os.environ["PYTHONHASHSEED"] = "0"  # an entrant's sets of text then keep their order
    os.environ["PYTHONSAFEPATH"] = "1"  # or a new process imports from the current folder
    try:
        yield
    finally:
        del os.environ["PYTHONSAFEPATH"]


def _allow_open_files(needed: int) -> None:
    """Raise their limit, which is 256 on a Mac, or refuse."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        try:
            if 0 <= soft < needed:
                resource.setrlimit(resource.RLIMIT_NOFILE, (needed, hard))
        except (ValueError, OSError):
            raise MarubatsuError(
                f"these entrants need {needed} open files, and the system allows {soft}. "
                "Raise that limit (ulimit -n), or set fewer --jobs"
            ) from None


class EntrantProcess:
    """One process. Once a request has raised `Lost`, it is gone."""

    def __init__(self, submission: HandedIn, stop: Event) -> None:
        self._stop = stop
        self._pipe, theirs = _CONTEXT.Pipe()
        if sys.platform != "win32":  # or Ctrl-C would show a traceback of one that is starting
            signal.pthread_sigmask(signal.SIG_BLOCK, {signal.SIGINT})
        with theirs:
            self._future = _serve_in_new_process(theirs, submission)
        self._id: int | None = None
        with suppress(EOFError):
            if self._pipe.poll(_START_SECONDS):
                self._id = self._pipe.recv()
        if self._id is None:
            self.end()
            if stop.is_set():
                raise Stopped
            raise CannotStart(
                "nothing was marked: a process for the entrants could not start. "
                "That is no fault of theirs; see any error above"
            )
        self.board = ""  # the latest position that it was asked about

    def request(self, seconds: float, method: str, *arguments: object) -> Any:
        """What that method of `Worker` returns. It may be silent for so many seconds."""
        try:
            self._pipe.send((method, *arguments))
            return self._receive(seconds)
        except TimeoutError:
            cause = ""
        except (EOFError, OSError):
            cause = self._why_it_ended()
        self.end()
        raise Lost(cause)

    def end(self) -> None:
        """End it, with whatever processes it has started."""
        with suppress(OSError):
            if self._id and sys.platform != "win32":
                os.killpg(self._id, signal.SIGKILL)
            elif self._id and not self._future.done():
                os.kill(self._id, signal.SIGTERM)
        self._id = None
        self._pipe.close()
        if not wait([self._future], _END_SECONDS).done:
            self._future.cancel()

    def _receive(self, seconds: float) -> Any:
        end = monotonic() + seconds
        while not self._stop.is_set():
            if self._pipe.poll(0.1):
                kind, value = self._pipe.recv()
                if kind == "done":
                    return value
                if kind != "thinking":
                    raise (Unmarkable if kind == "unmarkable" else MarubatsuError)(value)
                self.board, end = value, monotonic() + seconds
            elif monotonic() > end:
                raise TimeoutError
            else:
                self._end_orphans()
        raise Stopped

    def _end_orphans(self) -> None:
        """If it has died, its children would keep its pipe open, and so hide that."""
        if self._id and sys.platform != "win32":
            try:
                os.kill(self._id, 0)
            except ProcessLookupError:
                with suppress(OSError):
                    os.killpg(self._id, signal.SIGKILL)

    def _why_it_ended(self) -> str:
        error = self._future.exception() if wait([self._future], _END_SECONDS).done else None
        code = getattr(error, "exitcode", None)
        if error and not hasattr(error, "exitcode"):
            return f"It ends its process by raising {type(error).__name__}"
        if code in (TOO_SLOW, -getattr(signal, "SIGPROF", TOO_SLOW)):
            return ""
        if code == WAITS:
            return "It waits, and gives no answer. Look for a sleep, a window or a lock"
        if code is not None and not 0 <= code < 256:
            return f"It crashes Python (status {code}), as ctypes or too much memory can"
        return "It ends its process; take out os._exit and its like"
