"""File operations that never leave half a file behind, and never destroy one."""

from __future__ import annotations

import os
from itertools import count
from pathlib import Path


def write_atomically(path: Path, text: str) -> None:
    """Whatever happens, `path` holds either its old content or all of `text`."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def set_aside(path: Path) -> Path:
    """Move a damaged file to a name that is still free, and return that."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    return path.rename(next(name for name in names if not name.exists()))
