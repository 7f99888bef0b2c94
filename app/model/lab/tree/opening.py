"""Finds a position whose whole tree fits on a screen."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random

from marubatsu.analysis.recording import Recording, beneath
from marubatsu.game import Game, State
from marubatsu.strategies.alphabeta import AlphaBeta

_SMALL = 16  # positions: all that follow from three empty cells
_GAMES, _PLIES = 150, 3000  # how long to look


def small_position(game: Game) -> State | None:
    """A late position of a random game, the same every time, that shows pruning well if any does.

    None if the start is small enough, or if no game comes down to so few choices.
    """
    if _size(game, game.start(), _SMALL) <= _SMALL:
        return None
    return max(_endings(game), key=lambda state: _interest(game, state), default=None)


def _endings(game: Game) -> Iterator[State]:
    rng, plies = Random(0), 0
    for _ in range(_GAMES):
        states, small = [game.start()], []
        while not game.outcome(state := states[-1]):
            if (plies := plies + 1) > _PLIES:
                return
            states.append(game.play(state, rng.choice(game.moves(state))))
        for state in states[-2::-1]:
            if (size := _size(game, state, _SMALL)) > _SMALL:
                break
            if size > 4:
                small.append(state)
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
