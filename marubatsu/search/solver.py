"""The solver: it asks a game's own prover where there is one, and else searches by negamax."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import replace
from threading import Event

from marubatsu.errors import require_range
from marubatsu.game import Game, Move, State
from marubatsu.search.analysis import Analysis
from marubatsu.search.budget import Budget, Exhausted
from marubatsu.search.negamax import Negamax
from marubatsu.search.proof import prove_value
from marubatsu.search.survey import Survey
from marubatsu.search.value import Value

OPINION_SECONDS = 1.0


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
            return prove_value(self.game, self._prover, state)
        return self._negamax.value(state)

    def analyse(self, state: State, *, every_move: bool = False) -> Analysis:
        """Prove what the moves of an unfinished position are worth, as far as the budget allows.

        Without `every_move`, it stops as soon as the best moves are known.
        """
        if self._prover:
            return Survey(self.game, self._prover, state, every_move=every_move).prove()
        return self._negamax.analyse(state, every_move=every_move)

    def advise(self, state: State, *, every_move: bool = False) -> Analysis:
        """Like `analyse`, but for a player in a hurry, who takes a book's word and a good guess."""
        if self._prover:
            return Survey(self.game, self._prover, state, every_move=every_move).advise(self.budget)
        return self._negamax.analyse(state, every_move=every_move)

    def expected_line(self, state: State, move: Move, depth: int) -> tuple[Move, ...]:
        """`move`, and the replies that the search found best, as far as it recalls them."""
        if self._prover is None:
            return self._negamax.expected_line(state, move, depth)
        line = [move]
        with suppress(Exhausted):  # a prover recalls no moves, but finds a short win again at once
            for left in range(depth - 1, 0, -1) if depth <= self._prover.enough + 1 else ():
                state = self.game.play(state, line[-1])
                if self.game.outcome(state) or not (
                    self._prover.wins(state, left) or self._prover.loses(state, left)
                ):
                    break
                line.append(self.advise(state).best_moves[0])
        return tuple(line)


def second_opinion(
    game: Game, state: State, cancel: Event | None = None, *, every_move: bool = True
) -> Analysis:
    """The best that can be said in a moment: for hints, review and verdicts."""
    budget = Budget(seconds=OPINION_SECONDS, stop=cancel.is_set if cancel else None)
    return Solver(game, budget).advise(state, every_move=every_move)


def solve(
    game: Game, state: State, *, seconds: float | None = None, nodes: int | None = None
) -> Value:
    """The value of `state` for the side to move; "unknown" if a limit comes before a proof."""
    require_range("seconds", seconds, 0)
    require_range("nodes", nodes, 1)
    budget = Budget(seconds=seconds, nodes=nodes)
    return replace(Solver(game, budget).value(state), nodes=budget.spent)
