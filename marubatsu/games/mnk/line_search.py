"""Guesses at a game of lines on any board: a narrow alpha-beta that looks for forcing wins."""

from __future__ import annotations

from collections.abc import Iterator

from marubatsu.budget import Budget
from marubatsu.game.placement import set_bits
from marubatsu.games.mnk.forcing import Forcing
from marubatsu.games.mnk.lines import Levels, Lines
from marubatsu.search.value import win_in

_LIKELY_WIN = 10**9  # not every defence was tried, so it is no win by the engine's scale
_AT_THE_TOP, _BELOW = 12, 5  # moves that are tried
_FORCING_AT_THE_TOP, _FORCING_BELOW = 1500, 25  # positions
_DEEPEST = 12


class LineSearch:
    """Numbers are for the side to move."""

    def __init__(self, lines: Lines, budget: Budget) -> None:
        self._lines, self._spend, self._forcing = lines, budget.spend, Forcing(lines, budget)

    def promise(self, mine: int, theirs: int, own: Levels, other: Levels) -> dict[int, int]:
        """How much each free cell adds to the mover's lines, and takes from the other side's."""
        weighted = [(lines, 3 * 4**n) for n, lines in enumerate(own) if lines]
        weighted += [(lines, 2 * 4**n) for n, lines in enumerate(other) if lines]
        if len(own) > 2:  # a threat that leads nowhere only uses a line up
            weighted += [(own[-2], -2 * 4 ** (len(own) - 2))]
        through = self._lines.through
        return {
            cell: sum([(lines & through[cell]).bit_count() * weight for lines, weight in weighted])
            for cell in set_bits(self._lines.full ^ mine ^ theirs)
        }

    def deepen(self, mine: int, theirs: int) -> Iterator[tuple[int, dict[int, int]]]:
        """Ever deeper guesses at the best few moves. First come those that allow no forcing win."""
        lines, find = self._lines, self._forcing.find
        own, other = lines.levels(mine, theirs), lines.levels(theirs, mine)
        if found := find(mine, theirs, own, other, 4 * _FORCING_AT_THE_TOP):
            yield found[1], {found[0]: win_in(found[1])}
            return
        promise, lost, safe = self.promise(mine, theirs, own, other), dict[int, int](), list[int]()
        for cell in sorted(promise, key=promise.__getitem__, reverse=True):
            if len(safe) < _AT_THE_TOP:
                raised, spoilt = lines.after(own, other, cell)
                if found := find(theirs, mine | 1 << cell, spoilt, raised, _FORCING_AT_THE_TOP):
                    lost[cell] = -win_in(found[1] + 1)
                else:
                    safe.append(cell)
                    yield 1, lost | {each: promise[each] for each in safe}
        for depth in range(1, _DEEPEST if len(safe) > 1 else 1):
            numbers, best = {}, -2 * _LIKELY_WIN
            for cell in safe:
                raised, spoilt = lines.after(own, other, cell)
                after = (theirs, mine | 1 << cell, spoilt, raised)
                number = -self._search(*after, depth, -2 * _LIKELY_WIN, -best)
                numbers[cell], best = number - (number <= best), max(best, number)
            safe.sort(key=numbers.__getitem__, reverse=True)
            yield depth + 1, lost | numbers
        if not safe:
            yield 1, lost

    def _search(
        self, mine: int, theirs: int, own: Levels, other: Levels, depth: int, alpha: int, beta: int
    ) -> int:
        self._spend()
        lines = self._lines
        if self._forcing.find(mine, theirs, own, other, _FORCING_BELOW):
            return _LIKELY_WIN + depth
        if other[-1]:
            cells = set_bits(lines.cells_of(other[-1]) & ~theirs)
            if len(cells) > 1:
                return -_LIKELY_WIN - depth
            depth += 1  # a forced move is no step forward
        elif depth <= 0 or mine | theirs == lines.full:
            return _worth(own) - _worth(other)
        else:
            promise = self.promise(mine, theirs, own, other)
            cells = sorted(promise, key=promise.__getitem__, reverse=True)[:_BELOW]
        best = -2 * _LIKELY_WIN
        for cell in cells:
            raised, spoilt = lines.after(own, other, cell)
            after = (theirs, mine | 1 << cell, spoilt, raised)
            best = max(best, -self._search(*after, depth - 1, -beta, -max(alpha, best)))
            if best >= beta:
                break
        return best


def _worth(levels: Levels) -> int:
    return sum([lines.bit_count() << 2 * min(n, 10) for n, lines in enumerate(levels)])
