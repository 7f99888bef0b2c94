"""How often a strategy picks a move that the solver would."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass
from threading import Event
from time import monotonic

from marubatsu.analysis.positions import every_position, random_positions, right_moves
from marubatsu.budget import Budget
from marubatsu.game import Game, Move, State
from marubatsu.jobs import Job
from marubatsu.referee.ask import ask
from marubatsu.search.solver import Solver
from marubatsu.strategy import Strategy, Turn

SAMPLE, SAMPLE_NODES = 200, 2000
SECONDS = 8.0  # for finding a sample, and again for each strategy's answers to it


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
    states, end = every_position(game), monotonic() + SECONDS
    solver, found = Solver(game, Budget(stop=cancel.is_set)), {}
    is_complete = states is not None
    for state, _ in states or random_positions(game, 20 * SAMPLE):
        if states is None:
            solver = Solver(game, Budget(nodes=SAMPLE_NODES, stop=cancel.is_set))
        yield
        analysis = solver.analyse(state, "all")
        is_complete &= all(score.kind == "exact" for score in analysis.scores.values())
        if len(right := right_moves(game, state, analysis)) < len(game.moves(state)):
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
