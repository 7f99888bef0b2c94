"""Notices when the user's code takes chance from anywhere but its dice."""

from __future__ import annotations

import gc
import os
import random
import sys
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from datetime import date
from functools import partial
from types import FrameType
from typing import Any, TypeVar

from marubatsu.dice import Dice, TrainingRandom
from marubatsu.plugins.contents import Contents
from marubatsu.strategy import Decision, Strategy, Turn
from marubatsu.text import Text

T = TypeVar("T")

PYTHON = Text("It uses Python's random module instead of turn.dice")
NUMPY = Text("It uses NumPy's random numbers instead of turn.dice")
SYSTEM = Text("It uses the system's random numbers instead of turn.dice")
CLOCK = Text("It reads the clock")

_TIMERS = ("time", "monotonic", "perf_counter", "process_time", "thread_time", "clock_gettime")
_CLOCKS = {*_TIMERS, *(f"{name}_ns" for name in _TIMERS), "localtime", "gmtime", "strftime"}
_DATES = {"now", "utcnow", "today"}
_DRAWS = {"random", "getrandbits"}
_ENTROPY = {"urandom", "getrandom", "generate_time_safe", "UuidCreate"}
_NAMES = frozenset(_CLOCKS | _DATES | _DRAWS | _ENTROPY)
_SEED = random.Random.seed.__code__
_GENERATOR = random.Random.__base__ or random.Random
_HARMLESS_READERS = ("logging", "importlib")  # what these read never reaches an answer


class DrawWatch:
    """Runs calls of the user's `code`, and keeps the first source of chance that one used."""

    def __init__(self, code: Sequence[object]) -> None:
        self.source = ""
        self._code, self._calls = code, 0
        self._generators: list[Any] = []

    def run(self, call: Callable[[], T], dice: Dice, *, closely: bool = True) -> T:
        """What `call` returns. To watch `closely` is slower, and sees every function called.

        Either way the generators within reach are compared before and after, since calls into
        compiled code such as NumPy's cannot be seen.
        """
        if self.source:
            return call()
        self._calls += 1
        if self._calls.bit_count() == 1:  # ever more rarely, look for newly made ones
            self._generators = Contents(self._code).generators[:100]
        before = [_state(each) for each in self._generators]
        seeded: list[object] = []  # within this call, so what they give follows from the seed

        def notice(frame: FrameType, event: str, function: Any) -> None:
            if event == "c_call":
                if function.__name__ in _NAMES and not self.source:
                    self.source = _source(frame, function, [*seeded[-8:], dice.generator])
            elif event == "call" and frame.f_code is _SEED and frame.f_locals["a"] is not None:
                seeded.append(frame.f_locals["self"])

        usual = sys.getprofile()
        closely &= usual is None or callable(usual)  # a compiled profiler could not be put back
        was_collecting = gc.isenabled()
        if closely:
            gc.disable()  # a collection runs other people's code, which may well read the clock
            sys.setprofile(notice)
        try:
            return call()
        finally:
            if closely:
                sys.setprofile(usual)
            if was_collecting:
                gc.enable()
            for generator, state in zip(self._generators, before, strict=True):
                if generator in seeded:
                    self._generators = [each for each in self._generators if each is not generator]
                elif not self.source and _state(generator) != state:
                    self.source = PYTHON if isinstance(generator, random.Random) else NUMPY


@dataclass(frozen=True, eq=False)
class Watched(Strategy):
    """A strategy under a watch, on whichever thread it is run."""

    strategy: Strategy
    watch: DrawWatch
    closely: bool = True

    def exec(self, turn: Turn) -> Decision:
        return self.watch.run(partial(self.strategy.exec, turn), turn.dice, closely=self.closely)


def _source(frame: FrameType, function: Any, allowed: list[object]) -> str:
    """The source of chance that a call of a built-in function is, if any."""
    name, owner = function.__name__, getattr(function, "__self__", None)
    is_date = name in _DATES and isinstance(owner, type) and issubclass(owner, date)
    if name in _DRAWS and isinstance(owner, _GENERATOR):
        source = "" if owner in allowed or isinstance(owner, TrainingRandom) else PYTHON
    elif function is os.urandom or name in _ENTROPY:
        source = SYSTEM
    elif is_date or owner is time:  # `Turn` itself notes a deadline that cuts a search short
        source = "" if frame.f_globals.get("__name__", "").startswith("marubatsu.") else CLOCK
    else:
        source = ""
    caller: FrameType | None = frame
    while source and caller and caller.f_globals.get("__name__") != __name__:
        if caller.f_globals.get("__name__", "").partition(".")[0] in _HARMLESS_READERS:
            return ""
        caller = caller.f_back
    return source


def _state(generator: Any) -> object:
    if isinstance(generator, random.SystemRandom):
        return None
    if isinstance(generator, random.Random):
        return generator.getstate()
    bits = getattr(generator, "bit_generator", None) or getattr(generator, "_bit_generator", None)
    return _comparable((bits or generator).state)


def _comparable(state: Any) -> object:
    if isinstance(state, dict):
        return [_comparable(value) for value in state.values()]
    return state.tobytes() if hasattr(state, "tobytes") else state
