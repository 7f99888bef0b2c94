"""Decides which files make up a catalog, and loads them in order."""

from __future__ import annotations

import os
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import marubatsu.games  # noqa: F401 (it registers the shipped games, as `strategies` does its own)
from marubatsu.config import SHIPPED
from marubatsu.config.builder import Builder
from marubatsu.config.catalog import Catalog
from marubatsu.config.edition import edition_folder
from marubatsu.config.parsing.document import Node, parse, read
from marubatsu.config.parsing.problems import Problems
from marubatsu.errors import ConfigError, Problem
from marubatsu.plugins.loading import Installed, installed, merge
from marubatsu.registry import Registry, shared_registry
from marubatsu.strategies.cheater import DISASTERS
from marubatsu.strategies.rules import RULES


def user_folder() -> Path:
    """`$MARUBATSU_HOME`, or a desktop's usual place for an app's data. Phones set the variable."""
    try:
        if home := os.environ.get("MARUBATSU_HOME"):
            return Path(home).expanduser()
        from platformdirs import user_data_path

        return user_data_path("marubatsu", appauthor=False).expanduser()
    except RuntimeError:
        raise ConfigError("there is no home folder; set MARUBATSU_HOME to a folder") from None


@dataclass(frozen=True)
class Sources:
    """The user's YAML and plug-in files. The shipped YAML always comes before them."""

    files: tuple[Path, ...]
    plugins: tuple[Path | Installed, ...]
    registered: Registry | None = None  # by code that the user has run in the app

    @classmethod
    def find(
        cls,
        files: Iterable[str | os.PathLike[str]] = (),
        plugins: Iterable[str | os.PathLike[str]] = (),
        *,
        user: bool = False,
    ) -> Sources:
        """If `user`, what is installed or in the user's folder; and then the files named."""
        if isinstance(plugins, str | os.PathLike):
            plugins = [plugins]
        folders = [*filter(None, [edition_folder()]), user_folder()] if user else []
        own_files = [f for each in folders for f in listed(each / "config", ".yaml", ".yml")]
        own_plugins: list[Path | Installed] = [*installed()] if user else []
        own_plugins += [f for each in folders for f in listed(each / "strategies", ".py")]
        named = [
            each
            for path in map(Path, plugins)
            for each in (listed(path, ".py") if path.is_dir() else [path])
        ]
        again = {path.resolve() for path in named}
        own_plugins = [p for p in own_plugins if not (isinstance(p, Path) and p.resolve() in again)]
        return cls((*own_files, *map(Path, files)), (*own_plugins, *dict.fromkeys(named)))

    def load(self) -> Catalog:
        """The catalog. Raises `ConfigError` with every problem found."""
        problems = Problems()
        registry = shared_registry()
        for plugin in self.plugins:
            with problems.gather():
                merge(registry, plugin, reserved={"rules": RULES, "tricks": DISASTERS})
        registry.update(self.registered or Registry())
        builder = Builder(registry, problems)
        builder.add_bare_types(own=False)
        for document in _shipped():
            builder.add(document, own=False)
        builder.add_bare_types(own=True)
        for path in self.files:
            with problems.gather():
                builder.add(read(path, problems.found), own=True)
        catalog = builder.build()
        catalog.origins = {*self.plugins, *self.files}
        return catalog

    def load_what_works(self) -> tuple[Catalog, list[Problem], Sources]:
        """The catalog without the files at fault, what is wrong with those, and the files kept."""
        try:
            return self.load(), [], self
        except ConfigError as error:
            every = (*self.plugins, *self.files)
            if not every:
                raise
            blamed = {problem.file for problem in error.problems}
            dropped = [path for path in every if str(path) in blamed]
            if not dropped or any(Path(file or "").parent == SHIPPED for file in blamed):
                dropped = [self._first_to_fail()]
            catalog, problems, kept = self._without(dropped).load_what_works()
            return catalog, list(dict.fromkeys([*error.problems, *problems])), kept

    def _first_to_fail(self) -> Path | Installed:
        """The user's file to blame when its entry causes a problem in a shipped file."""
        every = [*self.plugins, *self.files]
        for count, path in enumerate(every[:-1], 1):
            try:
                self._without(every[count:]).load()
            except ConfigError:
                return path
        return every[-1]

    def _without(self, dropped: Sequence[Path | Installed]) -> Sources:
        return Sources(
            tuple(path for path in self.files if path not in dropped),
            tuple(path for path in self.plugins if path not in dropped),
            self.registered,
        )


@cache
def _shipped() -> list[Node | None]:
    """The shipped files do not change, and parsing them is a third of the time of a load."""
    problems = Problems()
    paths = listed(SHIPPED, ".yaml")
    documents = [parse(path.read_text("utf-8"), str(path), problems.found) for path in paths]
    problems.check()
    return documents


def listed(folder: Path, *suffixes: str) -> list[Path]:
    """The files of a folder by name, less hidden ones such as an editor's lock files."""
    found = sorted(folder.glob("*"))
    return [p for p in found if p.suffix.lower() in suffixes and not p.name.startswith((".", "~"))]
