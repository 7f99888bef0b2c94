"""Values from yes-or-no questions, for games that can answer "a win within n plies?" quickly."""

from __future__ import annotations

from abc import ABC, abstractmethod
from contextlib import suppress

from marubatsu.game import Game, State
from marubatsu.search.analysis import Analysis
from marubatsu.search.budget import Exhausted
from marubatsu.search.value import WIN, Score, Value, exact_score, final_number

_DEEPEST = 100


class Prover(ABC):
    """A game's own tuned search. Both questions are about the mover in an unfinished position."""

    enough: int  # plies; to choose a move, as opposed to solving, it need look no further

    @abstractmethod
    def wins(self, state: State, plies: int) -> bool:
        """Whether the mover can force a win within so many plies."""

    @abstractmethod
    def loses(self, state: State, plies: int) -> bool:
        """Whether the mover must lose within so many plies."""


def prove_value(prover: Prover, state: State) -> Value:
    """The first length at which either question says yes."""
    with suppress(Exhausted):
        for plies in range(1, _DEEPEST):
            if prover.wins(state, plies):
                return Value("win", plies)
            if prover.loses(state, plies):
                return Value("loss", plies)
    return Value("unknown")


def prove_moves(game: Game, prover: Prover, state: State, *, every_move: bool) -> Analysis:
    """Ask about each open move at ever greater lengths. Those still open keep an estimate."""
    scores, still_open = {}, {}
    for move in game.moves(state):
        after = game.play(state, move)
        if outcome := game.outcome(after):
            scores[move] = exact_score(game, -final_number(game, after, outcome, 1))
        else:
            scores[move], still_open[move] = Score(-game.evaluate(after)), after
    depth = 1
    with suppress(Exhausted):
        for plies in range(2, _DEEPEST if every_move else prover.enough + 1):
            if not still_open or (not every_move and Analysis(scores, depth).is_proven):
                break
            for move, after in list(still_open.items()):
                if prover.loses(after, plies - 1):
                    scores[move] = exact_score(game, WIN - plies)
                elif prover.wins(after, plies - 1):
                    scores[move] = exact_score(game, plies - WIN)
                else:
                    continue
                del still_open[move]
            depth = plies
    return Analysis(scores, depth)
