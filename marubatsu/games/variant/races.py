"""The engines for a plain race to a line, on any board. They can prove far more than the others."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from marubatsu.budget import Budget
from marubatsu.game import State
from marubatsu.game.placement import set_bits
from marubatsu.game.search_hints import Prover
from marubatsu.games.mnk.prover import RowProver
from marubatsu.games.variant.engine import Engine
from marubatsu.games.variant.placing import Falling
from marubatsu.search.narrowed import NarrowedProver

# What `FallingRace.features` are worth. tools/fit_gravity.py fits them.
WEIGHTS = (6, 82, -2, 81, 60, 83, 27)


class Race(Engine):
    """Any free cell can be played."""

    def prover(self, budget: Budget) -> Prover:
        return RowProver(self.geometry, budget)


class FallingRace(Engine):
    """A gap above an empty cell is a threat for later, and its height says whom it will serve."""

    def endgame_prover(self, budget: Budget) -> Prover:
        return NarrowedProver(self, budget)

    def winning_moves(self, state: State) -> Sequence[int]:
        wins = state[3] is None and self.gaps_of(state[0]) & self._open(state[0] | state[1])
        return set_bits(wins) if wins else ()

    def candidates(self, state: State) -> Sequence[int]:
        """Without the moves that let the other side win at once, unless all do."""
        mine, theirs, _, _ = state
        playable, threats = self._open(mine | theirs), self.gaps_of(theirs)
        if urgent := self.gaps_of(mine) & playable or threats & playable:
            return (urgent.bit_length() - 1,)
        free, ranks = ~(mine | theirs), self._ranks
        safe = set_bits(playable & ~(threats << self._fall)) or set_bits(playable)[:1]
        return sorted(
            safe,
            key=lambda cell: ranks[cell] - 99 * (self.gaps_of(mine | 1 << cell) & free).bit_count(),
        )

    def evaluate(self, state: State) -> int:
        first, second = (state[1], state[0]) if state[2] else state[:2]
        total: int = sum(map(int.__mul__, WEIGHTS, self.features(first, second)))
        return -total if state[2] else total

    def features(self, first: int, second: int) -> tuple[int, ...]:
        """For the first side: the lines through the marks, and each kind of threat.

        When the board fills up, the first side gets the cells at odd heights. A threat counts less
        above one of the other side's.
        """
        free, fall, odd = self.space.cells ^ first ^ second, self._fall, self._at_odd_heights
        own, other = self.gaps_of(first) & free, self.gaps_of(second) & free
        lines = 0
        for weight, cells in self._lines_in_binary:
            lines += weight * ((first & cells).bit_count() - (second & cells).bit_count())
        if not own | other:
            return (lines,)
        own, other = own & ~(other >> fall), other & ~(own >> fall)
        return (
            lines,
            (own & odd).bit_count(),
            (own & ~odd).bit_count(),
            -(other & ~odd).bit_count(),
            -(other & odd).bit_count(),
            (own & own >> fall).bit_count() - (other & other >> fall).bit_count(),
            bool(own & odd & ~other) - bool(other & ~odd and not own & odd),
        )

    @cached_property
    def _fall(self) -> int:
        assert isinstance(self.placing, Falling)
        return self.placing.fall

    @cached_property
    def _at_odd_heights(self) -> int:
        odd = taken = 0
        while row := self._open(taken):
            odd, taken = odd | row, taken | row
            taken |= self._open(taken)
        return odd

    @cached_property
    def _lines_in_binary(self) -> list[tuple[int, int]]:
        """Each power of two, with the cells whose number of lines has it."""
        counts = list(map(len, self.lines_through))
        powers = (1 << n for n in range(max(counts).bit_length()))
        return [(p, sum(1 << cell for cell, n in enumerate(counts) if n & p)) for p in powers]
