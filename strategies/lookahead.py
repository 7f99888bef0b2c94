"""What minimax and alpha-beta share: where to stop, and how to report."""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field
from functools import partial
from typing import ClassVar

from marubatsu import Decision, Game, Move, Score, State, Strategy, Turn
from marubatsu.borrowing import lend
from marubatsu.budget import Exhausted
from marubatsu.errors import require_range
from marubatsu.evaluation import Evaluation
from marubatsu.limits import checked_count
from marubatsu.search.value import exact_score, final_number
from marubatsu.strategies.evaluations import WeightedSum
from marubatsu.text import Text

_WHOLE_GAME = 9  # plies; a game this near its end is never cut short
_COMFORTABLE = 20_000  # leaves, for the depth that is chosen where none is set
_HOPELESS = 2_000_000  # leaves; more would not be searched before the strategy forfeits


@dataclass(frozen=True)
class Lookahead(Strategy):
    """Without a `depth`, searches a small game to its end and a larger one as far as is quick."""

    depth: int | None = None
    slip: float = 0  # the chance of a random move instead
    evaluate: Evaluation | None = field(default=None, kw_only=True)  # else the game's own
    thoroughness: ClassVar[float] = 1  # it visits about all the leaves to this power

    def __post_init__(self) -> None:
        if self.depth is not None:
            checked_count("depth", self.depth, 100)
        require_range("slip", self.slip, 0, 1)

    @abstractmethod
    def search(self, turn: Turn, horizon: Horizon) -> Decision:
        """Choose a move by searching as far as `horizon`. Each subclass has its algorithm."""

    def exec(self, turn: Turn) -> Decision:
        if self.slip and turn.dice.chance(self.slip):
            return Decision(turn.dice.choice(turn.moves), Text("Slips"))
        if not self.evaluate:
            lend("a shipped search")
        depth = self.depth or _comfortable_depth(turn.game, turn.state)
        horizon = Horizon(turn, depth, self.evaluate)
        try:
            return self.search(turn, horizon)
        except Exhausted:
            return Decision(
                turn.moves[0], Text("Stopped before it had an answer"), nodes=horizon.nodes
            )

    def sees_the_end(self, game: Game) -> bool:
        """Whether it searches every line of `game` to its end, from the first move on."""
        left = game.plies_left(start := game.start())
        return left is not None and (self.depth or _comfortable_depth(game, start)) >= left

    def cannot_play(self, game: Game) -> str | None:
        leaves = _leaves(game, game.start(), self.depth or 1) ** self.thoroughness
        if leaves > _scaled(_HOPELESS, game):
            return f"depth {self.depth} would take too long here; set a smaller depth"
        guess = self.evaluate and self.evaluate.function
        return guess.cannot_play(game) if isinstance(guess, WeightedSum) else None


class Horizon:
    """Values the positions where a search stops, and counts all that it visits."""

    def __init__(self, turn: Turn, depth: int, evaluate: Evaluation | None = None) -> None:
        self._game, self._side, self._depth = turn.game, turn.side, depth
        self._evaluate = partial(evaluate, turn.game) if evaluate else turn.game.evaluate
        self._budget = turn.budget()
        self._has_guessed = False

    @property
    def nodes(self) -> int:
        """Positions visited, the first included."""
        return self._budget.spent + 1

    def worth(self, state: State, ply: int) -> float | None:
        """For the searching side, if the game or the search ends here; else None."""
        self._budget.spend()
        if outcome := self._game.outcome(state):
            return final_number(self._game, state, outcome, ply, self._side)
        if ply < self._depth:
            return None
        number, self._has_guessed = self._evaluate(state), True
        return number if self._game.to_move(state) == self._side else -number

    def decide(self, values: Mapping[Move, float], bounds: Collection[Move] = ()) -> Decision:
        """The first of the best moves."""

        def score(move: Move, number: float) -> Score:
            if self._has_guessed and Score(number).plies is None:
                return Score(number, "estimate")
            return (
                Score(number, "bound") if move in bounds else exact_score(self._game, int(number))
            )

        scores = {move: score(move, number) for move, number in values.items()}
        move = max(values, key=values.__getitem__)
        reason = scores[move].describe(self._depth)
        return Decision(move, reason, nodes=self.nodes, scores=scores, depth=self._depth)


def _leaves(game: Game, state: State, depth: int) -> int:
    """Roughly how many positions lie so deep."""
    branches, left, leaves = len(game.moves(state)), game.plies_left(state), 1
    for ply in range(min(depth, left or depth)):
        leaves *= max(min(branches, left - ply) if left else branches, 2)
    return leaves


def _scaled(leaves: int, game: Game) -> int:
    """A number of leaves, adjusted for how much slower a large board is to evaluate."""
    return leaves * 25 // max(len(game.cells), 25)


def _comfortable_depth(game: Game, state: State) -> int:
    left = game.plies_left(state)
    if left is not None and left <= _WHOLE_GAME:
        return left
    limit = _scaled(_COMFORTABLE, game)
    return max([1] + [depth for depth in range(1, 15) if _leaves(game, state, depth) <= limit])
