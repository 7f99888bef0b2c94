"""One way in which a puzzle plays out."""

from __future__ import annotations

from marubatsu.analysis.puzzles.puzzle import Puzzle
from marubatsu.budget import Budget
from marubatsu.game import Game
from marubatsu.search.forced_wins import ForcedWins


def main_line(game: Game, puzzle: Puzzle, budget: Budget) -> list[str]:
    """The first solution, played to the end against a longest defence."""
    wins, state, line = ForcedWins(game, budget), game.position(puzzle.moves), []
    solver = game.to_move(state)
    for left in range(puzzle.plies, 0, -1):
        if game.to_move(state) == solver:
            moves = game.moves(state)
            move = next(m for m in moves if wins.within(game.play(state, m), solver, left - 1))
        elif left > 1:
            move = next(wins.defences(state, left - 1))
        else:
            move = game.moves(state)[0]
        line.append(game.format_move(move))
        state = game.play(state, move)
    return line
