"""Takes in YAML as text, for phones, which have no command line and no editor."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import yaml

from marubatsu.config.catalog import Catalog
from marubatsu.config.entries import Opponent
from marubatsu.config.loader import Sources, user_folder
from marubatsu.config.parsing.document import read, without_fences
from marubatsu.config.parsing.scalars import read_choice
from marubatsu.config.parsing.settings import read_mapping
from marubatsu.errors import ConfigError
from marubatsu.storage.files import write_file
from marubatsu.text import Text, fold

_SOURCE = "clipboard"


class Offer(NamedTuple):
    """A strategy from someone else, and its YAML under a name that is free here."""

    entry: Opponent
    text: str


def keep_pasted(text: str, sources: Sources) -> Path:
    """Check `text` like any file, and then save it in the user's folder under a new name."""
    checked(text := without_fences(text), sources.load_what_works()[2])
    return write_config(text, "pasted_{:03}.yaml")


def write_config(text: str, pattern: str, instead_of: Path | None = None) -> Path:
    """Save it in the user's folder, under the first number that is free in `pattern`."""
    folder = user_folder() / "config"
    names = (folder / pattern.format(number) for number in count(1))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        write_file(path := instead_of or next(name for name in names if not name.exists()), text)
    except OSError as error:
        raise ConfigError(Text("It could not be saved: {why}", why=str(error.strerror))) from None
    return path


def offered(text: str, sources: Sources) -> Offer:
    """Check that `text` is one strategy and no more. Nothing is saved."""
    ours, _, working = sources.load_what_works()
    document, theirs = checked(text, working)
    names = [
        name
        for key, entries in document.items()
        for name in read_mapping(entries)
        if fold(key) == "strategies"
    ]
    if len(document) != 1 or len(names) != 1:
        raise ConfigError(Text("A link may hold one strategy, and nothing else."))
    entry = read_choice(names[0], "strategy", theirs.strategies)
    name = free_name(entry.name, ours)
    body = {key: value for key, value in entry.as_yaml().items() if value not in ({}, "", None)}
    return Offer(entry, strategy_as_text(name, body))


def free_name(wanted: str, catalog: Catalog) -> str:
    """`wanted`, with a number if a strategy has that name already."""
    names = (wanted if number == 1 else f"{wanted}_{number}" for number in count(1))
    return next(name for name in names if fold(name) not in set(map(fold, catalog.strategies)))


def strategy_as_text(name: str, body: Mapping[str, Any]) -> str:
    """A file that defines one strategy."""
    plain = json.loads(json.dumps({"strategies": {name: body}}))  # without our kinds of text
    return yaml.safe_dump(plain, sort_keys=False, allow_unicode=True, default_flow_style=None)


def checked(text: str, working: Sources) -> tuple[Mapping[Any, Any], Catalog]:
    """The document, and the catalog that there would be with it."""
    try:
        user_folder().mkdir(parents=True, exist_ok=True)  # a phone has no other place to write
        with TemporaryDirectory(dir=user_folder()) as scratch:
            write_file(draft := Path(scratch, _SOURCE), text)
            try:
                catalog = replace(working, files=(*working.files, draft)).load()
            except ConfigError as error:
                found = (
                    replace(p, file=_SOURCE) if p.file == str(draft) else p for p in error.problems
                )
                raise ConfigError(*found) from None
            if not (document := read(draft, [])):
                raise ConfigError(Text("The clipboard holds no YAML."))
    except (OSError, UnicodeError) as error:
        raise ConfigError(Text("It could not be saved: {why}", why=str(error))) from None
    return read_mapping(document), catalog
