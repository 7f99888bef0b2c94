"""`marubatsu review`"""

from __future__ import annotations

import json
import os
from pathlib import Path

from marubatsu.app.cli.arguments import Options
from marubatsu.app.cli.position import require_same_game
from marubatsu.app.cli.window import open_app
from marubatsu.app.model.review.sharing import from_line
from marubatsu.config.catalog import Catalog
from marubatsu.errors import ConfigError, Problem
from marubatsu.formats.refusals import MOST_CHARACTERS
from marubatsu.formats.sgf import declared_charset
from marubatsu.storage.record import Record

_MOST_BYTES = 4 * MOST_CHARACTERS
_SUFFIXES = (".sgf", ".psq", ".txt")


def run(options: Options) -> None:
    text = " ".join(options.line)
    # Unlike Path.is_file, this takes text that is too long to be a file's name.
    if os.path.isfile(text) or text.casefold().endswith(_SUFFIXES):  # noqa: PTH113
        text = _read(text)
    open_app(options, lambda catalog, _: _record(catalog, text, options.mode))


def _record(catalog: Catalog, text: str, mode: str | None) -> Record:
    if mode is not None:
        require_same_game(catalog, text, mode, catalog.mode(mode).game)
    return from_line(catalog, text, mode)


def _read(name: str) -> str:
    try:
        with Path(name).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise ConfigError(Problem(f"cannot be read: {error.strerror}", name)) from None
    if len(data) > _MOST_BYTES:
        raise ConfigError(Problem(f"a record may have at most {MOST_CHARACTERS} characters", name))
    charset = declared_charset(data) or json.detect_encoding(data)
    try:  # moves are ASCII, so a name or a comment that cannot be decoded does no harm
        return data.decode(charset, errors="replace").lstrip("\ufeff")
    except (LookupError, UnicodeError):
        raise ConfigError(Problem(f"its charset, CA[{charset}], is not known", name)) from None
