"""Runs Python plug-ins. YAML never leads here: only the user names or installs them."""

from __future__ import annotations

import re
import sys
from collections.abc import Callable, Container, Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, partial
from importlib import import_module, invalidate_caches
from importlib.machinery import (
    EXTENSION_SUFFIXES,
    ExtensionFileLoader,
    FileFinder,
    SourceFileLoader,
)
from importlib.util import decode_source
from inspect import get_annotations
from pathlib import Path
from threading import Lock
from types import CodeType, ModuleType
from zlib import crc32

from marubatsu.errors import ConfigError, Problem
from marubatsu.plugins.calls import file_of, guarded
from marubatsu.plugins.interrupts import watch
from marubatsu.plugins.parts import parts
from marubatsu.registry import Registry, is_built_in, private_registry

_NEWER_THAN_PLUGINS = ("variant", "infinite", "morris", "drop", "cube")  # a game may keep these
GROUP = "marubatsu.plugins"


@dataclass(frozen=True)
class Installed:
    """A module that an installed package names in the entry-point group."""

    module: str

    def __str__(self) -> str:
        return f"the installed plug-in {self.module}"


@dataclass
class _Import:
    """The modules that importing a plug-in loaded, and what it registered."""

    stamps: dict[str, int | None]  # when each module's file had last changed
    registry: Registry | None = None  # None if it failed


class _Helper(SourceFileLoader):
    """Loads a file that a plug-in imports, so that it can be stopped like the plug-in itself."""

    def get_code(self, fullname: str) -> CodeType:
        return watch(self.source_to_code(self.get_data(self.path), self.path))


_imports: dict[Installed, _Import] = {}
loaded_helpers: set[str] = set()


def installed() -> list[Installed]:
    """The plug-ins of all installed packages."""
    if not _is_any_installed():
        return []
    from importlib.metadata import entry_points

    return [
        Installed(module) for module in sorted({each.module for each in entry_points(group=GROUP)})
    ]


def _is_any_installed() -> bool:
    """Whether any package declares a plug-in. Quicker than importing `importlib.metadata`."""
    for folder in sys.path:
        with suppress(OSError):
            for path in Path(folder).glob("*-info/entry_points.txt"):
                if GROUP.encode() in path.read_bytes():
                    return True
    return False


def run_plugin(plugin: Path | Installed) -> Registry:
    """What a plug-in registers. It is run again whenever it has changed."""
    if isinstance(plugin, Installed):
        return _import(plugin)
    try:
        source = plugin.read_bytes()
    except OSError as error:
        raise ConfigError(Problem(f"cannot be read: {error.strerror}", str(plugin))) from None
    try:
        return _run_file(plugin, source, _helpers_of(plugin, source))
    except ConfigError:
        try:
            decode_source(source)
        except (UnicodeError, SyntaxError):
            raise ConfigError(Problem("Save this file as UTF-8", str(plugin))) from None
        raise


def registered_names(plugin: Path) -> set[tuple[str, str]]:
    """Each with its kind. None at all if the plug-in fails."""
    with suppress(ConfigError):
        return {(kind, name) for kind, names in vars(run_plugin(plugin)).items() for name in names}
    return set()


def _helpers_of(plugin: Path, source: bytes) -> tuple[tuple[str, int], ...]:
    """The files beside it that it imports, and when each was last changed."""
    words = {
        w
        for line in re.findall(rb"(?m)^\s*(?:from|import) .*", source)
        for w in re.findall(rb"\w+", line)
    }
    beside = (plugin.with_name(f"{word.decode()}.py") for word in sorted(words))
    return tuple((path.stem, path.stat().st_mtime_ns) for path in beside if path.is_file())


@cache
def _run_file(plugin: Path, source: bytes, helpers: tuple[tuple[str, int], ...]) -> Registry:
    # The name is the same in every process, so that an arena's workers can find the classes.
    module = ModuleType(f"marubatsu_plugin_{crc32(bytes(plugin)):x}_{crc32(source):x}")
    module.__file__, folder = str(plugin), plugin.resolve().parent
    mark(module, partial(_run_file, plugin, source, helpers))
    sys.modules[module.__name__] = module  # dataclasses, type hints and pickle look the module up
    for name, _ in helpers:
        if name in loaded_helpers:
            sys.modules.pop(name, None)
        elif name not in sys.modules:
            loaded_helpers.add(name)
    if helpers:  # after Python's own, so that a helper hides no library from the app
        sys.path[:] = [*(each for each in sys.path if each != str(folder)), str(folder)]
        sys.path_importer_cache[str(folder)] = FileFinder(
            str(folder), (ExtensionFileLoader, EXTENSION_SUFFIXES), (_Helper, [".py"])
        )

    def run() -> None:
        exec(watch(compile(source, str(plugin), "exec", dont_inherit=True)), vars(module))

    return collected(plugin, run)


def _import(plugin: Installed) -> Registry:
    if last := _imports.get(plugin):
        if last.registry and all(_stamp(name) == stamp for name, stamp in last.stamps.items()):
            return last.registry
        for name in last.stamps:
            _forget(name)
        invalidate_caches()
    package, before = plugin.module.partition(".")[0], set(sys.modules)
    _imports[plugin] = attempt = _Import({})
    try:
        attempt.registry = collected(plugin, partial(import_module, plugin.module))
    finally:
        added = (name for name in set(sys.modules) - before if name.partition(".")[0] == package)
        attempt.stamps = {name: _stamp(name) for name in added}
    return attempt.registry


def _stamp(module: str) -> int | None:
    with suppress(KeyError, TypeError, OSError):  # not every module has a file
        return Path(vars(sys.modules[module])["__file__"]).stat().st_mtime_ns
    return None


def _forget(module: str) -> None:
    sys.modules.pop(module, None)
    parent, _, name = module.rpartition(".")
    if parent in sys.modules:  # or `from parent import name` would find the old one
        vars(sys.modules[parent]).pop(name, None)


def collected(
    plugin: Path | Installed, run: Callable[[], object], seconds: float | None = None
) -> Registry:
    """What `run` registers. Raises `ConfigError` if it fails, or takes over so many `seconds`."""

    def collect() -> Registry:
        with private_registry() as registry:
            run()
        return registry

    try:
        registry = guarded(collect, str(plugin), seconds)
    except ConfigError as error:
        found = (
            p if p.file == str(plugin) else Problem(str(p), str(plugin)) for p in error.problems
        )
        raise ConfigError(*found) from None
    classes = (*registry.strategies.values(), *registry.games.values())
    if problems := [
        Problem(f"{cls.__name__} {what}", str(plugin))
        for cls in classes
        for what in _wrong_with(cls)
    ]:
        raise ConfigError(*problems)
    return registry


def _wrong_with(cls: type) -> Iterator[str]:
    """What is often wrong with a class, and would otherwise show far from its cause."""
    if missing := sorted(getattr(cls, "__abstractmethods__", ())):
        yield f"lacks {', '.join(missing)}"
    if get_annotations(cls) and "__dataclass_fields__" not in vars(cls):
        yield "has settings, so it needs @dataclass(frozen=True)"
    for name in {"title", "description", "type"} & get_annotations(cls).keys():
        yield f"cannot have a setting called '{name}', which every entry has already"
    if callable(getattr(cls, "cheats", None)):
        yield "must set cheats to True or False, or make it a property"


def merge(
    registry: Registry, plugin: Path | Installed, reserved: Mapping[str, Container[str]]
) -> None:
    """Run a plug-in and add what it registers, unless a name is taken or `reserved`."""
    added = run_plugin(plugin)
    for kind, things in vars(added).items():
        for name in things:
            holder = getattr(registry, kind).get(name)
            if kind == "evaluations" and is_built_in(holder):
                continue  # homework may well be to write one of the shipped evaluations
            is_free_of_plugins = holder is None or is_built_in(holder)
            if kind == "games" and name in _NEWER_THAN_PLUGINS and is_free_of_plugins:
                if holder:
                    registry.games[f"marubatsu.{name}"] = holder  # its games are saved under this
                continue
            if holder or name in reserved.get(kind, ()):
                where = "Marubatsu" if is_free_of_plugins else file_of(holder)
                raise ConfigError(Problem(f"the name '{name}' is taken by {where}", str(plugin)))
    registry.update(added)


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
