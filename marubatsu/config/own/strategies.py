"""The files of one strategy each that the app writes. It never changes a file that a person has."""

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


def lasting_name() -> str:
    """A name for something new, which no device has used or will use again."""
    return f"mine_{urandom(4).hex()}"


def file_of(name: str) -> Path | None:
    """The file that holds this strategy alone, laid out as the app does it and with no comment."""
    for path in yaml_in(user_folder()):
        with suppress(OSError, ValueError, yaml.YAMLError, LookupError, TypeError):
            text = re.sub(f"^{EARLIER}.*\n", "", path.read_text("utf-8").removeprefix(_HEADER))
            if text.startswith("strategies:") and text == dumped(
                {"strategies": {name: yaml.safe_load(text)["strategies"][name]}}
            ):
                return path
    return None


def save_strategy(name: str, body: Mapping[str, Any], sources: Sources) -> None:
    """Replace its file, or make one. Raises `ConfigError` if that would break anything."""
    path = file_of(name) or user_folder() / "config" / f"{name}.yaml"
    if not file_of(name) and path.exists():
        path = path.with_stem(lasting_name())
    earlier = tuple(each for old in entries_in(path) for each in old.history)
    text = as_text([OwnEntry("strategies", name, body, path, earlier)])
    checked(text, without(path, sources.load_what_works()[2]))
    write_config(path, _HEADER + text)
