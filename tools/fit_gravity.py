"""Fits the weights of the evaluation for boards with gravity, to values from the solver bitbully.

Run it with `uv run --group peers python -m tools.fit_gravity`, and copy the result to `WEIGHTS` in
marubatsu/games/variant/threats.py.
"""

from collections.abc import Iterator
from math import exp
from random import Random

from bitbully import BitBully, Board

import marubatsu
from marubatsu.games.variant import Variant
from marubatsu.games.variant.races import FallingRace
from marubatsu.games.variant.threats import WEIGHTS

_GAMES, _ROUNDS = 6000, 60


def examples(engine: FallingRace) -> Iterator[tuple[tuple[int, ...], float]]:
    """The features of quiet positions from loose games, and the first side's points in each."""
    rng, solver = Random(0), BitBully()
    for _ in range(_GAMES):
        state, board = engine.start(), Board()
        for ply in range(rng.randrange(12, 32)):
            if engine.winning_moves(state) or not (moves := engine.candidates(state)):
                break
            move = rng.choice(moves[: rng.choice((2, 7))])
            state, _ = engine.play(state, move), board.play(move % engine.width)
            if ply >= 11 and len(engine.candidates(state)) > 1:
                score = solver.mtdf(board) * (-1 if state[2] else 1)
                first, second = (state[1], state[0]) if state[2] else state[:2]
                features = engine.threats.features(*map(engine.threats.side, (first, second)))
                yield features, 0.5 + ((score > 0) - (score < 0)) / 2


def main() -> None:
    """Logistic regression, by stochastic gradient descent."""
    game = marubatsu.load().game("drop")
    assert isinstance(game, Variant)
    assert isinstance(game.engine, FallingRace)
    data, weights = list(examples(game.engine)), [0.0] * len(WEIGHTS)
    for lap in range(_ROUNDS):
        for features, points in data:
            total = sum(weight * each for weight, each in zip(weights, features, strict=False))
            error = (points - 1 / (1 + exp(-total))) * 0.005 / (1 + lap)
            for at, each in enumerate(features):
                weights[at] += error * each
    print(len(data), "positions:", tuple(round(100 * weight) for weight in weights))


if __name__ == "__main__":
    main()
