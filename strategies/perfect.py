"""Best play, from the solver. In the weighted game this is the weighted minimax."""

from __future__ import annotations

from dataclasses import dataclass

from marubatsu import Decision, Score, Strategy, Turn, register
from marubatsu.limits import checked_nodes, checked_seconds
from marubatsu.search.solver import Solver


@register("perfect")
@dataclass(frozen=True)
class Perfect(Strategy):
    """Wins soonest, loses latest and takes the most points; equal moves by chance.

    Where its limits end before a proof, it trusts its deepest finished search, and says so.
    """

    seconds: float | None = 1.0
    nodes: int | None = None

    def __post_init__(self) -> None:
        checked_seconds(self.seconds, 0.001)
        checked_nodes(self.nodes)

    def exec(self, turn: Turn) -> Decision:
        solver = Solver(turn.game, turn.budget(self.seconds, self.nodes))
        analysis = solver.analyse(turn.state, may_guess=True)
        move = turn.dice.choice(analysis.best_moves)
        score = analysis.scores[move]
        if not analysis.is_proven:  # even a proven draw may not be the best there is
            score = Score(score.number, "estimate")
        # A guess at a move that was never followed up may read better than the proven best.
        scores = {
            each: its
            for each, its in analysis.scores.items()
            if its.kind != "estimate" or each == move or not analysis.is_proven
        }
        return Decision(
            move,
            score.describe(analysis.depth),
            nodes=solver.budget.spent,
            scores=scores,
            line=solver.expected_line(turn.state, move, score.value.plies or analysis.depth),
            depth=analysis.depth,
        )
