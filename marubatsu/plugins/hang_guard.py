"""Interrupts a method of a plug-in's game that hangs, since rules run on the main loop.

A desktop has a `HangGuard`. A browser has no threads or signals, and uses `on_the_main_loop`.
"""

from __future__ import annotations

import _thread
import signal
import sys
from collections.abc import Callable, Iterable
from threading import Event, Thread, main_thread
from traceback import walk_stack
from types import FrameType

from marubatsu.game import Game
from marubatsu.plugins.watchdog import Overrun, within
from marubatsu.registry import is_built_in

LIMIT = 2.0  # seconds; a call is broken into after once to twice as long

if sys.platform == "win32":
    _SIGNAL = signal.SIGBREAK
else:
    _SIGNAL = signal.SIGALRM


class Stalled(Exception):
    """Raised inside the stuck call, where it is an error like any other."""


def on_the_main_loop(event: Callable[[], None]) -> None:
    """Handle one of a page's events. Raises `Stalled` if someone's own code hangs in it."""
    try:
        within(2 * LIMIT, event)
    except Overrun as stopped:
        raise Stalled(f"line {stopped.line} did not return within {2 * LIMIT:g} seconds") from None


class HangGuard:
    """Watches for hangs for the length of a `with` block, which must be on the main thread."""

    def __init__(self, games: Callable[[], Iterable[type[Game]]]) -> None:
        self._games = games
        self._classes: set[tuple[str, str]] = set()  # those from before a reload stay in play
        self._suspect: FrameType | None = None
        self._stopped = Event()

    def __enter__(self) -> None:
        self._usual_handler = signal.signal(_SIGNAL, self._break_in)
        Thread(target=self._watch, daemon=True).start()

    def __exit__(self, *error: object) -> None:
        self._stopped.set()
        signal.signal(_SIGNAL, self._usual_handler or signal.SIG_DFL)

    def _watch(self) -> None:
        main = main_thread().ident or 0
        while not self._stopped.wait(LIMIT):
            self._classes |= {
                (cls.__module__, cls.__qualname__)
                for game in self._games()
                for cls in game.__mro__
                if not is_built_in(cls)
            }
            call = self._call_of_a_game(sys._current_frames().get(main))
            if call is None or call is not self._suspect:
                self._suspect = call
            elif sys.platform == "win32":
                _thread.interrupt_main(_SIGNAL)
            else:
                signal.pthread_kill(main, _SIGNAL)  # which also ends a sleep or a wait for input

    def _call_of_a_game(self, innermost: FrameType | None) -> FrameType | None:
        """The outermost call of a method of a plug-in's game."""
        calls = [
            frame
            for frame, _ in (walk_stack(innermost) if innermost else ())
            if (frame.f_globals.get("__name__"), frame.f_code.co_qualname.rpartition(".")[0])
            in self._classes
        ]
        return calls[-1] if calls else None

    def _break_in(self, number: int, frame: FrameType | None) -> None:
        if self._suspect and self._call_of_a_game(frame) is self._suspect:
            name = self._suspect.f_code.co_qualname
            raise Stalled(f"{name} did not return within {LIMIT:g} seconds")
