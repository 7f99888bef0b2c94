"""The opening book: wins too deep to find in a second. `tools/book.py` makes and proves it.

Each line of the file is a position, the plies in which its mover wins, and the positions that the
fastest moves lead to. Positions are `canonical` numbers in hexadecimal.
"""

from __future__ import annotations

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import TypeAlias

Book: TypeAlias = Mapping[int, tuple[int, frozenset[int]]]

PATH = Path(__file__).with_name("book.txt")


@cache
def shipped() -> Book:
    """The book that comes with the package."""
    rows = (line.split() for line in PATH.read_text(encoding="ascii").splitlines())
    return {
        int(key, 16): (int(plies), frozenset(int(goal, 16) for goal in goals))
        for key, plies, *goals in rows
    }


def as_text(book: Book) -> str:
    """The content of the file."""
    return "".join(
        f"{key:x} {plies} {' '.join(f'{goal:x}' for goal in sorted(goals))}\n"
        for key, (plies, goals) in sorted(book.items())
    )
