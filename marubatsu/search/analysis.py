"""What a search found out about the moves of one position."""

from __future__ import annotations

from dataclasses import dataclass

from marubatsu.game import Move
from marubatsu.search.value import UNKNOWN, Score, Value


@dataclass(frozen=True)
class Analysis:
    """The moves of one position, as the deepest finished search scored them."""

    scores: dict[Move, Score]
    depth: int
    value: Value = UNKNOWN  # of the position itself

    @property
    def best_moves(self) -> list[Move]:
        """The moves that share the highest score."""
        top = max(score.number for score in self.scores.values())
        return [move for move, score in self.scores.items() if score.number == top]

    @property
    def best(self) -> Score:
        """The score of the position itself."""
        return self.scores[self.best_moves[0]]

    @property
    def is_proven(self) -> bool:
        """Whether the position's value is known."""
        return self.value != UNKNOWN
