"""The files of one entry each that the app writes. It never changes a file that a person has."""

from __future__ import annotations

import re
from collections.abc import Mapping
from contextlib import suppress
from os import urandom
from pathlib import Path
from typing import Any

import yaml

from marubatsu.config.loader import Sources, user_folder
from marubatsu.config.own.checking import checked
from marubatsu.config.own.files import (
    EARLIER,
    OwnEntry,
    as_text,
    dumped,
    entries_in,
    without,
    write_config,
    yaml_in,
)

_HEADER = (
    "# Made in the strategy editor. Change it freely: the editor never overwrites your changes.\n"
)


def lasting_name(kind: str = "mine") -> str:
    """A name for something new, which no device has used or will use again."""
    return f"{kind}_{urandom(4).hex()}"


def file_of(name: str, section: str = "strategies") -> Path | None:
    """The file that holds this entry alone, laid out as the app does it and with no comment."""
    for path in yaml_in(user_folder()):
        with suppress(OSError, ValueError, yaml.YAMLError, LookupError, TypeError):
            text = re.sub(f"^{EARLIER}.*\n", "", path.read_text("utf-8").removeprefix(_HEADER))
            if text.startswith(f"{section}:") and text == dumped(
                {section: {name: yaml.safe_load(text)[section][name]}}
            ):
                return path
    return None


def save_entry(section: str, name: str, body: Mapping[str, Any], sources: Sources) -> None:
    """Replace its file, or make one. Raises `ConfigError` if that would break anything."""
    path = file_of(name, section) or user_folder() / "config" / f"{name}.yaml"
    if not file_of(name, section) and path.exists():
        path = path.with_stem(lasting_name())
    earlier = tuple(each for old in entries_in(path) for each in old.history)
    text = as_text([OwnEntry(section, name, body, path, earlier)])
    checked(text, without(path, sources.load_what_works()[2]))
    write_config(path, _HEADER * (section == "strategies") + text)
