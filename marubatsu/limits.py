"""Checks the numbers that callers hand in: seconds, nodes, counts, seats and seeds.

Each function returns the value in the form that the engine uses, or raises `OutOfRange`.
"""

from __future__ import annotations

from math import inf
from numbers import Integral, Real
from typing import Any

from marubatsu.errors import OutOfRange, require_range


def checked_seconds(value: float | None, least: float = 0) -> float | None:
    """A time. None and infinity both mean no limit, and give None."""
    if value is None:
        return None
    require_range("seconds", _number("seconds", value), least)
    return None if value == inf else float(value)


def checked_nodes(value: float | None, least: int = 1) -> int | None:
    """So many positions, rounded down. None and infinity both mean no limit, and give None."""
    if value is None:
        return None
    require_range("nodes", _number("nodes", value), least)
    return None if value == inf else int(value)


def checked_count(key: str, value: float, most: int | None = None) -> int:
    """A whole number of 1 or more."""
    require_range(key, _number(key, value), 1, most)
    if value == inf or value != int(value):
        raise OutOfRange(key, f"must be a whole number, not {value}")
    return int(value)


def checked_seat(value: int) -> int:
    """0 or 1."""
    if value not in (0, 1):
        raise OutOfRange("seat", f"must be 0 (first) or 1 (second), not {value!r}")
    return int(value)


def checked_seed(value: int) -> int:
    """Any finite number. A fraction, such as the time of day, seeds as well as a whole one."""
    if isinstance(value, int):  # asked on every turn, so the usual case comes first
        return value
    if abs(_number("seed", value)) == inf:
        raise OutOfRange("seed", f"must be finite, not {value}")
    number: Any = int(value) if isinstance(value, Integral) else float(value)
    return number


def _number(key: str, value: Any) -> Any:
    if isinstance(value, bool) or not isinstance(value, Real) or value != value:  # NaN
        raise OutOfRange(key, f"must be a number, not {value!r}")
    return value
