"""What a stone would make on each free cell, for both sides, kept up to date move by move.

The names are gomoku's, and hold for any length of line: a *five* wins, a *four* threatens one, an
*open four* threatens two, an *open three* threatens an open four, a *three* only a four, and so on.

A cell's *code* for a side is the sum of the patterns that it would make in the four directions.
Patterns are powers of three, so the code tells which they are, and fits in a byte. The codes of the
whole board are one long number. What a line adds to that number is remembered, so a move costs
four look-ups, and `bytes.translate` then turns every code into a score at once.
"""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache, reduce
from itertools import product
from operator import or_
from typing import Final, TypeAlias

from marubatsu.game.placement import set_bits
from marubatsu.grid import DIRECTIONS

# Three of a kind pass for the next pattern, which is rare, and near enough for an estimate.
TWO, OPEN_TWO, THREE, OPEN_THREE, FOUR = 1, 3, 9, 27, 81
OPEN_FOUR = 2 * FOUR
_FIVE = -1  # it is answered at once, so it needs no code
_MOST_LINES = 12_000  # that are remembered; about 12 MB on 15×15

# Both sides' stones, a bit each; their codes; the cells where the last stone threatens a five, a
# bit each; and every line of the board.
Position: TypeAlias = tuple[int, int, int, list["_Line"]]
STONES: Final = 0  # a plain tuple is several times quicker to make than a named one
CODES: Final = 1
FIVES: Final = 2
LINES: Final = 3


class Patterns:
    """The patterns of one shape of board. Sides are 0 and 1, in any fixed order."""

    def __init__(self, width: int, height: int, length: int) -> None:
        self.cells, self._length = width * height, length
        self.near: list[set[int]] = [set() for _ in range(self.cells)]  # could share a five
        self._known: dict[tuple[range, int, int], _Line] = {}
        self._empty: list[_Line] = []
        # For each cell: the number of each line through it, and twice its place on that line.
        self._through: list[list[tuple[int, int]]] = [[] for _ in range(self.cells)]
        for (across, down), y, x in product(DIRECTIONS, range(height), range(width)):
            if not (0 <= x - across < width and y - down >= 0):  # a line starts here
                size = 1
                while 0 <= x + size * across < width and y + size * down < height:
                    size += 1
                step = max(down * width + across, 1)
                self._add(range(y * width + x, self.cells, step)[:size])

    def position(self, first: int, second: int) -> Position:
        """From each side's stones, with the fives that the second threatens."""
        position: Position = (0, 0, 0, self._empty)
        for side, stones in enumerate((first, second)):
            for cell in set_bits(stones):
                position = self.play(position, side, cell)
        return position[STONES], position[CODES], self.fives(position, 1), position[LINES]

    def fives(self, position: Position, side: int) -> int:
        """The cells on which a side would win, a bit each."""
        return reduce(or_, (line.fives[side] for line in position[LINES]), 0)

    def play(self, position: Position, side: int, cell: int) -> Position:
        """With one more stone."""
        stones, codes, _, lines = position
        lines, fives = lines.copy(), 0
        for number, place in self._through[cell]:
            old = lines[number]
            lines[number] = new = old[place + side]
            codes += new.codes - old.codes
            fives |= new.fives[side]
        return stones | 1 << cell + side * self.cells, codes, fives, lines

    def codes(self, position: Position, side: int) -> tuple[bytes, bytes]:
        """Each cell's code for `side`, and for the other. That of a taken cell is 0."""
        cells = self.cells
        both = position[CODES].to_bytes(2 * cells + 1, "little")  # two open fours carry over
        return (both[cells:-1], both[:cells]) if side else (both[:cells], both[cells:-1])

    def line(self, cells: range, first: int, second: int) -> _Line:
        """The line on these cells, with each side's stones on it."""
        if (line := self._known.get((cells, first, second))) is None:
            if len(self._known) >= _MOST_LINES:
                for each in (*self._empty, *self._known.values()):
                    each.clear()
                self._known.clear()
            codes, fives = bytearray(2 * self.cells), [0, 0]
            for side, (own, other) in enumerate(((first, second), (second, first))):
                along, wins = _along(own, other, len(cells), self._length)
                start = side * self.cells + cells.start
                codes[start : start + len(cells) * cells.step : cells.step] = along
                for place in wins:
                    fives[side] |= 1 << cells[place]
            line = _Line(self, cells, first, second, int.from_bytes(codes, "little"), fives)
            self._known[cells, first, second] = line
        return line

    def _add(self, cells: range) -> None:
        for place, cell in enumerate(cells):
            self.near[cell].add(cell)
            if len(cells) >= self._length:
                self._through[cell].append((len(self._empty), 2 * place))
                start = max(place - self._length + 1, 0)
                self.near[cell].update(cells[start : place + self._length])
        if len(cells) >= self._length:
            self._empty.append(self.line(cells, 0, 0))


@lru_cache(maxsize=1)
def patterns_of(width: int, height: int, length: int) -> Patterns:
    """Shared between searches, so that the lines seen for one move are known for the next."""
    return Patterns(width, height, length)


@dataclass(eq=False, slots=True)
class _Line(dict[int, "_Line"]):
    """One line from edge to edge. `line[2 * place + side]` is the same with one more stone."""

    patterns: Patterns
    cells: range
    first: int
    second: int
    codes: int  # what it adds to those of the board
    fives: list[int]  # for each side

    def __missing__(self, move: int) -> _Line:
        place, side = divmod(move, 2)
        first, second = self.first | (1 - side) << place, self.second | side << place
        self[move] = line = self.patterns.line(self.cells, first, second)
        return line


@lru_cache(maxsize=20_000)
def _along(own: int, other: int, size: int, length: int) -> tuple[bytes, list[int]]:
    """On a line of so many places: the pattern that each would make, and those that would win."""
    reach, codes, wins = length - 1, bytearray(size), []
    window = (1 << 2 * reach + 1) - 1
    blocked = ~((1 << size) - 1 << reach) | other << reach
    for at in range(size):
        if (stones := own << reach >> at & window) and not (own | other) >> at & 1:
            if (pattern := _pattern(stones | 1 << reach, blocked >> at & window, length)) == _FIVE:
                wins.append(at)
            else:
                codes[at] = pattern
    return bytes(codes), wins


@lru_cache(maxsize=20_000)
def _pattern(own: int, blocked: int, length: int) -> int:
    """What the middle stone of a stretch of 2 × `length` − 1 places is part of; 0 if nothing."""
    fives = (((1 << length) - 1) << start for start in range(length))
    gaps = [five & ~own for five in fives if not five & blocked]
    fewest = min(map(int.bit_count, gaps), default=length)
    if fewest == 0:
        return _FIVE
    if not gaps or fewest > 3:
        return 0
    places = {at for gap in gaps if gap.bit_count() == fewest for at in set_bits(gap)}
    if fewest == 1:
        return OPEN_FOUR if len(places) > 1 else FOUR
    following = {_pattern(own | 1 << at, blocked, length) for at in places}
    if fewest == 2:
        return OPEN_THREE if OPEN_FOUR in following else THREE
    return OPEN_TWO if OPEN_THREE in following else TWO
