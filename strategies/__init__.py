"""The built-in kinds of strategy, one to a file. Importing this package registers them."""

from marubatsu.strategies import (
    alphabeta,
    amateur,
    casual,
    chapter,
    cheater,
    evaluations,
    mcts,
    menace,
    minimax,
    mix,
    perfect,
    qlearning,
    resourceful,
    rules,
    showman,
)

__all__ = [
    "alphabeta",
    "amateur",
    "casual",
    "chapter",
    "cheater",
    "evaluations",
    "mcts",
    "menace",
    "minimax",
    "mix",
    "perfect",
    "qlearning",
    "resourceful",
    "rules",
    "showman",
]
