"""Checks YAML that is only text so far, as if it were a file in the user's folder."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources, user_folder
from marubatsu.config.parsing.document import read
from marubatsu.config.parsing.settings import read_mapping
from marubatsu.errors import ConfigError
from marubatsu.storage.files import write_file
from marubatsu.text import Text

_SOURCE = "clipboard"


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
