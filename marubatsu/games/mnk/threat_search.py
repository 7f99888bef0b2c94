"""Strong play on boards too large to solve: alpha-beta, built around threats.

After a four or an open three only the replies that meet it are searched, and they cost little or no
depth. So wins by fours and by threes are found far beyond the depth of quiet play. Quiet moves are
few, and cut short where they look poor. Because it leaves moves out, its scores are estimates.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import compress
from operator import or_
from zlib import adler32

from marubatsu.budget import Budget, Exhausted
from marubatsu.game.placement import set_bits
from marubatsu.games.mnk.patterns import FIVES, FOUR, OPEN_THREE, Position, patterns_of
from marubatsu.games.mnk.weights import (
    ATTACK,
    CLOSENESS,
    DEFENCE,
    DOUBLE_FOUR,
    DOUBLE_THREE,
    FOUR_THREE,
    IS_FOUR,
    IS_LINKED_FOUR,
    KIND,
    LINKED_FOUR,
    OTHER_WORTH,
    OWN_WORTH,
    THREATENED,
    TO_MOVE,
)
from marubatsu.search.value import is_win, win_in

_WORST = -win_in(0)
_WON = win_in(1000)  # anything higher is a win
_DEEPEST = 40
_QUIET_COST, _THREAT_COST, _DEFENCE_COST = 4, 3, 2  # the depth that a move uses up
_ROOT_WIDTH = 20
_WIDTHS = (6, 9, 12, 15, 18, 22)  # moves searched, by the plies left
_IS_WORTH_A_LOOK = bytes(appeal >= 36 for appeal in range(256))  # more than closeness alone gives
_FUTILITY = 100  # for each ply left: so far above beta, a quiet position is not searched
_FUTILE_PLIES = 6
_REDUCTIONS = (0, 0, 2, 4, 4, 6, 6, 8)  # by a move's rank; one that looks good is searched again
_UNTRIED_FOURS = 500  # the cost of a position that only its own fours might still save
_MOST_FOURS = 12  # in a row, at the end of a line
_MOST_KNOWN = 150_000  # positions


class ThreatSearch:
    """The side to move at the root is side 0."""

    def __init__(self, width: int, height: int, length: int, budget: Budget) -> None:
        self._patterns, self._spend = patterns_of(width, height, length), budget.spend
        self._cells, self._closeness = width * height, _closeness(width, height)
        self._width = width
        self._play, self._codes = self._patterns.play, self._patterns.codes
        # By the stones: the depth searched, the least and the most that it is worth, the best cell.
        self._known: dict[int, tuple[int, int, int, int]] = {}
        self._fruitless: set[int] = set()  # positions with no win by fours

    def promise(self, mine: int, theirs: int) -> Mapping[int, int]:
        """Each free cell's appeal at a glance, with those that meet a threat far above the rest."""
        position = self._patterns.position(mine, theirs)
        appeal, urgent = self._appeal(*self._codes(position, 0), 0), self._urgent(position)
        return {
            cell: 8 * appeal[cell] - self._off_centre(cell) + (cell in urgent) * 10**6
            for cell in set_bits((1 << self._cells) - 1 ^ mine ^ theirs)
        }

    def deepen(self, mine: int, theirs: int) -> Iterator[tuple[int, Mapping[int, int]]]:
        """Each finished depth, and its numbers for the best few cells."""
        position, promise = self._patterns.position(mine, theirs), self.promise(mine, theirs)
        if self._patterns.fives(position, 0):
            return  # there is nothing to guess
        cells = sorted(self._urgent(position) or promise, key=lambda cell: -promise[cell])
        del cells[_ROOT_WIDTH:]
        if not cells:
            return
        for depth in range(1, _DEEPEST):
            numbers: dict[int, int] = {}
            try:
                self._search_root(position, cells, depth * _QUIET_COST, numbers)
            except Exhausted:
                if changed := _unfinished(cells, numbers):
                    yield depth, changed
                raise
            yield depth, numbers
            cells = sorted(cells, key=lambda cell: -numbers[cell])
            cells = [cell for cell in cells if not is_win(-numbers[cell])]
            if len(cells) <= 1 or is_win(numbers[cells[0]]):
                return

    def _off_centre(self, cell: int) -> int:
        (y, x), height = divmod(cell, self._width), self._cells // self._width
        return 2 * (abs(2 * x - self._width + 1) + abs(2 * y - height + 1))

    def _search_root(
        self, position: Position, cells: list[int], depth: int, numbers: dict[int, int]
    ) -> None:
        best = _WORST
        for rank, cell in enumerate(cells):
            after, left = self._play(position, 0, cell), depth - _QUIET_COST
            number = best
            if position[FIVES] & ~(1 << cell):  # two fives were threatened
                number = -win_in(2)
            else:
                if rank and best > -_WON:  # a cheap look first; one below the best, to tell a tie
                    reduced = left - _REDUCTIONS[min(rank, 7)]
                    number = -self._search(after, 1, reduced, -best, 1 - best, cell, cell)
                if number >= best:
                    number = -self._search(after, 1, left, _WORST, 1 - best, cell, cell)
            numbers[cell], best = number, max(best, number)

    def _urgent(self, position: Position) -> list[int]:
        """The only cells worth playing for side 0, if there is a threat on the board."""
        if fives := self._patterns.fives(position, 0) or position[FIVES]:
            return set_bits(fives)
        own, other = self._codes(position, 0)
        if wins := [cell for cell, code in enumerate(own) if KIND[code] == DOUBLE_FOUR]:
            return wins
        if DOUBLE_FOUR not in other.translate(KIND):
            return []
        return self._defences(own, other, bytes(self._cells), with_fours=True)

    def _defences(self, own: bytes, other: bytes, appeal: bytes, *, with_fours: bool) -> list[int]:
        """Where a stone might stop every open four, or pair of fours; then the mover's fours."""
        near, kinds = self._patterns.near, other.translate(KIND)
        threat = kinds.find(DOUBLE_FOUR)
        shared = near[threat] & near[kinds.rfind(DOUBLE_FOUR)]
        cells = [cell for cell in _marked(other, IS_FOUR) if cell in shared] or [threat]
        cells.sort(key=appeal.__getitem__, reverse=True)
        if with_fours:
            cells += [cell for cell in _marked(own, IS_FOUR) if cell not in cells]
        return cells

    def _appeal(self, own: bytes, other: bytes, closeness: int) -> bytes:
        """How much each cell invites a move. Whole boards are added as long numbers."""
        closeness += int.from_bytes(own.translate(ATTACK), "little")
        closeness += int.from_bytes(other.translate(DEFENCE), "little")
        return closeness.to_bytes(self._cells, "little")

    def _search(
        self,
        position: Position,
        ply: int,
        depth: int,
        alpha: int,
        beta: int,
        last: int,
        before: int,
    ) -> int:
        """`last` is the latest stone, and `before` the one before it. The mover has no five."""
        self._spend()
        stones, _, fives, _ = position
        side = ply & 1
        if fives:
            if fives & fives - 1:
                return -win_in(ply + 2)
            after = self._play(position, side, cell := fives.bit_length() - 1)
            return -self._search(after, ply + 1, depth, -beta, -alpha, cell, last)
        own, other = self._codes(position, side)
        kinds, their_kinds = own.translate(KIND), other.translate(KIND)
        if DOUBLE_FOUR in kinds:
            return win_in(ply + 3)
        if (FOUR_THREE in kinds or DOUBLE_THREE in kinds) and 1 not in other.translate(IS_FOUR):
            return win_in(ply + 5)
        is_in_danger = DOUBLE_FOUR in their_kinds
        # The low half of an Adler checksum is the sum of the bytes, and five times quicker.
        guess = TO_MOVE - THREATENED * is_in_danger
        guess += adler32(own.translate(OWN_WORTH)) & 0xFFFF
        guess -= adler32(other.translate(OTHER_WORTH)) & 0xFFFF
        if depth <= 0:
            may_win = guess < beta and (LINKED_FOUR in kinds or FOUR_THREE in kinds)
            if may_win and (plies := self._by_fours(position, side, own, None, _MOST_FOURS)):
                return win_in(ply + plies)
            if not is_in_danger or depth <= -_QUIET_COST:
                return guess

        first = -1
        if known := self._known.get(stones):
            known_depth, low, high, first = known
            if known_depth >= depth and (low >= beta or high <= alpha or low == high):
                return low if low >= beta else high
        plies_left = (depth - 1) // _QUIET_COST + 1
        if not is_in_danger and plies_left <= _FUTILE_PLIES:
            is_calm = FOUR_THREE not in their_kinds and DOUBLE_THREE not in their_kinds
            if is_calm and guess - _FUTILITY * plies_left >= beta > -_WON:
                return guess
        appeal = self._appeal(own, other, self._closeness[last] + self._closeness[before])
        if is_in_danger:
            cells = self._defences(own, other, appeal, with_fours=depth > 0)
        elif not (cells := _inviting(own, other, appeal)):
            return guess
        if first >= 0:
            cells = [first, *(cell for cell in cells if cell != first)]
        width = len(cells) if is_in_danger else _WIDTHS[min(plies_left, len(_WIDTHS)) - 1]

        best, best_cell, search = _WORST, -1, self._search
        for rank, cell in enumerate(cells):
            if rank >= width:  # where all those lose, a four may still be a defence
                if best > -_WON:
                    break
                if own[cell] < FOUR:
                    continue
            if is_in_danger:
                left = reduced = depth - (_QUIET_COST if own[cell] >= FOUR else _DEFENCE_COST)
            elif own[cell] >= OPEN_THREE:
                left = depth - _THREAT_COST
                reduced = left - _REDUCTIONS[min(rank, 7)] // 2
            else:
                left = depth - _QUIET_COST
                reduced = left - _REDUCTIONS[min(rank, 7)]
            after, floor = self._play(position, side, cell), max(alpha, best)
            if rank and left > 0:
                number = -search(after, ply + 1, reduced, -floor - 1, -floor, cell, last)
                if number > floor and (reduced < left or number < beta):
                    number = -search(after, ply + 1, left, -beta, -floor, cell, last)
            else:
                number = -search(after, ply + 1, left, -beta, -floor, cell, last)
            if number > best:
                best, best_cell = number, cell
                if best >= beta:
                    break
        if depth <= 0 and best < -_WON and 1 in own.translate(IS_FOUR):
            return guess - _UNTRIED_FOURS
        if len(self._known) >= _MOST_KNOWN:
            self._known.clear()
        # A position is always as many plies from the root, so distances need no adjusting.
        low, high = best if best > alpha else _WORST, best if best < beta else -_WORST
        self._known[stones] = depth, low, high, best_cell
        return best

    def _by_fours(
        self, position: Position, side: int, own: bytes, near: set[int] | None, most: int
    ) -> int:
        """The plies of a win by one four after another, each `near` the last; else 0."""
        stones, _, their_fives, _ = position
        if their_fives:  # the last block made a four, so the next four has to block that
            cell = their_fives.bit_length() - 1
            cells = [cell] if their_fives == 1 << cell and own[cell] >= FOUR else []
        elif DOUBLE_FOUR in own.translate(KIND):
            return 3
        else:
            cells = [c for c in _marked(own, IS_LINKED_FOUR) if near is None or c in near]
        if not cells or not most or stones in self._fruitless:
            return 0
        for cell in sorted(cells, key=own.__getitem__, reverse=True):
            self._spend()
            after = self._play(position, side, cell)
            if after[FIVES] & after[FIVES] - 1:
                return 3
            if after[FIVES]:
                after = self._play(after, 1 - side, after[FIVES].bit_length() - 1)
                codes, around = self._codes(after, side)[0], self._patterns.near[cell]
                if plies := self._by_fours(after, side, codes, around, most - 1):
                    return plies + 2
        if len(self._fruitless) >= _MOST_KNOWN:
            self._fruitless.clear()
        self._fruitless.add(stones)
        return 0


def _inviting(own: bytes, other: bytes, appeal: bytes) -> list[int]:
    """The cells worth a move in a quiet position, the most appealing first."""
    board = range(len(appeal))
    cells = list(compress(board, appeal.translate(_IS_WORTH_A_LOOK)))
    cells = cells or list(compress(board, map(or_, own, other)))
    cells.sort(key=appeal.__getitem__, reverse=True)
    return cells


def _unfinished(cells: list[int], numbers: dict[int, int]) -> dict[int, int]:
    """The numbers of a depth that was cut short, if the first choice has fallen behind or loses.

    The cells that were not reached keep their order, below the best that was, unless that loses.
    """
    best = max(numbers.values(), default=0)
    if not numbers or (best == numbers[cells[0]] and not is_win(-best)):
        return {}
    top = 0 if is_win(-best) else best
    return {cell: top - rank for rank, cell in enumerate(cells)} | numbers


def _marked(codes: bytes, table: bytes) -> list[int]:
    """The few cells whose code has a 1 in `table`."""
    marks, cells, cell = codes.translate(table), [], -1
    while (cell := marks.find(1, cell + 1)) >= 0:
        cells.append(cell)
    return cells


@lru_cache(maxsize=1)
def _closeness(width: int, height: int) -> list[int]:
    """For a stone on each cell: how much it invites a move on every other, a byte each."""
    by_distance = [0, *CLOSENESS, *[0] * max(width, height)]
    places = [(x, y) for y in range(height) for x in range(width)]
    rows = ([by_distance[max(abs(x - a), abs(y - b))] for x, y in places] for a, b in places)
    return [int.from_bytes(bytes(row), "little") for row in rows]
