"""A side's prospects as sets of lines, one bit for each line of the board.

`levels[n]` is the set of lines in which the side has exactly n marks and the other side none.
A move then costs a few operations however large the board, and threats can be read straight off.
"""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property
from typing import TypeAlias

from marubatsu.game.placement import set_bits

Levels: TypeAlias = Sequence[int]

_REMEMBERED_CELLS = 9  # such a board has few enough positions to keep them all
MANY_LINES = 70  # with more, it is quicker to go through the marks than through the lines
MIRRORED_CELLS = 36  # on a larger board, mirror images are too rare to be worth looking for


class Lines:
    """The lines of one board. A line's mask has a bit for each of its cells."""

    def __init__(
        self, length: int, masks: Sequence[int], full: int, symmetries: Sequence[Sequence[int]]
    ) -> None:
        """`full` has the cells that can be taken. A symmetry lists the image of each cell."""
        self.length, self.masks, self.full, self._symmetries = length, masks, full, symmetries
        self._canonical: dict[int, int] = {}
        self.cells = len(symmetries[0])
        self.through = [0] * self.cells  # the set of lines through each cell
        for number, mask in enumerate(masks):
            for cell in set_bits(mask):
                self.through[cell] |= 1 << number

    def levels(self, mine: int, theirs: int) -> Levels:
        """From the marks. A line that is complete is at no level."""
        through, spoilt = self.through, 0
        for cell in set_bits(theirs):
            spoilt |= through[cell]
        found = [(1 << len(self.masks)) - 1 ^ spoilt] + [0] * (self.length - 1)
        for cell in set_bits(mine):
            hit, risen = through[cell], 0
            for level, lines in enumerate(found):
                found[level], risen = lines & ~hit | risen, lines & hit
        return found

    def gaps(self, mine: int, theirs: int) -> int:
        """The free cells that would complete a line of `mine`."""
        return self.cells_of(self.levels(mine, theirs)[-1]) & ~mine

    def worth(self, mine: int, theirs: int) -> int:
        """Of the open lines that `mine` have begun: 1 for a mark, 4 for two, 16 for three."""
        begun = enumerate(self.levels(mine, theirs)[1:])
        return sum([lines.bit_count() << 2 * min(more, 12) for more, lines in begun])

    def after(self, mover: Levels, other: Levels, cell: int) -> tuple[Levels, Levels]:
        """Both sides' levels after a move that completes no line."""
        hit = self.through[cell]
        spared, risen, raised = ~hit, 0, []
        for lines in mover:
            raised.append(lines & spared | risen)
            risen = lines & hit
        return raised, [lines & spared for lines in other]

    def cells_of(self, lines: int) -> int:
        """The cells on any of these lines."""
        cells = 0
        while lines:
            number = lines.bit_length() - 1
            cells |= self.masks[number]
            lines ^= 1 << number
        return cells

    def canonical(self, mine: int, theirs: int) -> int:
        """One number for a position and, on a small board, for its mirror images."""
        both = mine << self.cells | theirs
        if self.cells > MIRRORED_CELLS:
            return both
        if (known := self._canonical.get(both)) is not None:
            return known
        position, images = both, 0
        for table in self._image_tables:
            images |= table[both & 15]
            both >>= 4
        mask = (1 << 2 * self.cells) - 1
        least = min([images >> shift & mask for shift in self._image_shifts])
        if self.cells <= _REMEMBERED_CELLS:
            self._canonical[position] = least
        return least

    @cached_property
    def _image_shifts(self) -> range:
        return range(0, len(self._symmetries) * 2 * self.cells, 2 * self.cells)

    @cached_property
    def _image_tables(self) -> list[list[int]]:
        """For each four bits of a position, all their mirror images side by side in one number."""
        placed = list(zip(self._symmetries, self._image_shifts, strict=True))
        images = [sum(1 << to[cell] + shift for to, shift in placed) for cell in range(self.cells)]
        images += [image << self.cells for image in images]
        tables = []
        for start in range(0, len(images), 4):
            tables.append(table := [0])
            for image in images[start : start + 4]:
                table += [found | image for found in table]
        return tables
