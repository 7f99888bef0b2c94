"""The positions in which to question a strategy, each with the moves that lead to it."""

from __future__ import annotations

from collections.abc import Iterator
from random import Random
from typing import TypeAlias

from marubatsu.game import Game, Move, State
from marubatsu.search.result import SearchResult

Reached: TypeAlias = tuple[State, tuple[str, ...]]

MOST_STATES = 6000  # a game with more is sampled
_LONGEST_GAME = 500  # plies
_RANKS = {"loss": 0, "draw": 1, "unknown": 1, "win": 2}


def every_position(game: Game) -> list[Reached] | None:
    """All the unfinished ones, those with the fewest moves first. None if there are too many."""
    ways: dict[State, tuple[str, ...]] = {game.start(): ()}
    for state in (states := [game.start()]):
        for move in game.moves(state):
            if (after := game.play(state, move)) not in ways:
                ways[after] = (*ways[state], game.format_move(move))
                states.append(after)
        if len(states) > MOST_STATES:
            return None
    return [(state, way) for state, way in ways.items() if game.moves(state)]


def random_positions(game: Game, games: int) -> Iterator[Reached]:
    """One from the second half of each of so many seeded games, where the solver sees most."""
    for seed in range(games):
        rng, state, way, seen = Random(seed), game.start(), tuple[str, ...](), list[Reached]()
        while len(way) < _LONGEST_GAME and (moves := game.moves(state)):
            seen.append((state, way))
            move = rng.choice(moves)
            state, way = game.play(state, move), (*way, game.format_move(move))
        yield Random(seed).choice(seen[len(seen) // 2 :])


def right_moves(game: Game, state: State, analysis: SearchResult) -> frozenset[Move]:
    """Those that keep the best result, as far as the solver has proved."""
    scores = analysis.scores
    ranks = {m: _RANKS[scores[m].value.result] if m in scores else 1 for m in game.moves(state)}
    best = max(ranks.values())
    return frozenset(move for move, rank in ranks.items() if rank == best)
