"""The files of one strategy each that the app writes. It never changes a file that a person has."""

from __future__ import annotations

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from marubatsu.config.loader import Sources, listed, user_folder
from marubatsu.config.pasted_yaml import checked, strategy_as_text, write_config
from marubatsu.errors import ConfigError
from marubatsu.text import Text

_HEADER = (
    "# Made in the strategy editor. Change it freely: the editor never overwrites your changes.\n"
)


def file_of(name: str) -> Path | None:
    """The file that holds this strategy alone, laid out as the app does it and with no comment."""
    for path in listed(user_folder() / "config", ".yaml"):
        with suppress(OSError, ValueError, yaml.YAMLError, LookupError, TypeError):
            text = path.read_text(encoding="utf-8").removeprefix(_HEADER)
            if text.startswith("strategies:") and text == strategy_as_text(
                name, yaml.safe_load(text)["strategies"][name]
            ):
                return path
    return None


def save_strategy(name: str, body: Mapping[str, Any], sources: Sources) -> None:
    """Replace its file, or make one. Raises `ConfigError` if that would break anything."""
    text, old = strategy_as_text(name, body), file_of(name)
    checked(text, _without(old, sources.load_what_works()[2]))
    write_config(_HEADER + text, "mine_{}.yaml", instead_of=old)


def delete_strategy(name: str, sources: Sources) -> None:
    """Raises `ConfigError` if something else needs it."""
    if path := file_of(name):
        try:
            _without(path, sources.load_what_works()[2]).load()
            path.unlink()
        except ConfigError:
            why = Text("It was not deleted: something else of yours uses it.")
            raise ConfigError(why) from None
        except OSError as error:
            raise ConfigError(f"{path.name}: {error.strerror}") from None


def _without(path: Path | None, sources: Sources) -> Sources:
    return replace(sources, files=tuple(each for each in sources.files if each != path))
