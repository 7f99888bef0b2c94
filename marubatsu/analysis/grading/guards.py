"""Keeps an entrant's accidents inside its own process. None of this stops one that means harm."""

from __future__ import annotations

import io
import os
import signal
import sys
from collections.abc import Iterator
from contextlib import suppress
from multiprocessing import parent_process
from threading import Thread
from typing import Any, NoReturn

from marubatsu.errors import MarubatsuError

MOST_MEMORY = 2**30  # bytes
_MOST_PRINTED = 10**7  # characters, at loading or in one move


class Discard(io.TextIOBase):
    """Standard output that goes nowhere, and stops an entrant that prints without end."""

    printed = 0
    encoding = "utf-8"

    def write(self, text: str) -> int:
        self.printed += len(text)
        if self.printed > _MOST_PRINTED:
            raise MarubatsuError("it prints without end; look for a print in an endless loop")
        return len(text)


class _NoInput(io.TextIOBase):
    def read(self, size: int | None = -1) -> NoReturn:
        raise MarubatsuError("it waits for input, but nobody types in a tournament")

    readline = read


def shut_in() -> Discard:
    """Set this process up for an entrant, and return what stands in for its output."""
    nowhere = os.open(os.devnull, os.O_RDWR)
    for descriptor in (0, 1, 2):
        os.dup2(nowhere, descriptor)
    output: Any = Discard()
    no_input: Any = _NoInput()
    sys.stdin, sys.stdout, sys.stderr = no_input, output, output
    os.environ["OMP_NUM_THREADS"] = "1"  # or NumPy takes memory for every core
    if sys.platform != "win32":
        import resource

        os.setsid()  # so that whatever it starts can be ended with it
        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):  # macOS refuses
            resource.setrlimit(resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
    Thread(target=_end_with_parent, daemon=True).start()
    stand_in: Discard = output
    return stand_in


def _end_with_parent() -> None:
    if parent := parent_process():
        parent.join()
        if sys.platform != "win32":
            os.killpg(0, signal.SIGKILL)
        os._exit(1)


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
