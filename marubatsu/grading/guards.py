"""Keeps an entrant's accidents inside its own process. None of this stops one that means harm."""

from __future__ import annotations

import os
import signal
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from multiprocessing import current_process, parent_process, set_start_method
from pathlib import Path
from threading import Thread
from time import process_time
from typing import Any

from marubatsu.errors import MarubatsuError
from marubatsu.grading.questioning import NoInput, skip_pauses

MOST_MEMORY = 2**30  # bytes
TOO_SLOW, WAITS = 86, 87  # the statuses with which a process ends itself
_TICK = 0.25  # seconds between looks at the clock
_IDLE = 0.02  # of a core: a process that uses less is waiting, and not merely crowded out


def isolate(folder: Path) -> None:
    """Set this process up for the work in `folder`. What it prints goes nowhere."""
    _move_home(folder.parent)
    skip_pauses(folder)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    no_input: Any = NoInput()
    output = [os.fdopen(n, "w", encoding="utf-8", errors="replace", closefd=False) for n in (1, 2)]
    sys.stdin, (sys.stdout, sys.stderr) = no_input, output
    os.environ["OMP_NUM_THREADS"] = "1"  # or NumPy takes memory for every core
    os.environ.pop("PYTHONSAFEPATH", None)  # a script that it starts may import its neighbours
    current_process().daemon = False  # so that it may have a pool of its own
    set_start_method("fork" if sys.platform == "linux" else "spawn", force=True)
    if sys.platform != "win32":
        import resource

        signal.signal(signal.SIGTERM, signal.SIG_DFL)  # by which such a pool ends its workers
        os.setsid()  # so that whatever it starts can be ended with it
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))


def _move_home(scratch: Path) -> None:
    """So that what it keeps in "~" or in the temporary folder meets nobody else's files."""
    for name in [name for name in os.environ if name.startswith(("XDG_", "MARUBATSU_HOME"))]:
        del os.environ[name]
    places = {
        ".home": ("HOME", "USERPROFILE", "APPDATA", "LOCALAPPDATA"),
        ".tmp": ("TMPDIR", "TEMP", "TMP"),
    }
    for place, names in places.items():
        (scratch / place).mkdir(exist_ok=True)
        os.environ.update(dict.fromkeys(names, str(scratch / place)))
    tempfile.tempdir = None


class Stopwatch:
    """Counts processor time, and time spent waiting, so that a busy machine changes nothing.

    It ends the process when either passes a limit, or when the grader has gone.
    """

    def __init__(self) -> None:
        self.waited = 0.0
        self._ends: tuple[float, float] | None = None  # by the processor's clock, and by `waited`
        Thread(target=self._watch, daemon=True).start()

    def now(self) -> float:
        return process_time() + self.waited

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """For the block."""
        self._ends = (process_time() + seconds, self.waited + seconds)
        _set_timer(seconds + 2 * _TICK)
        try:
            yield
        finally:
            self._ends = None
            _set_timer(0)

    def _watch(self) -> None:
        parent, before = parent_process(), process_time()
        while parent and parent.is_alive():
            parent.join(_TICK)
            used, before = process_time() - before, process_time()
            if ends := self._ends:
                self.waited += _TICK * (used < _TICK * _IDLE)
                if before > ends[0] or self.waited > ends[1]:
                    os._exit(TOO_SLOW if before > ends[0] else WAITS)
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)


def _set_timer(seconds: float) -> None:
    """Its signal also ends a long call into compiled code, during which no other thread runs."""
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


class EngineCode:
    """The package's functions, classes and constants as they are now, to notice a change later."""

    def __init__(self) -> None:
        names = [name for name in sys.modules if name.partition(".")[0] == "marubatsu"]
        self._modules = {name: sys.modules[name] for name in names}
        self._before = dict(self._members())

    def require_unchanged(self) -> None:
        """Raises `MarubatsuError`, naming what was replaced, added or removed."""
        now = dict(self._members())
        for name in sorted(now.keys() | self._before.keys()):
            if now.get(name) is not self._before.get(name):
                raise MarubatsuError(f"It changes the engine ({name}). Leave marubatsu as it is")

    def _members(self) -> Iterator[tuple[str, object]]:
        for module_name, module in self._modules.items():
            for name, value in list(vars(module).items()):
                if callable(value) or name.isupper():
                    yield f"{module_name}.{name}", value
                if isinstance(value, type) and value.__module__ == module_name:
                    for member, code in list(vars(value).items()):
                        if callable(code) or hasattr(code, "__get__"):
                            yield f"{name}.{member}", code
