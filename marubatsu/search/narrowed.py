"""Proves or refutes a win in a game of lines that only narrows its moves, as Connect Four does.

It assumes nothing about which cells `moves` allows, and so uses no mirror images and forces no
block. What makes it fast holds whichever they are:

- The cells that would complete a line, a side's gaps, are kept as a mask.
- An attacker with no open line left cannot win, nor can one with no gap and one move left.
- Blocks are tried first, and then the moves that make the most gaps and spoil the most lines.
"""

from __future__ import annotations

from marubatsu.budget import Budget
from marubatsu.game import State
from marubatsu.game.placement import PlacementGame, set_bits
from marubatsu.search.proof import ProofTable, Prover, make_room

_MOST_KEPT = 500_000  # sets of marks whose gaps are remembered


class NarrowedProver(Prover):
    """A set of lines has one bit for each of the game's `masks`."""

    enough = 4

    def __init__(self, game: PlacementGame, budget: Budget) -> None:
        self._game, self._moves, self._spend = game, game.moves, budget.spend
        self._size, self._proofs = len(game.cells), ProofTable()
        self._gaps: dict[int, int] = {}  # by a side's marks, whether or not they are still free
        self._rank = {cell: rank for rank, cell in enumerate(game.best_cells_first)}
        self._through = [0] * self._size  # the set of lines through each cell
        for number, mask in enumerate(game.masks):
            for cell in set_bits(mask):
                self._through[cell] |= 1 << number

    def wins(self, state: State, plies: int) -> bool:
        return self._ask(state, plies, attacks=True)

    def loses(self, state: State, plies: int) -> bool:
        return not self._ask(state, plies, attacks=False)

    def _ask(self, state: State, plies: int, *, attacks: bool) -> bool:
        mine, theirs, side, _ = state
        game, defender = self._game, theirs if attacks else mine
        plies = min(plies, self._size - (mine | theirs).bit_count())
        lines = sum(1 << number for number, mask in enumerate(game.masks) if not mask & defender)
        gaps = game.gaps(mine, 0), game.gaps(theirs, 0)
        if (plies % 2 == 1) != attacks:
            plies -= 1  # the attacker has the last move that matters
        return self._decide(mine, theirs, side, *gaps, lines, plies) if plies > 0 else not attacks

    def _decide(
        self,
        mine: int,
        theirs: int,
        side: int,
        my_gaps: int,
        their_gaps: int,
        lines: int,
        plies: int,
    ) -> bool:
        """True if the attacker, to move, wins within `plies`, or the defender, to move, holds.

        The attacker is to move where `plies` is odd. `lines` are those that it can still fill.
        """
        attacks, free = plies & 1 == 1, ~(mine | theirs)
        if not lines or (plies <= 2 and not free & (my_gaps if attacks else their_gaps)):
            return not attacks
        size = self._size
        key = ((mine << size | theirs) << 1 | side) << 1 | attacks
        if (known := self._proofs.recall(key, plies)) is not None:
            return known == attacks
        self._spend()
        ranked, gaps_of, through = [], self._gaps, self._through
        for cell in self._moves((mine, theirs, side, None)):
            bit = 1 << cell
            if my_gaps & bit:
                return True
            if (gaps := gaps_of.get(mine | bit)) is None:
                gaps = self._gaps_after(mine | bit, my_gaps, cell)
            spoilt = 0 if attacks else (lines & through[cell]).bit_count()
            promise = ((gaps & free).bit_count() + spoilt) * size - self._rank[cell]
            ranked.append((their_gaps & bit, promise, cell, gaps))
        if plies == 1:
            ranked.clear()  # only a win at once would have done
        for _, _, cell, gaps in sorted(ranked, reverse=True):
            left = lines if attacks else lines & ~through[cell]
            if not self._decide(
                theirs, mine | 1 << cell, 1 - side, their_gaps, gaps, left, plies - 1
            ):
                self._proofs.note(key, plies, attacks)
                return True
        self._proofs.note(key, plies, not attacks)
        return False

    def _gaps_after(self, marks: int, gaps: int, cell: int) -> int:
        for line in self._game.lines_through[cell]:
            missing = line & ~marks
            if not missing & (missing - 1):
                gaps |= missing
        make_room(self._gaps, _MOST_KEPT)
        self._gaps[marks] = gaps
        return gaps
