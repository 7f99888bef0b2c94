"""Reads all that the user's code can keep between calls: in objects, classes and modules."""

from __future__ import annotations

import gc
import itertools
import random
import sys
from array import array
from collections import deque
from collections.abc import Iterable, Iterator
from functools import partial
from operator import length_hint
from pathlib import PurePath
from types import (
    BuiltinMethodType,
    CellType,
    FunctionType,
    GeneratorType,
    MethodType,
    ModuleType,
    SimpleNamespace,
)
from typing import Any

from marubatsu.game import Game
from marubatsu.plugins.parts import held_by
from marubatsu.strategy import Turn

_PLAIN = frozenset((int, float, complex, bool, str, bytes, type(None)))
_NUMPY_GENERATORS = ("Generator", "RandomState", "BitGenerator")


class Contents:
    """What is reachable from `roots` at this moment. It does not look inside libraries."""

    def __init__(self, roots: Iterable[object]) -> None:
        waiting = list(roots)
        self._packages = {_module_of(root).partition(".")[0] for root in waiting}
        self.values: list[object] = []  # equal at two moments if nothing was changed
        self.generators: list[Any] = []  # of random numbers; their states are not among the values
        numpy = sys.modules.get("numpy.random")
        kinds = (random.Random, *(getattr(numpy, n) for n in _NUMPY_GENERATORS if numpy))
        waiting += [numpy.mtrand._rand] if numpy else []
        seen: dict[int, object] = {}
        while waiting:
            if type(thing := waiting.pop()) in _PLAIN:
                self.values.append(thing)
            elif isinstance(thing, tuple):
                waiting += thing
            elif id(thing) not in seen:
                seen[id(thing)] = thing
                if isinstance(thing, kinds):
                    self.generators.append(thing)
                else:
                    inside = list(self._inside(thing))
                    self.values.append(len(inside))
                    waiting += inside

    def _inside(self, thing: Any) -> Iterator[object]:
        if isinstance(thing, dict):
            yield from list(dict.items(thing))  # not in the order of use, which a cache may keep
        elif isinstance(thing, list | set | frozenset | deque):
            yield from list(thing)
        elif isinstance(thing, ModuleType):
            if thing is random:
                yield random.random  # leads to the generator behind the module's functions
            elif self._is_users(thing.__name__):
                yield from _attributes(thing)
        elif isinstance(thing, type | FunctionType):
            if self._is_users(_module_of(thing)):
                yield from _inside_code(thing)
        elif isinstance(thing, MethodType | BuiltinMethodType):
            yield thing.__self__, getattr(thing, "__func__", None)
        elif isinstance(thing, Turn):
            yield thing.state
        elif not isinstance(thing, Game):  # its caches are not the strategy's
            yield from self._inside_object(thing)

    def _inside_object(self, thing: Any) -> Iterator[object]:
        module = type(thing).__module__
        if self._is_users(module):
            yield type(thing)
            yield from _attributes(thing)
            slots = (name for cls in type(thing).__mro__ for name in vars(cls).get("__slots__", ()))
            yield from (getattr(thing, name, None) for name in slots if not name.startswith("__"))
        elif module.startswith("marubatsu."):
            yield from held_by(thing)
        elif isinstance(thing, CellType | partial | SimpleNamespace | staticmethod | classmethod):
            yield from gc.get_referents(thing)
        elif isinstance(thing, bytearray | array) or type(thing).__name__ == "ndarray":
            yield memoryview(thing).tobytes() if module != "numpy" else thing.tobytes()
        elif isinstance(thing, itertools.count):
            yield repr(thing)
        elif isinstance(thing, GeneratorType):
            if frame := thing.gi_frame:
                yield frame.f_lasti, *frame.f_locals.values(), *gc.get_referents(thing)
        elif isinstance(thing, Iterator):
            yield length_hint(thing), *gc.get_referents(thing)
        elif module == "functools":  # a cached function, whose count of hits decides nothing
            yield getattr(thing, "__wrapped__", None)

    def _is_users(self, module: str) -> bool:
        package = module.partition(".")[0]
        if package == "marubatsu" or package in sys.stdlib_module_names:
            return False
        if package in self._packages:
            return True
        file = getattr(sys.modules.get(package), "__file__", None)
        return bool(file) and not {"site-packages", "dist-packages"} & {*PurePath(str(file)).parts}


def _module_of(thing: object) -> str:
    return getattr(thing, "__module__", None) or ""


def _attributes(thing: object) -> list[object]:
    found = list(getattr(thing, "__dict__", {}).items())
    return [value for name, value in found if not name.startswith("__")]


def _inside_code(code: type | FunctionType) -> Iterator[object]:
    yield from _attributes(code)
    if isinstance(code, type):
        yield code.__bases__
    else:
        yield code.__defaults__, code.__kwdefaults__, code.__closure__
        # Only the globals that it names: a notebook's or a program's others change all the time.
        codes = [code.__code__]
        for each in codes:
            codes += [inner for inner in each.co_consts if isinstance(inner, type(each))]
            yield from (code.__globals__.get(name) for name in each.co_names)
