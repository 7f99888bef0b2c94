"""Checks an edition, and lists the files of it that a site carries."""

from __future__ import annotations

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from marubatsu.config.edition import Edition, read_edition
from web import BuildError, Files

_PARTS = ("edition.yaml", "config/*.yaml", "config/*.yml", "strategies/**/*")


def checked(folder: Path) -> Edition:
    """Raises `BuildError` at any fault. The builder's own files play no part."""
    with TemporaryDirectory() as home:
        env = os.environ | {"MARUBATSU_HOME": home, "MARUBATSU_EDITION": str(folder.resolve())}
        if subprocess.run([sys.executable, "-m", "marubatsu", "check"], env=env).returncode:
            raise BuildError("The edition has faults, so no site was built.")
    return read_edition(folder)


def files_of(folder: Path) -> Files:
    """Its Python stays source, so that an error can name its line."""
    paths = sorted(path for pattern in _PARTS for path in folder.glob(pattern) if path.is_file())
    names = {path: path.relative_to(folder).as_posix() for path in paths}
    return {
        f"edition/{name}": path.read_bytes()
        for path, name in names.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    }
