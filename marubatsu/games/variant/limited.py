"""What happens when a side's marks run out: the oldest vanishes, or they jump, or they step."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from functools import cached_property
from math import comb, perm

from marubatsu.game import Move, Outcome, State
from marubatsu.game.placement import PlacementGame, set_bits
from marubatsu.games.mnk.lines import MIRRORED_CELLS
from marubatsu.games.variant.engine import Engine
from marubatsu.games.variant.goals import LineWins
from marubatsu.games.variant.placing import Anywhere
from marubatsu.games.variant.space import Space
from marubatsu.text import Text

_STUCK = Text("A side that cannot move loses")


class Limited(Engine):
    """Each side has so many marks, and play may go on for ever."""

    def __init__(self, space: Space, goal: LineWins, marks: int) -> None:
        super().__init__(space, Anywhere(space), goal)
        self._marks = marks

    def winning_moves(self, state: State) -> Sequence[int]:
        """Only a move onto a gap can make a line, so the others are not tried."""
        gaps, count = self.gaps_of(state[0]), len(self.cells)
        onto_gaps = (move for move in self.moves(state) if gaps >> move % count & 1)
        return [move for move in onto_gaps if self.play(state, move)[3] == state[2]]

    def candidates(self, state: State) -> Sequence[int]:
        count, ranks = len(self.cells), self._ranks
        heat = self._heat(state[0], state[1])
        return sorted(self.moves(state), key=lambda m: (-heat.get(m % count, 0), ranks[m % count]))

    def plies_left(self, state: State) -> None:
        return None


class Vanishing(Limited):
    """A state ends with the mover's cells and the other side's, the oldest first."""

    def start(self) -> State:
        return (0, 0, 0, None, (), ())

    def play(self, state: State, move: int) -> State:
        mine, theirs, side, _, own, other = state
        if len(own) == self._marks:
            mine, own = mine ^ 1 << own[0], own[1:]
        mine |= 1 << move
        return (theirs, mine, 1 - side, self._winner(mine, move, side), other, (*own, move))

    def arrange(self, marks: Mapping[str, int], to_move: int) -> State:
        """The marks are taken to be in order of age."""
        ages = (
            tuple(self.cell_number(cell) for cell in marks if marks[cell] == side)
            for side in (to_move, 1 - to_move)
        )
        return (*super().arrange(marks, to_move), *ages)

    def passed(self, state: State) -> State:
        mine, theirs, side, winner, own, other = state
        return (theirs, mine, 1 - side, winner, other, own)

    def fading_cells(self, state: State) -> Sequence[str]:
        ages = state[4:] if state[3] is None else ()
        return [self.cells[cells[0]] for cells in ages if len(cells) == self._marks]

    def key(self, state: State) -> Hashable:
        if state[3] is not None:
            return super().key(state)
        if not self._images:
            return tuple(state[4:])
        return min(map(bytes((*state[4], 255, *state[5])).translate, self._images))

    @cached_property
    def most_positions(self) -> int:
        cells = self.space.cells.bit_count()
        return sum(perm(cells, n) for n in range(2 * self._marks + 1)) // (len(self._images) or 1)

    @cached_property
    def _images(self) -> list[bytes]:
        """As tables for `bytes.translate`, where a cell's number fits in a byte."""
        fitting = self.symmetries if len(self.cells) < 255 else []
        return [bytes(image).ljust(256, b"\xff") for image in fitting]


class Jumping(Limited):
    """A move from the cell `a` to `b` has the number (a + 1) × cells + b."""

    def moves(self, state: State) -> Sequence[int]:
        if state[3] is not None or state[0].bit_count() < self._marks:
            return super().moves(state)
        free, count = self._open(state[0] | state[1]), len(self.cells)
        return [
            (source + 1) * count + target
            for source in set_bits(state[0])
            for target in set_bits(free & self._reach[source])
        ]

    def play(self, state: State, move: int) -> State:
        mine, theirs, side, _ = state
        source, target = divmod(move, len(self.cells))
        mine = mine ^ 1 << source >> 1 | 1 << target
        return (theirs, mine, 1 - side, self._winner(mine, target, side))

    def gesture(self, state: State, move: int) -> tuple[str | None, str]:
        source, target = divmod(move, len(self.cells))
        return self.cells[source - 1] if source else None, self.cells[target]

    def format_move(self, move: int) -> str:
        return "-".join(filter(None, self.gesture(None, move)))

    def key(self, state: State) -> Hashable:
        return super().key((state[0], state[1], 0, None) if state[3] is None else state)

    @cached_property
    def all_moves(self) -> Sequence[Move]:
        cells, count = set_bits(self.space.cells), len(self.cells)
        pairs = ((a, b) for a in cells for b in set_bits(self._reach[a]) if a != b)
        return (*cells, *((a + 1) * count + b for a, b in pairs))

    @cached_property
    def most_positions(self) -> int:
        cells, counts = self.space.cells.bit_count(), range(2 * self._marks + 1)
        alike = len(self.symmetries) if len(self.cells) <= MIRRORED_CELLS else 1
        return sum(comb(cells, n) * comb(n, n // 2) for n in counts) // alike

    @cached_property
    def _reach(self) -> list[int]:
        """Where a mark can go from each cell."""
        return [self.space.cells] * len(self.cells)


class Stepping(Jumping):
    """To a cell that is next to it on a line. A side may be left without a move."""

    def outcome(self, state: State) -> Outcome | None:
        if (outcome := super().outcome(state)) or state[0].bit_count() < self._marks:
            return outcome
        free = self._open(state[0] | state[1])
        can_move = any(self._reach[cell] & free for cell in set_bits(state[0]))
        return None if can_move else Outcome(1 - state[2], "stuck", _STUCK)

    def winning_moves(self, state: State) -> Sequence[int]:
        """Any move may win, by shutting the other side in."""
        return super(PlacementGame, self).winning_moves(state)

    @cached_property
    def _reach(self) -> list[int]:
        return self.space.neighbours(self.line)
