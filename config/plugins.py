"""Runs Python plug-ins. YAML never leads here: only the user names or installs them."""

from __future__ import annotations

import sys
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module
from itertools import count
from pathlib import Path
from types import ModuleType
from zlib import crc32

from marubatsu.errors import ConfigError, Problem, blame
from marubatsu.registry import Registry, private_registry
from marubatsu.watchdog import Overrun, Watchdog

GROUP = "marubatsu.plugins"
IMPORT_LIMIT = 10.0  # seconds

# A module's name is the same in every process, so that an arena's workers can find its classes.
_loads: defaultdict[Path, Iterator[int]] = defaultdict(count)


@dataclass(frozen=True)
class Installed:
    """A module that an installed package names in the entry-point group."""

    module: str

    def __str__(self) -> str:
        return f"the installed plug-in {self.module}"


def installed() -> list[Installed]:
    """Every one on the path."""
    if not _is_any_installed():
        return []
    from importlib.metadata import entry_points

    return [
        Installed(module) for module in sorted({each.module for each in entry_points(group=GROUP)})
    ]


def _is_any_installed() -> bool:
    """A glance that is ten times quicker than importing `importlib.metadata`, for the start-up."""
    for folder in sys.path:
        with suppress(OSError):
            for path in Path(folder).glob("*-info/entry_points.txt"):
                if GROUP.encode() in path.read_bytes():
                    return True
    return False


def run_plugin(plugin: Path | Installed) -> Registry:
    """What a plug-in registers. A file is run afresh each time, so that changes show."""
    if isinstance(plugin, Installed):
        return _import_once(plugin)
    try:
        source = plugin.read_bytes()
    except OSError as error:
        raise ConfigError(Problem(f"cannot be read: {error.strerror}", str(plugin))) from None
    module = ModuleType(
        f"marubatsu_plugin_{crc32(bytes(plugin.resolve())):x}_{next(_loads[plugin])}"
    )
    module.__file__ = str(plugin)
    sys.modules[module.__name__] = module  # dataclasses, type hints and pickle look the module up
    return _guarded(
        plugin, lambda: exec(compile(source, str(plugin), "exec", dont_inherit=True), vars(module))
    )


@cache
def _import_once(plugin: Installed) -> Registry:
    return _guarded(plugin, partial(import_module, plugin.module))


def _guarded(plugin: Path | Installed, run: Callable[[], object]) -> Registry:
    def collect() -> Registry:
        with private_registry() as registry:
            run()
        return registry

    try:
        return Watchdog(IMPORT_LIMIT).run(collect)
    except Overrun:
        problem = Problem(f"did not finish loading within {IMPORT_LIMIT:g} seconds", str(plugin))
    except (Exception, SystemExit) as error:
        problem = blame(error)
    raise ConfigError(
        problem if problem.file == str(plugin) else Problem(str(problem), str(plugin))
    )
