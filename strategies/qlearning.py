"""Q-learning: each move's value creeps towards the value of the best move that can follow it."""

from __future__ import annotations

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from random import Random

from marubatsu import Game, Learner, Move, State, register
from marubatsu.errors import require_range
from marubatsu.learner import MoveMade, Table


@register("qlearning")
@dataclass(frozen=True)
class QLearning(Learner):
    """Values the position that a move leads to. Mirror images share one value."""

    games: int = 5000
    exploration: float = 0.3  # the chance of a random move in training
    rate: float = 0.5  # how far a value moves towards its target
    discount: float = 0.9  # how much a reward counts for each move that it lies ahead

    def __post_init__(self) -> None:
        super().__post_init__()
        for name in ("exploration", "rate", "discount"):
            require_range(name, getattr(self, name), 0, 1)

    def numbers(self, table: Table, game: Game, state: State) -> Mapping[Move, float]:
        return {move: table.get(_entry(game, state, move), 0.0) for move in game.moves(state)}

    def practise(self, numbers: Mapping[Move, float], rng: Random) -> Move:
        if rng.random() < self.exploration:
            return rng.choice(list(numbers))
        top = max(numbers.values())
        return rng.choice([move for move in numbers if numbers[move] == top])

    def learn(self, table: Table, game: Game, steps: Sequence[MoveMade], reward: int) -> None:
        next_turn = None
        for state, move in reversed(steps):
            # It learns no values for another strategy's moves, so it looks past their reply.
            after, next_turn = next_turn if self.against else game.play(state, move), state
            if after is None or game.outcome(after):
                target: float = reward
            else:  # what is best for the opponent is worst for us
                best = self.discount * max(self.numbers(table, game, after).values())
                target = best if game.to_move(after) == game.to_move(state) else -best
            value = table.get(entry := _entry(game, state, move), 0)
            table[entry] = value + self.rate * (target - value)


def _entry(game: Game, state: State, move: Move) -> Hashable:
    return game.to_move(state), game.key(game.play(state, move))
