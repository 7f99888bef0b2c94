"""File operations that never leave half a file behind, and never destroy one."""

from __future__ import annotations

import errno
import os
import shutil
from itertools import count
from pathlib import Path


def write_file(path: Path, text: str) -> None:
    """Like a shell's `>`, except that a file holds either its old content or all of `text`.

    So a link is followed, a pipe is written to, the mode stays, and what is read-only is refused.
    """
    require_writable(path)
    if not _can_be_replaced(path):
        path.write_text(text, encoding="utf-8")
        return
    path = path.resolve()
    draft = path.with_name(f".marubatsu-{os.getpid()}-{os.urandom(4).hex()}")
    try:
        with draft.open("x", encoding="utf-8") as file:
            if path.exists():
                shutil.copymode(path, draft)  # before there is anything in it to read
            file.write(text)
            file.flush()
            os.fsync(file.fileno())
        draft.replace(path)
    finally:
        draft.unlink(missing_ok=True)


def require_writable(path: Path) -> None:
    """Raise the `OSError` that writing there would, but touch nothing."""
    try:
        path.stat()
        guard = path
    except FileNotFoundError:
        (guard := path.resolve().parent).stat()
    if fault := errno.EISDIR if path.is_dir() else 0 if os.access(guard, os.W_OK) else errno.EACCES:
        raise OSError(fault, os.strerror(fault), str(path))


def _can_be_replaced(path: Path) -> bool:
    """Whether a new file in its place would be the same to everyone who uses this one."""
    if not path.exists():
        return True
    found, folder = path.stat(), path.resolve().parent
    is_stream = not path.is_file() or path.absolute().parts[1] in ("dev", "proc")
    is_shared = found.st_nlink > 1 or (
        hasattr(os, "getuid") and (found.st_uid, found.st_gid) != (os.getuid(), os.getgid())
    )
    return not (is_stream or is_shared) and os.access(folder, os.W_OK)


def name_for_damaged(path: Path) -> Path:
    """A name that is still free, under which to keep a damaged file."""
    names = (path.with_name(f"{path.stem}.damaged-{number}{path.suffix}") for number in count(1))
    return next(name for name in names if not name.exists())
