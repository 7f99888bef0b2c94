"""Finds final positions by legal play, to illustrate the rules of a game that narrows its moves."""

from __future__ import annotations

from random import Random

from marubatsu.game import Game, State

_GAMES = 30
_PLIES = 20_000  # in all, to find a full board, which is rare


def with_a_line(game: Game) -> State | None:
    """Of some random games that end in a line, the one with the fewest marks."""
    ends = (_end(game, Random(seed), delays=False) for seed in range(_GAMES))
    lined = filter(game.completed_lines, ends)
    return min(lined, key=lambda state: len(game.marks(state)), default=None)


def without_a_line(game: Game) -> State | None:
    """A full board with no line, if one turns up in games where both sides avoid the end."""
    ends = (_end(game, Random(seed), delays=True) for seed in range(_PLIES // len(game.cells)))
    full = (state for state in ends if len(game.marks(state)) == len(game.cells))
    return next((state for state in full if not game.completed_lines(state)), None)


def _end(game: Game, rng: Random, *, delays: bool) -> State:
    state = game.start()
    while moves := game.moves(state):
        for move in rng.sample(list(moves), len(moves)):
            after = game.play(state, move)
            if not (delays and game.outcome(after)):
                break
        state = after
    return state
