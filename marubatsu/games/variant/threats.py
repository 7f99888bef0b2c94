"""Guesses who stands better in a race to a line with gravity.

A gap above an empty cell is a threat for later, and its height says whom it will serve. When the
board fills up, the first side gets the cells at odd heights, and the second side the others.
"""

from __future__ import annotations

from operator import mul
from typing import TypeAlias

from marubatsu.game.placement import set_bits
from marubatsu.games.variant.engine import Engine
from marubatsu.games.variant.placing import Falling

# What the `features` are worth. tools/fit_gravity.py fits them.
WEIGHTS = (2, 15, -21, -4, 9, -1, 20, -11, 103, 13, -56, -60, 83, 0, -39)

# Of one side: its marks; its gaps, whether or not they are still free; and the lines on which it
# has at least one mark, and at least two, a bit for each line.
Side: TypeAlias = tuple[int, int, int, int]


class Threats:
    def __init__(self, engine: Engine, falling: Falling) -> None:
        self._masks_through, self._lines_through = engine.lines_through, engine.geometry.through
        self._cells, self._fall = engine.space.cells, falling.fall
        self._odd = taken = 0
        while row := falling.open(taken):
            self._odd, taken = self._odd | row, taken | row
            taken |= falling.open(taken)

        def lines_where(is_so: list[bool]) -> int:
            return sum(1 << number for number, each in enumerate(is_so) if each)

        masks = engine.masks
        self._upright = lines_where([bool(mask & mask >> self._fall) for mask in masks])
        self._odd_rows = lines_where([not mask & ~self._odd for mask in masks])
        self._even_rows = lines_where([not mask & self._odd for mask in masks])

    def side(self, marks: int) -> Side:
        side = (0, 0, 0, 0)
        for cell in set_bits(marks):
            side = self.after(side, cell)
        return side

    def after(self, side: Side, cell: int) -> Side:
        """With one more mark."""
        marks, gaps, once, twice = side
        marks |= 1 << cell
        for mask in self._masks_through[cell]:
            missing = mask & ~marks
            if not missing & (missing - 1):
                gaps |= missing
        lines = self._lines_through[cell]
        return marks, gaps, once | lines, twice | once & lines

    def worth(self, first: Side, second: Side) -> int:
        """For the first side."""
        return sum(map(mul, WEIGHTS, self.features(first, second)))

    def features(self, first: Side, second: Side) -> tuple[int, ...]:
        """The lines that each side can still fill, and each kind of threat, if there is one."""
        own_marks, own, own_once, own_twice = first
        other_marks, other, other_once, other_twice = second
        own_twice, other_twice = own_twice & ~other_once, other_twice & ~own_once
        odd_rows, even_rows, upright = self._odd_rows, self._even_rows, self._upright
        lines = (
            own_once.bit_count() - other_once.bit_count(),
            (own_twice & ~upright).bit_count(),
            (other_twice & ~upright).bit_count(),
            (own_twice & upright).bit_count() - (other_twice & upright).bit_count(),
            (odd_rows & ~other_once).bit_count(),
            (even_rows & ~own_once).bit_count(),
            (own_twice & odd_rows).bit_count(),
            (other_twice & even_rows).bit_count(),
        )
        free, fall, odd = self._cells ^ own_marks ^ other_marks, self._fall, self._odd
        own, other = own & free, other & free
        if not own | other:
            return lines
        own, other = own & ~(other >> fall), other & ~(own >> fall)  # the lower one comes first
        return (
            *lines,
            (own & odd).bit_count(),
            (own & ~odd).bit_count(),
            (other & ~odd).bit_count(),
            (other & odd).bit_count(),
            (own & own >> fall).bit_count() - (other & other >> fall).bit_count(),
            bool(own & odd & ~other),
            bool(other & ~odd and not own & odd),
        )
