"""A game of the class against a learner, and what the learner makes of it."""

from __future__ import annotations

from collections.abc import Mapping
from copy import copy
from typing import NamedTuple

from marubatsu.app.model.lab.context import LabContext
from marubatsu.game import Move, State
from marubatsu.learner import Training
from marubatsu.match import Match


class Change(NamedTuple):
    """One of the learner's moves, with the numbers of its position before and after the game."""

    state: State
    move: Move
    before: Mapping[Move, float]
    after: Mapping[Move, float]


class TeachingGame:
    """The game has a board of its own, so that the lab's position is kept."""

    def __init__(self, context: LabContext, side: int) -> None:
        self.board, self.side = copy(context), side  # the learner's
        self.board.position = self.match = Match(context.game)
        self.changes: list[Change] | None = None  # known once it has learnt from the game
        self.shown = 0  # which of them

    @property
    def is_learners_turn(self) -> bool:
        """Whether the class has to wait for its move."""
        return not self.match.outcome and self.match.to_move == self.side

    def play(self, move: Move) -> None:
        """Make the learner's move."""
        self.match.play(self.match.game.format_move(move))

    def taught(self, before: Training) -> tuple[Training, list[Change]]:
        """The training with this finished game counted, and what that has changed."""
        after, outcome = before.copy(), self.match.outcome
        steps = [(ply.stages[0], ply.decision.move) for ply in self.match.history]
        # One that trains against itself learns from both sides' moves, so it does here too.
        sides = (self.side,) if before.learner.against else (1 - self.side, self.side)
        after.learn_from(steps, outcome.winner if outcome else None, sides)
        return after, [
            Change(state, move, before.numbers(state), after.numbers(state))
            for state, move in steps
            if before.game.to_move(state) == self.side
        ]
