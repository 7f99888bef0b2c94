"""Adds a backup's YAML to the user's own, so that neither takes the other's names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count
from pathlib import Path

from marubatsu.config.loader import Sources
from marubatsu.config.own import files
from marubatsu.config.own.files import OwnEntry
from marubatsu.storage.merge import identity
from marubatsu.storage.record import Record
from marubatsu.text import Text

_NUMBERED = re.compile(r"mine_\d{1,7}")  # as earlier editors named strategies on every device


class ArrivingYaml:
    """Works out what each entry of a backup is called here, and then copies those that are new.

    An entry that is here already keeps its later version. One that only shares its name with an
    entry here gets another name, and its games follow it.
    """

    def __init__(
        self, theirs: Path, ours: Path, their_games: Sequence[Record], our_games: Sequence[Record]
    ) -> None:
        """`theirs` and `ours` are the two users' folders."""
        self._folder = ours
        self._files = {path: files.entries_in(path) for path in files.yaml_in(theirs)}
        here = {e.key: e for path in files.yaml_in(ours) for e in files.entries_in(path)}
        there = {entry.key: entry for entry in chain(*self._files.values())}
        self._twins: dict[tuple[str, str], OwnEntry] = {}
        self._names: dict[tuple[str, str], str] = {}
        for key, entry in there.items():
            versions = [each for each in here.values() if each.is_version_of(entry)]
            if versions:
                self._twins[key] = max(versions, key=lambda each: each.key == key)
                self._names[key] = self._twins[key].name
            elif key in here:
                self._names[key] = files.set_apart(entry.name, entry.body)
        self._spellings = {key: entry.name for key, entry in there.items()}
        self._name_the_numbered(there, {name for _, name in here}, their_games, our_games)

    def _name_the_numbered(
        self,
        there: dict[tuple[str, str], OwnEntry],
        here: set[str],
        their_games: Sequence[Record],
        our_games: Sequence[Record],
    ) -> None:
        """Where one of two such strategies was deleted, only a shared game shows them to be one."""
        ours = {identity(each): each.strategy for each in our_games}
        played = {each.strategy: each.started for each in reversed(their_games)}
        shared = {g.strategy: ours[identity(g)] for g in their_games if identity(g) in ours}
        taken = {*here, *ours.values()}
        for name in filter(_NUMBERED.fullmatch, {*played, *(name for _, name in there)}):
            key = ("strategies", name)
            if key not in self._names and name in taken:
                mark = there[key].body if key in there else played[name]
                self._names[key] = shared.get(name) or files.set_apart(name, mark)

    def names(self, section: str) -> dict[str, str]:
        """What the backup's modes or strategies are called here."""
        return {self._spellings.get(k, k[1]): v for k, v in self._names.items() if k[0] == section}

    def copy(self, sources: Sources) -> Iterator[str]:
        """Copy each file that has something new and works here, and say what became of it."""
        targets = {path: found for path in self._files if (found := self._prepare(path))}
        kept = tuple(each for each in sources.files if each not in targets.values())
        _, problems, working = replace(sources, files=(*kept, *targets)).load_what_works()
        for path, target in targets.items():
            if path in working.files:
                target = target if target.parent != path.parent else self._free_like(path)
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_bytes(path.read_bytes())
                yield Text("Saved as {file}.", file=target.name)
            else:
                own = (replace(p, file=path.name) for p in problems if p.file == str(path))
                why = str(next(own, Text("It does not fit with your other files.")))
                yield Text("{file} stays in the backup only. {why}", file=path.name, why=why)

    def _prepare(self, path: Path) -> Path | None:
        """Leave only what is new in a backup's file. Return the file it replaces, or itself."""
        entries = self._files[path]
        new = [entry for entry in entries if entry.key not in self._twins]
        target = path
        if len(entries) == 1 and (twin := self._twins.get(entries[0].key)):
            is_later = len(entries[0].history) > len(twin.history)
            if is_later and len(files.entries_in(twin.path)) == 1:
                new, target = entries, twin.path
        if entries and not new:
            return None
        if not entries and any(_is_same(path, each) for each in files.yaml_in(self._folder)):
            return None
        if (changed := files.renamed(new, self._names)) != entries:
            path.write_text(files.as_text(changed), encoding="utf-8")
        return target

    def _free_like(self, path: Path) -> Path:
        names = chain([path.name], (f"{path.stem}_{n}{path.suffix}" for n in count(2)))
        return next(p for name in names if not (p := self._folder / "config" / name).exists())


def _is_same(one: Path, other: Path) -> bool:
    return one.read_bytes() == other.read_bytes()
