"""An edition: someone's own YAML and Python under a title, laid out like a user's folder."""

from __future__ import annotations

import os
from collections.abc import Collection
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from marubatsu.config.entries import Opponent
from marubatsu.config.parsing.document import Located, read
from marubatsu.config.parsing.problems import Problems
from marubatsu.config.parsing.scalars import read_list, read_name, read_text
from marubatsu.config.parsing.settings import read_mapping
from marubatsu.errors import ConfigError, Problem
from marubatsu.plugins.calls import file_of
from marubatsu.text import fold, unknown


@dataclass(frozen=True)
class Edition:
    title: str
    description: str = ""
    icon: Path | None = None
    modes: tuple[str, ...] = ()  # the tiles of the home screen; without any, all modes


def edition_folder() -> Path | None:
    """That of the running edition. A page sets the variable, and so may a desktop's user."""
    return Path(name) if (name := os.environ.get("MARUBATSU_EDITION")) else None


def running_edition() -> Edition | None:
    return read_edition(folder) if (folder := edition_folder()) else None


@cache
def read_edition(folder: Path) -> Edition:
    """Raises `ConfigError` with whatever is wrong in its edition.yaml."""
    path, problems = folder / "edition.yaml", Problems()
    document = read_mapping(read(path, problems.found))
    keys = ("title", "description", "icon", "modes")
    given = {read_name(key, "key", keys): value for key, value in document.items()}
    problems.check()
    if not (title := read_text(given.get("title", "")).strip()):
        raise ConfigError(Problem("needs a title, as in 'title: Our games'", str(path)))
    icon = folder / read_text(given["icon"]) if "icon" in given else None
    modes = tuple(fold(read_text(name)) for name in read_list(given.get("modes", [])))
    return Edition(title, read_text(given.get("description", "")), icon, modes)


def check_edition(folder: Path, modes: Collection[str]) -> None:
    """Raises `ConfigError` if its edition.yaml is faulty, or names what is not there."""
    edition = read_edition(folder)
    causes = [unknown("mode", name, modes) for name in edition.modes if name not in modes]
    if edition.icon and not edition.icon.is_file():
        causes.append(f"there is no icon {edition.icon}")
    if causes:
        raise ConfigError(*(Problem(cause, str(folder / "edition.yaml")) for cause in causes))


def is_only_here(entry: Opponent) -> bool:
    """Whether it is the user's own, so that someone who opens a link will lack it."""
    at, folder = entry.factory.at, edition_folder()
    file = at.file if isinstance(at, Located) else file_of(entry.factory.cls)
    return entry.own and not (folder and Path(file or "").is_relative_to(folder))
