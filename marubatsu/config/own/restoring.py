"""Adds a backup's YAML to the user's own, so that neither takes the other's names."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, count, product
from pathlib import Path

from marubatsu.config.entries import Entry
from marubatsu.config.loader import Sources
from marubatsu.config.own import files
from marubatsu.config.own.files import OwnEntry
from marubatsu.config.parsing.document import text_of
from marubatsu.storage.merge import identity
from marubatsu.storage.record import Record
from marubatsu.text import Text

_LASTING = re.compile(r"_[0-9a-f]{8}$")
_NUMBERED = re.compile(r"mine_\d{1,7}")  # as earlier editors named strategies on every device


class ArrivingYaml:
    """Works out what each entry of a backup is called here, and then copies those that are new.

    An entry that is here already keeps its later version. One that only shares its name with an
    entry here gets another name, and its games follow it. A lasting name means the same opponent
    everywhere, so its games never move: if it was edited on both devices, one version is a copy.
    """

    def __init__(
        self, theirs: Path, ours: Path, their_games: Sequence[Record], our_games: Sequence[Record]
    ) -> None:
        """`theirs` and `ours` are the two users' folders."""
        self._folder = ours
        self._files = {path: files.entries_in(path) for path in files.yaml_in(theirs)}
        here = {e.key: e for path in files.yaml_in(ours) for e in files.entries_in(path)}
        there = {entry.key: entry for entry in chain(*self._files.values())}
        self._here, self._twins = here, _twins(there, here)
        self._names = {key: twin.name for key, twin in self._twins.items()}
        for key in (there.keys() & here.keys()) - self._twins.keys():
            self._names[key] = files.set_apart(there[key].name, there[key].body)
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
        moved = (key for key in self._names if key[0] == section and not _LASTING.search(key[1]))
        return {self._spellings.get(key, key[1]): self._names[key] for key in moved}

    def copy(self, sources: Sources) -> Iterator[str]:
        """Copy each file that has something new and works here, and say what became of it."""
        targets = {path: found for path in self._files if (found := self._prepare(path))}
        kept = tuple(each for each in sources.files if each not in targets.values())
        _, problems, working = replace(sources, files=(*kept, *targets)).load_what_works()
        catalog = Sources((), ()).load()
        shipped: dict[tuple[str, str], Entry] = {("modes", n): e for n, e in catalog.modes.items()}
        shipped |= {("strategies", name): each for name, each in catalog.strategies.items()}
        for path, target in targets.items():
            if path in working.files:
                target = target if target.parent != path.parent else self._free_like(path)
                self._copy(path, target)
                yield Text("Saved as {file}.", file=target.name)
                for entry in self._files[path]:
                    if (old := shipped.get(entry.key)) and entry.key not in self._names:
                        yield Text("It takes the place of {name}.", name=old.title)
                    elif entry.key in self._here and entry.key not in self._twins:
                        yield Text("One of that name differs here, so both are kept.")
            else:
                own = (replace(p, file=path.name) for p in problems if p.file == str(path))
                why = str(next(own, Text("It does not fit with your other files.")))
                yield Text("{file} stays in the backup only. {why}", file=path.name, why=why)

    def _prepare(self, path: Path) -> Path | None:
        """Leave only what is new in a backup's file. Return the file it replaces, or itself."""
        entries = self._files[path]
        new = [entry for entry in entries if entry.key not in self._twins]
        target, names = path, self._names
        if len(entries) == 1 and (outdated := self._outdated_by(entries[0])):
            new, target = entries, outdated.path
            names = names | {entries[0].key: outdated.name}
        if entries and not new:
            return None
        if not entries and any(_is_same(path, each) for each in files.yaml_in(self._folder)):
            return None
        if (changed := files.renamed(new, names)) != entries:
            path.write_text(files.as_text(changed), encoding="utf-8")
        return target

    def _outdated_by(self, entry: OwnEntry) -> OwnEntry | None:
        """The entry here, alone in its file, whose place this one takes."""
        if old := self._twins.get(entry.key):
            is_later = len(entry.history) > len(old.history)
        elif _LASTING.search(entry.name) and (old := self._here.get(entry.key)):
            is_later = entry.history > old.history  # any order that both devices agree on
        return old if old and is_later and len(files.entries_in(old.path)) == 1 else None

    def _copy(self, path: Path, target: Path) -> None:
        """What it replaces is kept as a copy, unless that is one of its own earlier versions."""
        for old in files.entries_in(target):
            if not any(map(old.is_version_of, self._files[path])):
                copy = replace(old, name=files.set_apart(old.name, old.body))
                files.write_config(self._free_like(target), files.as_text([copy]))
        files.write_config(target, text_of(path))

    def _free_like(self, path: Path) -> Path:
        names = chain([path.name], (f"{path.stem}_{n}{path.suffix}" for n in count(2)))
        return next(p for name in names if not (p := self._folder / "config" / name).exists())


def _is_same(one: Path, other: Path) -> bool:
    return one.read_bytes() == other.read_bytes()


def _twins(
    there: dict[tuple[str, str], OwnEntry], here: dict[tuple[str, str], OwnEntry]
) -> dict[tuple[str, str], OwnEntry]:
    """The entry here that each of the backup's is a version of. None stands for two of those."""
    pairs = [(a, b) for a, b in product(there.values(), here.values()) if a.is_version_of(b)]
    twins: dict[tuple[str, str], OwnEntry] = {}
    for theirs, ours in sorted(
        pairs, key=lambda p: (p[0].history != p[1].history, p[0].key != p[1].key)
    ):
        if theirs.key not in twins and ours not in twins.values():
            twins[theirs.key] = ours
    return twins
