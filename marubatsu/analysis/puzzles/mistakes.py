"""Finds where a played game threw away a win or a draw, and proves how it could have been kept."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Literal

from marubatsu.analysis.puzzles.puzzle import Puzzle, prove, wins_slowly
from marubatsu.budget import Budget, Exhausted
from marubatsu.game import Game, Move
from marubatsu.jobs import Job
from marubatsu.match import Match
from marubatsu.search.forced_wins import ForcedWins
from marubatsu.search.solver import Solver

_NODES = 20_000  # for each of the searches of a position
_MOST_MOVES = 40  # with more, an attempt to value them all only takes time
_MOST_PLIES = 5  # of a win that is asked for to its end


@dataclass(frozen=True)
class Mistake:
    """After `moves`, the move `played` missed a `goal` that each of `solutions` reaches."""

    moves: str
    played: str
    goal: Literal["win", "draw"]
    plies: int | None  # None for a draw, a long win, or one on points: only a first move is asked
    solutions: tuple[str, ...]


def find_mistakes(match: Match, side: int, stop: Callable[[], bool]) -> Job[list[Mistake]]:
    """One side's, in a game without tricks."""
    game, moves = match.game, [ply.notation(match.game) for ply in match.history]
    has_won = bool(match.outcome and match.outcome.winner == side)
    found = []
    for at, ply in enumerate(match.history):
        if ply.side == side and not stop():
            before, move = " ".join(moves[:at]), ply.decision.move
            found.append((yield from mistake_in(game, before, move, stop, has_won=has_won)))
    return list(filter(None, found))


def mistake_in(
    game: Game, moves: str, played: Move, stop: Callable[[], bool], *, has_won: bool = False
) -> Job[Mistake | None]:
    """How one move missed a win or a draw. The solutions are proved, but not always the fault.

    A move that is proved to win, however slowly, is no mistake. One whose value is out of reach
    counts if it passed over a short win in a game that was then not won, though it may still win.
    """
    state, name = game.position(moves), game.format_move(played)
    yield
    short_win = _short_win(game, moves, stop)
    yield
    if short_win and (
        name in short_win.solutions
        or wins_slowly(
            game,
            game.play(state, played),
            game.to_move(state),
            short_win.plies - 1,
            Budget(nodes=_NODES, stop=stop),
        )
    ):
        return None
    yield
    nodes = _NODES if len(game.moves(state)) <= _MOST_MOVES else 0
    analysis = Solver(game, Budget(nodes=nodes, stop=stop)).analyse(state, "all")
    results = {move: score.value.result for move, score in analysis.scores.items()}
    result = results.get(played, "unknown")
    if short_win:
        if result == "win" or (result == "unknown" and has_won):
            return None
        return Mistake(moves, name, "win", short_win.plies, short_win.solutions)
    goal = analysis.value.result
    is_complete = len(results) == len(game.moves(state)) and "unknown" not in results.values()
    if is_complete and result != goal and (goal == "win" or goal == "draw"):
        keeping = (move for move in game.moves(state) if results[move] == goal)
        return Mistake(moves, name, goal, None, tuple(map(game.format_move, keeping)))
    return None


def _short_win(game: Game, moves: str, stop: Callable[[], bool]) -> Puzzle | None:
    state, budget = game.position(moves), Budget(nodes=_NODES, stop=stop)
    with suppress(Exhausted):
        if plies := ForcedWins(game, budget).fastest(state, game.to_move(state), _MOST_PLIES):
            return prove(game, moves.split(), state, plies, budget)
    return None
