"""Guesses at a race to a line with gravity: an alpha-beta that follows forced moves for free.

It never plays beneath the other side's gap, and looks less deeply at all but the first of
its moves. So its numbers are estimates.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence

from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Move, State
from marubatsu.game.placement import set_bits
from marubatsu.games.variant import book
from marubatsu.games.variant.engine import Engine
from marubatsu.games.variant.placing import Falling
from marubatsu.games.variant.space import Space
from marubatsu.games.variant.threats import Side, Threats
from marubatsu.search.narrowed import NarrowedProver
from marubatsu.search.proof import make_room
from marubatsu.search.value import is_win, win_in

_LIKELY_WIN = 10**9  # and one more for each cell that is still free then
_ENDLESS = 2 * _LIKELY_WIN
_MOST_KNOWN = 200_000  # positions
_SKIPPED = 2  # plies, by which a move that makes no threat is first searched less deeply
_BOOK_STEP = 150  # by which a move's number falls for each result that it gives away
_DROP_FOUR = Space((1, book.HEIGHT, book.WIDTH))


class FallingProver(NarrowedProver):
    """It proves as any game of lines can, and guesses by `FallingSearch` and the opening book."""

    guesses_first = True

    def __init__(self, race: Engine, falling: Falling, threats: Threats, budget: Budget) -> None:
        super().__init__(race, budget)
        self._race, self._falling, self._threats, self._budget = race, falling, threats, budget

    def promise(self, state: State) -> Mapping[Move, int]:
        order = [*self._race.candidates(state), *self._race.moves(state)]
        return {cell: -order.index(cell) for cell in order}

    def estimates(self, state: State) -> Iterator[tuple[int, Mapping[Move, int]]]:
        race, cells = self._race, self._race.candidates(state)
        if len(cells) == 1:  # it is forced, or wins at once
            return
        rated = self._by_the_book(state, cells)
        best = [cell for cell in cells if rated[cell] == max(rated.values())]
        search = FallingSearch(race, self._falling, self._threats, self._budget)
        for depth, numbers in search.deepen(state, best):
            if len(best) < len(cells):
                floor = min([0, *(each for each in numbers.values() if not is_win(-each))])
                steps = {cell: rated[best[0]] - rated[cell] for cell in cells if cell not in best}
                numbers |= {cell: floor - _BOOK_STEP * step for cell, step in steps.items()}
            yield depth, numbers

    def _by_the_book(self, state: State, cells: Sequence[int]) -> dict[int, int]:
        """Each cell's result. Outside the book they are all alike."""
        mine, theirs, side, _ = state
        discs = (mine | theirs).bit_count()
        is_drop_four = (self._race.space, self._race.line) == (_DROP_FOUR, book.LINE)
        could_be_played = (mine.bit_count(), side) == divmod(discs, 2)
        if not (is_drop_four and could_be_played and discs < book.MOST_DISCS):
            return dict.fromkeys(cells, 0)

        def result(cell: int) -> int:
            sides = dict.fromkeys(set_bits(mine | 1 << cell), side)
            sides |= dict.fromkeys(set_bits(theirs), 1 - side)
            upwards, columns = sorted(sides, reverse=True), range(book.WIDTH)
            return book.result(
                [[sides[at] for at in upwards if at % book.WIDTH == x] for x in columns]
            )

        return {cell: result(cell) for cell in cells}


class FallingSearch:
    """Numbers are for the side to move, which has no win at once."""

    def __init__(self, engine: Engine, falling: Falling, threats: Threats, budget: Budget) -> None:
        self._open, self._fall, self._cells = falling.open, falling.fall, engine.space.cells
        self._after, self._worth, self._side = threats.after, threats.worth, threats.side
        self._through, self._spend = engine.geometry.through, budget.spend
        self._sides: dict[int, Side] = {}
        # By the marks: the depth searched, the least and the most that it is worth, the best cell.
        self._known: dict[tuple[int, int], tuple[int, int, int, int]] = {}

    def deepen(self, state: State, cells: Sequence[int]) -> Iterator[tuple[int, dict[int, int]]]:
        """Each depth, and its numbers for these cells. All but the best are at most so good."""
        own, other, is_first = self._side(state[0]), self._side(state[1]), not state[2]
        left = (self._cells ^ state[0] ^ state[1]).bit_count()
        for depth in range(1, left + 1):
            numbers, best = dict[int, int](), -_ENDLESS
            try:
                for cell in cells:
                    after = (other, self._after(own, cell), not is_first, depth - 1)
                    number = -self._search(*after, -best - 1, -best) if numbers else _ENDLESS
                    if number > best:
                        number = -self._search(*after, -_ENDLESS, -best)
                    if number <= best:  # only a bound, which must not pass for a win or for a tie
                        number = min(number, _LIKELY_WIN) - 1 if number > -_LIKELY_WIN else number
                    numbers[cell], best = number, max(best, number)
            except Exhausted:
                if numbers and best > numbers[cells[0]]:  # the first choice has been overtaken
                    yield depth, _on_the_common_scale(numbers, left)
                raise
            yield depth, _on_the_common_scale(numbers, left)
            if len(cells) == 1 or abs(best) >= _LIKELY_WIN:
                return
            cells = sorted(cells, key=numbers.__getitem__, reverse=True)

    def _search(
        self, own: Side, other: Side, is_first: bool, depth: int, alpha: int, beta: int
    ) -> int:
        self._spend()
        taken = own[0] | other[0]
        playable, threats = self._open(taken), other[1] & ~taken
        if not playable:
            return 0
        if urgent := playable & threats:
            playable = 0 if urgent & (urgent - 1) else urgent
        if not (safe := playable & ~(threats << self._fall)):
            return -_LIKELY_WIN - (self._cells ^ taken).bit_count()
        if not safe & (safe - 1):
            after = self._after(own, safe.bit_length() - 1)
            return -self._search(other, after, not is_first, depth, -beta, -alpha)
        if depth <= 0:
            return self._worth(own, other) if is_first else -self._worth(other, own)

        key, first = (own[0], other[0]), -1
        if known := self._known.get(key):
            known_depth, low, high, first = known
            if known_depth >= depth and (low >= beta or high <= alpha or low == high):
                return low if low >= beta else high
        best, best_cell, search = -_ENDLESS, -1, self._search
        for rank, (cell, after) in enumerate(self._in_order(own, other, safe, first)):
            floor = best if best > alpha else alpha
            number = _ENDLESS
            if rank:  # first only whether it is any better
                is_quiet = depth > 2 and after[1] == own[1]
                left = depth - 1 - _SKIPPED * is_quiet
                number = -search(other, after, not is_first, left, -floor - 1, -floor)
            if number > floor and (not rank or is_quiet or number < beta):
                number = -search(other, after, not is_first, depth - 1, -beta, -floor)
            if number > best:
                best, best_cell = number, cell
                if best >= beta:
                    break
        make_room(self._known, _MOST_KNOWN)
        low, high = best if best > alpha else -_ENDLESS, best if best < beta else _ENDLESS
        self._known[key] = depth, low, high, best_cell
        return best

    def _in_order(
        self, own: Side, other: Side, cells: int, first: int
    ) -> Iterator[tuple[int, Side]]:
        """The best of an earlier search, then by the gaps and the open lines that they touch."""
        if first >= 0:
            yield first, self._after(own, first)
            cells ^= 1 << first
        ranked, free = [], ~(own[0] | other[0])
        mine, theirs = own[2] & ~other[2], other[3] & ~own[2]
        for cell in set_bits(cells):
            if (after := self._sides.get(own[0] | 1 << cell)) is None:
                make_room(self._sides, _MOST_KNOWN)
                after = self._sides[own[0] | 1 << cell] = self._after(own, cell)
            lines = self._through[cell]
            promise = 4 * (after[1] & free).bit_count() + (lines & ~other[2]).bit_count()
            promise += (lines & mine).bit_count() + 2 * (lines & theirs).bit_count()
            ranked.append((promise, cell, after))
        for _, cell, after in sorted(ranked, reverse=True):
            yield cell, after


def _on_the_common_scale(numbers: dict[int, int], left: int) -> dict[int, int]:
    """The search counts an ending by the cells that are free two plies before it."""

    def converted(number: int) -> int:
        if abs(number) < _LIKELY_WIN:
            return number
        ending = win_in(left - (abs(number) - _LIKELY_WIN) + 2)
        return ending if number > 0 else -ending

    return {cell: converted(n) for cell, n in numbers.items() if n != _LIKELY_WIN - 1}
