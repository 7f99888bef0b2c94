"""Checks an edition, and lists the files of it that a site carries."""

from __future__ import annotations

import json
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from marubatsu.config.edition import Edition, read_edition
from marubatsu.errors import ConfigError
from marubatsu.text import unknown
from web import BuildError, Files

_PARTS = ("edition.yaml", "config/*.yaml", "config/*.yml", "strategies/**/*")
_MODES = "import json, marubatsu; print(json.dumps([*marubatsu.load(user=True).modes]))"


def checked(folder: Path) -> Edition:
    """Raises `BuildError` at any fault. The builder's own files play no part."""
    try:
        edition = read_edition(folder)
    except ConfigError as error:
        raise BuildError(str(error)) from None
    if edition.icon and not edition.icon.is_file():
        raise BuildError(f"{folder / 'edition.yaml'}: there is no icon {edition.icon}")
    with TemporaryDirectory() as home:
        env = os.environ | {"MARUBATSU_HOME": home, "MARUBATSU_EDITION": str(folder.resolve())}
        if subprocess.run([sys.executable, "-m", "marubatsu", "check"], env=env).returncode:
            raise BuildError("The edition has faults, so no site was built.")
        listed = subprocess.check_output([sys.executable, "-c", _MODES], env=env, text=True)
    modes = json.loads(listed.splitlines()[-1])
    for name in (name for name in edition.modes if name not in modes):
        raise BuildError(f"{folder / 'edition.yaml'}: {unknown('mode', name, modes)}")
    return edition


def files_of(folder: Path) -> Files:
    """Its Python stays source, so that an error can name its line."""
    paths = sorted(path for pattern in _PARTS for path in folder.glob(pattern) if path.is_file())
    names = {path: path.relative_to(folder).as_posix() for path in paths}
    return {
        f"edition/{name}": path.read_bytes()
        for path, name in names.items()
        if not any(part.startswith((".", "__pycache__")) for part in name.split("/"))
    }
