"""Finds the simplest positions in which strategies choose moves of different results."""

from __future__ import annotations

from collections.abc import Sequence
from threading import Event
from time import monotonic

from marubatsu.analysis.agreement import SAMPLE, SAMPLE_NODES, SECONDS
from marubatsu.analysis.positions import every_position, random_positions
from marubatsu.budget import Budget
from marubatsu.game import Game
from marubatsu.jobs import Job
from marubatsu.match import Match
from marubatsu.search.solver import Solver
from marubatsu.strategy import Strategy


class Disagreements:
    """A walk through a game's positions, fewest moves first, that goes on where it stopped."""

    def __init__(self, game: Game, strategies: Sequence[Strategy], seed: int) -> None:
        """Each strategy answers as it would in a match with this `seed`."""
        self._game, self._strategies, self._seed = game, strategies, seed
        self._ways: list[tuple[str, ...]] = []
        self.looked_at, self.is_complete = 0, False  # whether the positions are all that there are

    @property
    def is_at_end(self) -> bool:
        return 0 < len(self._ways) <= self.looked_at

    def find_next(self, cancel: Event) -> Job[str | None]:
        """The moves to the next one. None at the end, or after `SECONDS`."""
        game, end = self._game, monotonic() + SECONDS
        if not self._ways:
            every = every_position(game)
            ways = (way for _, way in every or random_positions(game, SAMPLE))
            self._ways, self.is_complete = sorted(ways, key=len), every is not None
        solver = Solver(game, Budget(stop=cancel.is_set))
        while not (self.is_at_end or cancel.is_set() or monotonic() > end):
            if not self.is_complete:
                solver = Solver(game, Budget(nodes=SAMPLE_NODES, stop=cancel.is_set))
            moves = " ".join(self._ways[self.looked_at])
            differ = yield from self._differ_after(moves, solver, cancel)
            self.looked_at += not cancel.is_set()
            if differ:
                return moves
        return None

    def _differ_after(self, moves: str, solver: Solver, cancel: Event) -> Job[bool]:
        yield
        scores = solver.analyse(self._game.position(moves), "all").scores
        results = {move: score.value.result for move, score in scores.items()}
        chosen = set()
        for strategy in self._strategies if len({*results.values()} - {"unknown"}) > 1 else ():
            match = Match(self._game, strategy, strategy, tricks=True, seed=self._seed)
            match.replay(moves)
            decision = match.thinking(cancel)().decision
            chosen.add("unknown" if decision.tricks else results.get(decision.move, "unknown"))
            yield
        return len(chosen - {"unknown"}) > 1
