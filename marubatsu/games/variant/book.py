"""Drop four's opening book: the result of every position with a few discs.

The results are those of BitBully, Markus Thill's perfect solver. They only steer a guess, and are
never shown as a proof. `tools/gravity_book.py` makes the file.

The file holds no positions. Each position has a number, at which two bits give its result.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterable, Sequence
from functools import cache
from math import comb
from pathlib import Path

WIDTH, HEIGHT, LINE = 7, 6, 4
MOST_DISCS = 9
PATH = Path(__file__).with_name("book.bin")

Columns = Sequence[Sequence[int]]  # for each column, the sides of its discs from the bottom up


def result(columns: Columns) -> int:
    """For the side that has just moved: 2 for a win, 1 for a draw and 0 for a loss."""
    byte, place = divmod(number(columns), 4)
    return _results()[byte] >> 2 * place & 3


def number(columns: Columns) -> int:
    """Mirror images share one."""
    return min(_number(columns), _number(columns[::-1]))


def count(discs: int) -> int:
    """How many numbers the positions with fewer discs take up."""
    return sum(comb(n + WIDTH - 1, n) * comb(n, n // 2) for n in range(discs))


def _number(columns: Columns) -> int:
    """Write the columns in a row, with a bar between them. Where are the discs, and whose?"""
    row = [each for column in columns for each in (*column, None)]
    sides = [each for each in row if each is not None]
    heights = _rank(at for at, each in enumerate(row) if each is not None)
    owners = _rank(at for at, side in enumerate(sides) if side)
    return count(len(sides)) + heights * comb(len(sides), len(sides) // 2) + owners


def _rank(chosen: Iterable[int]) -> int:
    """The place of a rising choice of numbers among all choices of as many."""
    return sum(comb(each, nth) for nth, each in enumerate(chosen, 1))


@cache
def _results() -> bytes:
    return zlib.decompress(PATH.read_bytes())
