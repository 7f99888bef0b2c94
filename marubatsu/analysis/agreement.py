"""How often a strategy picks a move that the solver would."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from random import Random
from threading import Event
from time import monotonic

from marubatsu.budget import Budget
from marubatsu.game import Game, Move, State
from marubatsu.jobs import Job
from marubatsu.plugins.game_check import random_game
from marubatsu.referee.ask import ask
from marubatsu.search.result import SearchResult
from marubatsu.search.solver import Solver
from marubatsu.strategy import Strategy, Turn

MOST_STATES = 6000  # a game with more is sampled
SAMPLE, SAMPLE_NODES = 200, 2000
SECONDS = 8.0  # for finding a sample, and again for each strategy's answers to it
_RANKS = {"loss": 0, "draw": 1, "unknown": 1, "win": 2}


@dataclass(frozen=True)
class Questions:
    """Positions in which the choice of move changes the result, with the moves that keep it."""

    right_moves: Mapping[State, frozenset[Move]]
    is_complete: bool  # they are all that play can reach, and every move's value is proven


@dataclass(frozen=True)
class Agreement:
    """A strategy's answers to `Questions`."""

    right: int = 0
    asked: int = 0
    is_complete: bool = False
    failure: str = ""


def questions(game: Game, cancel: Event) -> Job[Questions]:
    """Those of a whole small game, or else a seeded sample from random play."""
    states, end = _every_state(game), monotonic() + SECONDS
    solver, found = Solver(game, Budget(stop=cancel.is_set)), {}
    is_complete = states is not None
    for state in filter(game.moves, states or _random_states(game)):
        if states is None:
            solver = Solver(game, Budget(nodes=SAMPLE_NODES, stop=cancel.is_set))
        yield
        analysis = solver.analyse(state, "all")
        is_complete &= all(score.kind == "exact" for score in analysis.scores.values())
        if right := _right_moves(game, state, analysis):
            found[state] = right
        if cancel.is_set() or (states is None and (len(found) == SAMPLE or monotonic() > end)):
            return Questions(found, is_complete=False)
    return Questions(found, is_complete)


def agreement(game: Game, strategy: Strategy, asked: Questions, cancel: Event) -> Job[Agreement]:
    """Stops at the strategy's first failure."""
    right, count, end = 0, 0, monotonic() + SECONDS
    for state, moves in asked.right_moves.items():
        yield
        ply = ask(strategy, Turn(game, state, 0, cancel=cancel))
        if ply.is_forfeit:
            return Agreement(failure=ply.decision.reason)
        right, count = right + (ply.decision.move in moves), count + 1
        if cancel.is_set() or (not asked.is_complete and monotonic() > end):
            return Agreement(right, count)
    return Agreement(right, count, asked.is_complete)


def _right_moves(game: Game, state: State, analysis: SearchResult) -> frozenset[Move]:
    """Empty where every move is as good as any other, as far as the solver has proved."""
    scores = analysis.scores
    ranks = {m: _RANKS[scores[m].value.result] if m in scores else 1 for m in game.moves(state)}
    best = max(ranks.values())
    right = frozenset(move for move, rank in ranks.items() if rank == best)
    return right if len(right) < len(ranks) else frozenset()


def _every_state(game: Game) -> list[State] | None:
    states, seen = [game.start()], {game.start()}
    for state in states:
        new = [game.play(state, move) for move in game.moves(state)]
        states += [each for each in dict.fromkeys(new) if each not in seen]
        seen.update(new)
        if len(states) > MOST_STATES:
            return None
    return states


def _random_states(game: Game) -> Iterator[State]:
    """One from the second half of each random game, where the solver sees most."""
    for seed in range(20 * SAMPLE):
        states = random_game(game, seed)[:-1]
        yield Random(seed).choice(states[len(states) // 2 :])
