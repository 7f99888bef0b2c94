"""Lets another process unpickle a plug-in's classes, though it has never loaded that plug-in."""

from __future__ import annotations

import sys
from collections.abc import Callable
from dataclasses import dataclass
from threading import Lock

from marubatsu.plugins.parts import parts

_LOADER = "__load_again__"
_loading = Lock()


def mark(module: object, load: Callable[[], object]) -> None:
    """Say how to make a module that cannot be imported. `load` must be picklable."""
    setattr(module, _LOADER, load)


@dataclass(frozen=True)
class PluginsOf:
    """Loads the plug-ins that `things` need when it is unpickled, so pickle it before them."""

    things: object

    def __reduce__(self) -> tuple[object, ...]:
        names = {getattr(part, "__module__", None) or "" for part in parts(self.things)}
        loaders = {name: getattr(sys.modules.get(name), _LOADER, None) for name in sorted(names)}
        return _load, ([load for load in loaders.values() if load],)


def _load(loaders: list[Callable[[], object]]) -> None:
    with _loading:
        for load in loaders:
            load()
