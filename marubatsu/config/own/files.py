"""The user's YAML files as plain data, and what tells one of their entries from another."""

from __future__ import annotations

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from hashlib import sha256
from pathlib import Path
from typing import Any

import yaml

from marubatsu.config.loader import Sources, listed
from marubatsu.config.parsing.document import is_null, read
from marubatsu.errors import ConfigError
from marubatsu.storage.files import write_file
from marubatsu.text import Text, fold

EARLIER = "# Earlier versions:"  # starts the line of a file that lists their digests
_SET_APART = re.compile(r"_x[0-9a-f]{6}\b")  # what a restore adds to a name that is taken
_NO_NAMES = ("type", "game", "title", "description", "face", "says")  # keys that refer to nothing


@dataclass(frozen=True)
class OwnEntry:
    """A strategy, a mode or a demonstration, as one of the user's files has it."""

    section: str
    name: str
    body: Any
    path: Path
    earlier: tuple[str, ...] = ()  # the digests of the versions that it has replaced

    @property
    def key(self) -> tuple[str, str]:
        return self.section, fold(self.name)

    @property
    def history(self) -> tuple[str, ...]:
        return *self.earlier, digest(self.body)

    def is_version_of(self, other: OwnEntry) -> bool:
        """Whether it is the same thing as `other`: unchanged, or before or after some edits."""
        ours, theirs = ((each.section, _SET_APART.sub("", each.key[1])) for each in (self, other))
        return ours == theirs and all(map(str.__eq__, self.history, other.history))


def digest(data: object) -> str:
    """The same for the same settings on any device."""
    text = _SET_APART.sub("", json.dumps(plain(data), sort_keys=True))
    return sha256(text.encode()).hexdigest()[:8]


def set_apart(name: str, data: object) -> str:
    """Another name for something, which is the same on every device."""
    return f"{_SET_APART.sub('', name)}_x{digest(data)[:6]}"


def plain(data: Any) -> Any:
    """Dictionaries, lists and texts, which do not remember where they were written."""
    if isinstance(data, Mapping):
        return {str(key): plain(value) for key, value in data.items()}
    if isinstance(data, list | tuple):
        return list(map(plain, data))
    return None if is_null(data) else str(data)


def yaml_in(folder: Path) -> list[Path]:
    """The YAML files of a user's folder, in the order in which they are read."""
    return listed(folder / "config", ".yaml", ".yml")


def entries_in(path: Path) -> list[OwnEntry]:
    """A file that cannot be read has none."""
    try:
        document = read(path, [])
        found = re.search(f"^{EARLIER}(.*)", path.read_text("utf-8", "replace"), re.MULTILINE)
    except (ConfigError, OSError):
        return []
    return entries_of(document, path, tuple(found[1].split()) if found else ())


def entries_of(document: object, path: Path, earlier: tuple[str, ...] = ()) -> list[OwnEntry]:
    return [
        OwnEntry(fold(section), name, body, path, earlier)
        for section, entries in (plain(document).items() if isinstance(document, dict) else ())
        if isinstance(entries, dict)
        for name, body in entries.items()
    ]


def renamed(entries: list[OwnEntry], names: Mapping[tuple[str, str], str]) -> list[OwnEntry]:
    """With new names, by `key`, both for the entries and wherever they refer to each other."""

    def within(data: Any, section: str = "strategies") -> Any:
        if isinstance(data, dict):
            return {
                key: value
                if fold(key) in _NO_NAMES
                else within(value, "modes" if fold(key) in ("mode", "family") else "strategies")
                for key, value in data.items()
            }
        if isinstance(data, list):
            return list(map(within, data))
        return data and names.get((section, fold(data)), data)

    return [replace(e, name=names.get(e.key, e.name), body=within(e.body)) for e in entries]


def as_text(entries: list[OwnEntry]) -> str:
    """A file that defines them."""
    document: dict[str, dict[str, Any]] = {}
    for entry in entries:
        document.setdefault(entry.section, {})[entry.name] = entry.body
    earlier = entries[0].earlier if len(entries) == 1 else ()
    return f"{EARLIER} {' '.join(earlier)}\n" * bool(earlier) + dumped(document)


def dumped(document: Mapping[str, Any]) -> str:
    """YAML, laid out as the app does it."""
    data = json.loads(json.dumps(document))  # without our kinds of text
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, default_flow_style=None)


def write_config(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_file(path, text)
    except OSError as error:
        raise ConfigError(Text("It could not be saved: {why}", why=str(error.strerror))) from None


def remove_config(path: Path, sources: Sources) -> None:
    """Delete a file. Raises `ConfigError` if something else needs it."""
    try:
        without(path, sources.load_what_works()[2]).load()
    except ConfigError:
        raise ConfigError(Text("It was not deleted: something else of yours uses it.")) from None
    try:
        path.unlink(missing_ok=True)
    except OSError as error:
        raise ConfigError(f"{path.name}: {error.strerror}") from None


def without(path: Path | None, sources: Sources) -> Sources:
    return replace(sources, files=tuple(each for each in sources.files if each != path))
