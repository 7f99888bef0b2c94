"""The engines for a plain race to a line, on any board. They can prove far more than the others."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property

from marubatsu.budget import Budget
from marubatsu.game import Move, State
from marubatsu.game.placement import set_bits
from marubatsu.game.search_hints import Prover
from marubatsu.games.mnk.prover import RowProver
from marubatsu.games.variant import book
from marubatsu.games.variant.engine import Engine
from marubatsu.games.variant.falling_search import FallingSearch
from marubatsu.games.variant.placing import Falling
from marubatsu.games.variant.space import Space
from marubatsu.games.variant.threats import Threats
from marubatsu.search.narrowed import NarrowedProver

_DROP_FOUR = Space((1, book.HEIGHT, book.WIDTH))


class Race(Engine):
    """Any free cell can be played."""

    def prover(self, budget: Budget) -> Prover:
        return RowProver(self.geometry, budget)


class FallingRace(Engine):
    """Marks fall, so a cell can be played only once the one beneath it is taken."""

    placing: Falling

    def prover(self, budget: Budget) -> Prover:
        return _FallingProver(self, budget)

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


class _FallingProver(NarrowedProver):
    within_reach = 0  # a guess is quick, and is as good as a proof near the end

    def __init__(self, race: FallingRace, budget: Budget) -> None:
        super().__init__(race, budget)
        self._race, self._budget = race, budget

    def promise(self, state: State) -> Mapping[Move, int]:
        order = [*self._race.candidates(state), *self._race.moves(state)]
        return {cell: -order.index(cell) for cell in order}

    def estimates(self, state: State) -> Iterator[tuple[int, Mapping[Move, int]]]:
        race, cells = self._race, self._race.candidates(state)
        if len(cells) == 1:  # it is forced, or wins at once
            return iter(())
        if (race.space, race.line) == (_DROP_FOUR, book.LINE):
            cells = self._best_by_the_book(state, cells)
        return FallingSearch(race, race.placing, race.threats, self._budget).deepen(state, cells)

    def _best_by_the_book(self, state: State, cells: Sequence[int]) -> Sequence[int]:
        mine, theirs, side, _ = state
        discs = (mine | theirs).bit_count()
        if discs >= book.MOST_DISCS or (mine.bit_count(), side) != divmod(discs, 2):
            return cells

        def result(cell: int) -> int:
            sides = dict.fromkeys(set_bits(mine | 1 << cell), side)
            sides |= dict.fromkeys(set_bits(theirs), 1 - side)
            upwards, columns = sorted(sides, reverse=True), range(book.WIDTH)
            return book.result(
                [[sides[at] for at in upwards if at % book.WIDTH == x] for x in columns]
            )

        results = {cell: result(cell) for cell in cells}
        return [cell for cell in cells if results[cell] == max(results.values())]
