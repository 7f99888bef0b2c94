"""Runs ESLint and TypeScript's checker on the JavaScript, in a copy that has `node_modules`."""

from __future__ import annotations

import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

from web import HERE
from web.toolchain import node_modules, run


def lint() -> None:
    """Raises `BuildError` with what either has found."""
    with TemporaryDirectory() as scratch:
        copy = shutil.copytree(HERE, Path(scratch, "web"))
        (copy / "node_modules").symlink_to(node_modules())
        for checker in ("eslint", "tsc"):
            run(node_modules() / ".bin" / checker, folder=copy)
