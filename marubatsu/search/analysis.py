"""What a search found out about the moves of one position."""

from __future__ import annotations

from dataclasses import dataclass, replace
from itertools import pairwise

from marubatsu.game import Game, Move
from marubatsu.search.value import DECISIVE, UNKNOWN, Score, Value, a_ply_earlier, exact_score


@dataclass(frozen=True)
class Analysis:
    """The moves of one position, as the deepest finished search scored them."""

    scores: dict[Move, Score]
    depth: int
    value: Value = UNKNOWN  # of the position itself
    guesses: tuple[int, ...] = ()  # the best number at each depth, where the search had to guess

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

    @property
    def noise(self) -> int:
        """How far its guess moved over the last depths. A smaller difference means nothing."""
        guesses = [guess for guess in self.guesses if abs(guess) < DECISIVE][-3:]
        return max((abs(later - earlier) for earlier, later in pairwise(guesses)), default=0)

    def with_hindsight(self, game: Game, move: Move, after: Analysis) -> Analysis:
        """With what the analysis of the position `after` a move, a ply deeper, adds about it."""
        score, number = self.scores[move], a_ply_earlier(int(after.best.number))
        if score.kind == "exact":
            return self
        if after.is_proven and after.best.kind == "exact":
            score = exact_score(game, number)
        elif after.best.outlook == "win":
            score = Score(number)
        elif self.guesses and after.guesses and score.outlook == "unknown":
            score = Score(max(score.number, number))  # of two guesses, the kinder
        return replace(self, scores={**self.scores, move: score})
