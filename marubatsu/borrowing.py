"""Our own players say when they are used, so that a teacher learns if homework leans on one."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

_listeners: list[dict[str, None]] = []


def lend(what: str) -> None:
    """Say that `what` is being used."""
    for borrowed in _listeners:
        borrowed[what] = None


@contextmanager
def noting(borrowed: dict[str, None]) -> Iterator[None]:
    """Whatever is lent within the block becomes a key of `borrowed`."""
    _listeners.append(borrowed)
    try:
        yield
    finally:
        _listeners.pop()
