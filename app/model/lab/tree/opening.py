"""Finds a position whose whole tree fits on a screen."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from marubatsu.analysis.positions import Reached
from marubatsu.analysis.recording import Recording, beneath
from marubatsu.game import Game, State
from marubatsu.strategies.alphabeta import AlphaBeta

_SMALL = 16  # positions: all that follow from three empty cells
_GAMES, _PLIES = 150, 3000  # how long to look


def small_position(game: Game) -> tuple[str, ...]:
    """The moves of a random game, the same every time, to a late position that shows pruning well.

    There are none if the start is small enough, or if no game comes down to so few choices.
    """
    if _size(game, game.start(), _SMALL) <= _SMALL:
        return ()
    return max(_endings(game), key=lambda end: _interest(game, end[0]), default=(None, ()))[1]


def _endings(game: Game) -> Iterator[Reached]:
    rng, plies = Random(0), 0
    for _ in range(_GAMES):
        states, small, way = [game.start()], [], list[str]()
        while not game.outcome(state := states[-1]):
            if (plies := plies + 1) > _PLIES:
                return
            states.append(game.play(state, move := rng.choice(game.moves(state))))
            way.append(game.format_move(move))
        for at, state in reversed(list(enumerate(states[:-1]))):
            if (size := _size(game, state, _SMALL)) > _SMALL:
                break
            if size > 4:
                small.append((state, tuple(way[:at])))
        yield from small[-1:]


def _size(game: Game, state: State, most: int) -> int:
    """How many positions its whole tree has; anything over `most` means too many."""
    size = 1
    for move in game.moves(state):
        if size > most:
            break
        size += _size(game, game.play(state, move), most - size)
    return size


def _interest(game: Game, state: State) -> tuple[int, ...]:
    plain = Recording(AlphaBeta(_SMALL), game, state)
    values = {step.value for step in plain.steps if step.kind == "leave"}
    return (
        plain.trace.cuts > 0,
        plain.with_ordering().root.size < plain.root.size,
        plain.best(plain.root, plain.last) == 0,
        len(values),
        len(list(beneath(plain.root))),
    )
