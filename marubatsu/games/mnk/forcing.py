"""Finds wins in which every move is a threat with one answer. Such a win may be very long."""

from __future__ import annotations

from marubatsu.budget import Budget
from marubatsu.game.placement import set_bits
from marubatsu.games.mnk.lines import Levels, Lines


class Forcing:
    """What it finds is a proof. It works on any board's lines, where any free cell can be taken."""

    def __init__(self, lines: Lines, budget: Budget) -> None:
        self._lines, self._spend = lines, budget.spend
        self._left, self._seen = 0, set[tuple[int, int]]()

    def find(
        self, mine: int, theirs: int, own: Levels, other: Levels, most: int
    ) -> tuple[int, int] | None:
        """The first cell and the plies of a win for the mover, looking at `most` positions."""
        self._left, self._seen = most, set()
        if own[-1]:
            return (self._lines.cells_of(own[-1]) & ~mine).bit_length() - 1, 1
        return self._attack(mine, theirs, own, other)

    def _attack(self, a: int, d: int, own: Levels, other: Levels) -> tuple[int, int] | None:
        lines = self._lines
        if not own[-2] or self._left <= 0 or (a, d) in self._seen:
            return None
        self._seen.add((a, d))
        self._left -= 1
        self._spend()
        free = ~(a | d)
        cells = lines.cells_of(own[-2]) & free
        if other[-1]:  # the last answer has made a threat of its own
            gaps = lines.cells_of(other[-1]) & free
            cells &= 0 if gaps & (gaps - 1) else gaps
        threats = []
        for cell in set_bits(cells):
            through = lines.through[cell]
            answers = lines.cells_of(own[-2] & through) & free ^ 1 << cell
            if answers & (answers - 1):
                return cell, 3
            gain = (own[-3] & through).bit_count() if len(own) > 2 else 0
            threats.append((gain, cell, answers))
        for _, cell, answer in sorted(threats, reverse=True):
            raised, spoilt = lines.after(own, other, cell)
            spoilt, raised = lines.after(spoilt, raised, answer.bit_length() - 1)
            if found := self._attack(a | 1 << cell, d | answer, raised, spoilt):
                return cell, found[1] + 2
        return None
