"""The solver: it asks a game's own prover where there is one, and else searches by negamax."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.errors import require_range
from marubatsu.game import Game, Move, State
from marubatsu.search.analysis import Analysis
from marubatsu.search.budget import Budget
from marubatsu.search.negamax import Negamax
from marubatsu.search.proof import prove_moves, prove_value
from marubatsu.search.value import Value


class Solver:
    """Searches one game within one budget, and remembers what it learns between calls."""

    def __init__(self, game: Game, budget: Budget | None = None) -> None:
        self.game = game
        self.budget = budget or Budget()
        self._negamax = Negamax(game, self.budget)
        self._prover = game.prover(self.budget)

    def value(self, state: State) -> Value:
        """The value for the side to move; "unknown" if the budget ends before a proof."""
        if self._prover and not self.game.outcome(state):
            return prove_value(self._prover, state)
        return self._negamax.value(state)

    def analyse(self, state: State, *, every_move: bool = False) -> Analysis:
        """Score the moves of an unfinished position, as deeply as the budget allows.

        Without `every_move`, it stops as soon as the best moves are known.
        """
        if self._prover:
            return prove_moves(self.game, self._prover, state, every_move=every_move)
        return self._negamax.analyse(state, every_move=every_move)

    def expected_line(self, state: State, move: Move, depth: int) -> tuple[Move, ...]:
        """`move`, and the replies that the search found best, as far as it recalls them."""
        return self._negamax.expected_line(state, move, depth)


def solve(
    game: Game, state: State, *, seconds: float | None = None, nodes: int | None = None
) -> Value:
    """The value of `state` for the side to move; "unknown" if a limit comes before a proof."""
    require_range("seconds", seconds, 0)
    require_range("nodes", nodes, 1)
    budget = Budget(seconds=seconds, nodes=nodes)
    return replace(Solver(game, budget).value(state), nodes=budget.spent)
