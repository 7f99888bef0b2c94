"""Proves or refutes a win in the m,n,k game. Three ideas make it fast.

- A threat leaves one reply, and two leave none.
- Only lines that can still be filled in the plies that are left matter, and only their cells.
- The Erdős–Selfridge bound: give a line that lacks n marks the weight 2⁻ⁿ. If the attacker's lines
  weigh less than 1 with the defender to move, or ½ with the attacker to move, the defender can
  block them all, by always taking the cell with the most weight.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping

from marubatsu.budget import Budget
from marubatsu.game import Move, State
from marubatsu.game.placement import set_bits
from marubatsu.games.mnk.forcing import Forcing
from marubatsu.games.mnk.line_search import LineSearch
from marubatsu.games.mnk.lines import Levels, Lines
from marubatsu.games.mnk.threat_search import ThreatSearch
from marubatsu.search.proof import ProofTable, Prover

_MIRRORED_MARKS = 10  # later on, a mirror image is seldom reached
_MOST_FORCING = 20_000  # positions, to look for a win by threats alone
_WIDE = 64  # cells; on a larger board, it pays to rank only those on lines that matter
_SMALL = 12  # cells; on a board no larger, looking for mirror images costs more than it saves


class RowProver(Prover):
    """`_attack` and `_defend` call each other. `a` is the attacker, and `d` the defender."""

    def __init__(self, lines: Lines, budget: Budget) -> None:
        self._lines, self._budget, self._spend = lines, budget, budget.spend
        self._proofs = ProofTable()
        self._counted: tuple[int, int, Levels, Levels] = (-1, -1, (), ())
        self.enough = 6 if lines.cells <= 36 else 3

    def wins(self, state: State, plies: int) -> bool:
        mine, theirs, _, _ = state
        return plies > 0 and self._attack(mine, theirs, *self._levels(mine, theirs), plies)

    def loses(self, state: State, plies: int) -> bool:
        mine, theirs, _, _ = state
        return plies > 1 and self._defend(theirs, mine, *self._levels(mine, theirs)[::-1], plies)

    def promise(self, state: State) -> Mapping[Move, int]:
        levels = self._levels(state[0], state[1])  # the next proofs are about this position's moves
        return LineSearch(self._lines, self._budget).promise(state[0], state[1], *levels)

    def estimates(self, state: State) -> Iterator[tuple[int, Mapping[Move, int]]]:
        return LineSearch(self._lines, self._budget).deepen(state[0], state[1])

    def forcing_win(self, state: State) -> tuple[Move, int] | None:
        forcing = Forcing(self._lines, self._budget)
        return forcing.find(state[0], state[1], *self._levels(state[0], state[1]), _MOST_FORCING)

    def _levels(self, mine: int, theirs: int) -> tuple[Levels, Levels]:
        """Counted afresh, unless this is the last position counted or one move on from it."""
        was_mine, was_theirs, own, other = self._counted
        if (mine, theirs) == (was_mine, was_theirs):
            return own, other
        move = theirs ^ was_mine
        if mine == was_theirs and theirs & move and move.bit_count() == 1:
            return self._lines.after(own, other, move.bit_length() - 1)[::-1]
        own, other = self._lines.levels(mine, theirs), self._lines.levels(theirs, mine)
        self._counted = (mine, theirs, own, other)
        return own, other

    def _attack(self, a: int, d: int, a_levels: Levels, d_levels: Levels, plies: int) -> bool:
        self._spend()
        if a_levels[-1]:
            return True
        lines = self._lines
        free = lines.full ^ a ^ d
        plies = min(plies, free.bit_count())
        moves_left = (plies + 1) // 2
        if moves_left < 2 or 2 * _weight(a_levels, moves_left) < 1 << lines.length:
            return False
        if d_levels[-1]:
            gaps = lines.cells_of(d_levels[-1]) & free
            if gaps & (gaps - 1):
                return False
            return self._defend(
                a | gaps, d, *lines.after(a_levels, d_levels, gaps.bit_length() - 1), plies - 1
            )
        is_early = lines.cells > _SMALL and (a | d).bit_count() <= _MIRRORED_MARKS
        key = lines.canonical(a, d) if is_early else a << lines.cells | d
        if (known := self._proofs.recall(key, plies)) is not None:
            return known
        found = False
        for cell in self._ranked(a_levels, d_levels, free, moves_left):
            if self._defend(a | 1 << cell, d, *lines.after(a_levels, d_levels, cell), plies - 1):
                found = True
                break
        return self._proofs.note(key, plies, found)

    def _defend(self, a: int, d: int, a_levels: Levels, d_levels: Levels, plies: int) -> bool:
        """Whether the attacker wins although the defender is to move."""
        if d_levels[-1]:
            return False
        lines = self._lines
        free = lines.full ^ a ^ d
        moves_left = min(plies, free.bit_count()) // 2
        if not moves_left or _weight(a_levels, moves_left) < 1 << lines.length:
            return False
        self._spend()
        if a_levels[-1]:
            gaps = lines.cells_of(a_levels[-1]) & free
            if gaps & (gaps - 1):
                return True
            cells = [gaps.bit_length() - 1]
        else:
            cells = self._ranked(a_levels, d_levels, free, moves_left)
        for cell in cells:
            d_after, a_after = lines.after(d_levels, a_levels, cell)
            if not self._attack(a, d | 1 << cell, a_after, d_after, plies - 1):
                return False
        return True

    def _ranked(self, a_levels: Levels, d_levels: Levels, free: int, moves_left: int) -> list[int]:
        """The cells that can matter, weightiest first. Any other is no better than a pass."""
        length, through = self._lines.length, self._lines.through
        weighted = [
            (lines, weight << marks)
            for levels, weight in ((a_levels, 2), (d_levels, 1))
            for marks in range(max(length - moves_left, 0), length)
            if (lines := levels[marks])
        ]
        if self._lines.cells > _WIDE and length > moves_left:  # few cells are on those lines
            free &= self._lines.cells_of(sum(lines for lines, _ in weighted))
        ranked = []
        for cell in set_bits(free):
            total, hit = 0, through[cell]
            for lines, weight in weighted:
                total += (lines & hit).bit_count() * weight
            if total:
                ranked.append((total, cell))
        ranked.sort(reverse=True)
        return [cell for _, cell in ranked]


class FlatProver(RowProver):
    """On a plain board, where gomoku's patterns guess better."""

    def __init__(self, lines: Lines, budget: Budget, width: int) -> None:
        super().__init__(lines, budget)
        self._shape = (width, lines.cells // width, lines.length)

    def promise(self, state: State) -> Mapping[Move, int]:
        self._levels(state[0], state[1])
        return ThreatSearch(*self._shape, self._budget).promise(state[0], state[1])

    def estimates(self, state: State) -> Iterator[tuple[int, Mapping[Move, int]]]:
        return ThreatSearch(*self._shape, self._budget).deepen(state[0], state[1])


def _weight(levels: Levels, moves_left: int) -> int:
    """The weight of the lines that `moves_left` moves could fill: 2 ** marks for each."""
    total = 0
    for marks in range(max(len(levels) - moves_left, 0), len(levels)):
        total += levels[marks].bit_count() << marks
    return total
