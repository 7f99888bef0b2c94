"""The engines for a plain race to a line, on any board. They can prove far more than the others."""

from __future__ import annotations

from collections.abc import Sequence
from functools import cached_property

from marubatsu.budget import Budget
from marubatsu.game import State
from marubatsu.game.placement import set_bits
from marubatsu.game.search_hints import Prover
from marubatsu.games.variant.engine import Engine
from marubatsu.games.variant.placing import Falling
from marubatsu.games.variant.threats import Threats


class Race(Engine):
    """Any free cell can be played."""

    def prover(self, budget: Budget) -> Prover:
        from marubatsu.games.mnk.prover import RowProver  # a start needs no search

        return RowProver(self.geometry, budget)


class FallingRace(Engine):
    """Marks fall, so a cell can be played only once the one beneath it is taken."""

    placing: Falling

    def prover(self, budget: Budget) -> Prover:
        from marubatsu.games.variant.falling_search import FallingProver

        return FallingProver(self, self.placing, self.threats, budget)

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
        safe = set_bits(playable & ~(threats << self.placing.fall)) or set_bits(playable)[:1]
        return sorted(
            safe,
            key=lambda cell: ranks[cell] - 99 * (self.gaps_of(mine | 1 << cell) & free).bit_count(),
        )

    def evaluate(self, state: State) -> int:
        own, other = self.threats.side(state[0]), self.threats.side(state[1])
        return -self.threats.worth(other, own) if state[2] else self.threats.worth(own, other)

    @cached_property
    def threats(self) -> Threats:
        return Threats(self, self.placing)
