"""Takes in YAML from the clipboard or a link, for phones, which have no command line."""

from __future__ import annotations

import re
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import Any, NamedTuple

from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Mode, Opponent
from marubatsu.config.loader import Sources, user_folder
from marubatsu.config.own import files
from marubatsu.config.own.checking import checked
from marubatsu.config.own.entries import file_of, lasting_name
from marubatsu.config.parsing.document import without_fences
from marubatsu.config.parsing.scalars import read_choice
from marubatsu.errors import ConfigError
from marubatsu.games.variant import Variant
from marubatsu.text import Text, fold

_PASTED = re.compile(r"pasted_(\d+)")


class Pasted:
    """YAML that has been checked like any file, and is yet to be saved."""

    def __init__(self, text: str, sources: Sources, played: Collection[str] = ()) -> None:
        """`played` names the modes and strategies that have games, even if they are gone."""
        catalog, _, working = sources.load_what_works()
        self._text = without_fences(text)
        self._entries = files.entries_of(checked(self._text, working)[0], Path())
        known = {"strategies": catalog.strategies, "modes": catalog.modes, "demos": catalog.demos}
        titles = {(s, fold(name)): name for s in ("strategies", "modes") for name in played}
        titles |= {(s, fold(n)): each.title for s in known for n, each in known[s].items()}
        self.clashes = {each.key: titles[each.key] for each in self._entries if each.key in titles}

    def save(self) -> Path:
        """Save it as it is. It takes the place of whatever it clashes with."""
        path = _next_file()
        own = {each: files.entries_in(each) for each in files.yaml_in(user_folder())}
        old = [entry for each in own.values() for entry in each if entry.key in self.clashes]
        for entry in old:
            if entry.path > path:
                raise ConfigError(
                    Text("{file} would overrule it. Remove that first.", file=entry.path.name)
                )
        text = self._text
        if len(self._entries) == 1 and old:  # so that a restore knows it for a later version
            text = f"{files.EARLIER} {' '.join(old[-1].history)}\n{text}"
        files.write_config(path, text)
        for each in {entry.path for entry in old}:
            rest = [entry for entry in own[each] if entry not in old]
            if not rest and (_PASTED.fullmatch(each.stem) or each == file_of(each.stem)):
                each.unlink()
            elif _PASTED.fullmatch(each.stem):  # a file that a person wrote keeps its comments
                files.write_config(each, files.as_text(rest))
        return path

    def save_beside(self) -> Path:
        """Save it with a lasting name of its own for each entry that clashes."""
        names = {key: lasting_name().replace("mine", key[1]) for key in self.clashes}
        for entry in self._entries:  # or the made-up name would be its title too
            if entry.key in names and isinstance(entry.body, dict):
                entry.body.setdefault("title", f"{entry.name} 2")
        files.write_config(path := _next_file(), files.as_text(files.renamed(self._entries, names)))
        return path


class Offer(NamedTuple):
    """A strategy or a game from someone else, and its YAML under a lasting name."""

    entry: Opponent | Mode
    text: str
    is_known: bool  # it was added before, and has not been changed since
    catalog: Catalog  # that has it


def as_mode(title: str, spec: Mapping[str, Any]) -> tuple[str, dict[str, Any]]:
    """An invented game's name and entry. Other rules get another name, and so another record."""
    return f"game_{files.digest(spec)}", {"title": title, "game": dict(spec)}


def offered(text: str, sources: Sources) -> Offer:
    """Check that `text` is one strategy or one mode, and no more. Nothing is saved."""
    ours, _, working = sources.load_what_works()
    document, theirs = checked(text, working)
    entries = files.entries_of(document, Path())
    if len(document) != 1 or [each.section for each in entries] not in (["strategies"], ["modes"]):
        raise ConfigError(Text("A link may hold one strategy or one game, and nothing else."))
    if entries[0].section == "modes":
        mode = theirs.mode(entries[0].name)
        unusual = theirs.games.unusual(theirs.games.describe(mode.game))
        name, body = as_mode(mode.title[:40], {"type": mode.factory.type_name, **unusual})
        if mode.factory.cls is not Variant:  # only a variant gets a ladder by itself
            body["opponents"] = ["random", "perfect"]
        text = files.dumped({"modes": {name: body}})
        catalog = ours if name in ours.modes else checked(text, working)[1]
        return Offer(catalog.modes[name], text, name in ours.modes, catalog)
    entry = read_choice(entries[0].name, "strategy", theirs.strategies)
    body = {key: value for key, value in entry.as_yaml().items() if value not in ({}, "")}
    # The same link gives the same name on each of the player's devices.
    name = f"{re.sub('_[0-9a-f]{8}$', '', entry.name)}_{files.digest(body)}"
    is_known = name in ours.strategies and ours.strategies[name].as_yaml() == entry.as_yaml()
    name = lasting_name() if name in ours.strategies else name
    return Offer(entry, files.dumped({"strategies": {name: body}}), is_known, theirs)


def _next_file() -> Path:
    """Its name comes after those of all that was pasted before, so it is read after them."""
    found = (_PASTED.fullmatch(each.stem) for each in files.yaml_in(user_folder()))
    number = max((int(each[1]) for each in found if each), default=0) + 1
    return user_folder() / "config" / f"pasted_{number:03}.yaml"
