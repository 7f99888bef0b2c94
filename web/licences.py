"""The notices of all that the site carries, each taken from its own package."""

from __future__ import annotations

from collections.abc import Iterator
from importlib.metadata import distribution
from pathlib import Path

from web import ROOT
from web.bundles import REQUIREMENTS
from web.toolchain import CACHE, compilers, kivy_sources, node_modules

# Compiled into Pyodide, whose package has no notices. The toolchain's own copies have them.
_IN_PYODIDE = "emscripten python bzip2 libexpat libffi liblzma libmpdec libzlib zstd"
_PYODIDE = (
    "Pyodide is under the Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
    "Its source is at https://github.com/pyodide/pyodide\n"
    "It includes SQLite, which is in the public domain, and the libraries that follow."
)
_ROBOTO = "Copyright 2011 Google Inc. Under the Apache License 2.0:\n\n"


def licences() -> str:
    """As one text."""
    return "\n\n".join(f"{name}\n{'=' * len(name)}\n\n{text.strip()}\n" for name, text in _each())


def _each() -> Iterator[tuple[str, str]]:
    yield "Marubatsu", _read(ROOT / "LICENSE")
    yield "BIZ UDPGothic", _read(ROOT / "app" / "assets" / "fonts" / "OFL.txt")
    yield "Drop four's opening book", "Its values were computed with BitBully, by Markus Thill."
    yield "Kivy", _read(kivy_sources() / "LICENSE")
    yield "Roboto", _ROBOTO + _read(node_modules() / "@eslint" / "core" / "LICENSE")
    for name in REQUIREMENTS:
        files = distribution(name).files or ()
        notices = [file.read_text() for file in files if file.name.upper().startswith("LICEN")]
        yield name, "\n".join(notices) or f"Licence: {distribution(name).metadata['License']}"
    yield "CodeMirror and Lezer", _read(node_modules() / "@codemirror" / "view" / "LICENSE")
    yield "Pyodide", _PYODIDE
    for name in _IN_PYODIDE.split():
        package = next((compilers() / "conda-meta").glob(f"{name}-[0-9]*.json")).stem
        folder = CACHE / "downloads" / package / "info" / "licenses"
        yield name, "\n".join(_read(path) for path in sorted(folder.rglob("*")) if path.is_file())


def _read(path: Path) -> str:
    return path.read_text(encoding="utf-8", errors="replace")
