"""A subclass that changes a rule of a shipped placement game is still solved rightly."""

from functools import cache
from random import Random

import pytest

import marubatsu as mb
from marubatsu.games.mnk import MNK
from marubatsu.games.weighted import Weighted
from marubatsu.search.solver import Solver


class Falls:
    def moves(self, state):
        free = super().moves(state)
        return [cell for cell in free if cell + self.width not in free]


class Gravity(Falls, MNK):
    pass


class WeightedGravity(Falls, Weighted):
    pass


class TwoAtATime(MNK):
    def play(self, state, move):
        after = super().play(state, move)
        return after if len(self.marks(after)) % 2 else self.passed(after)


class FewLines(MNK):
    lines = (("a1", "b1", "c1"), ("a1", "a2"), ("b2", "c3", "c2"))


class CornerBreaksTies(MNK):
    def judge_full_board(self, state):
        return mb.Outcome(self.owner(state, "a1"))


class EdgeLoses(MNK):
    def outcome(self, state):
        owner = self.owner(state, "b1")
        return super().outcome(state) if owner is None else mb.Outcome(1 - owner)

    def moves(self, state):
        return () if self.outcome(state) else super().moves(state)


GAMES = [
    Gravity(),
    Gravity(misere=True),
    WeightedGravity((3, -1, 4, -1, 5, -9, 2, -6, 4)),
    TwoAtATime(),
    FewLines(),
    CornerBreaksTies(),
    EdgeLoses(),
]


@pytest.mark.parametrize("game", GAMES, ids=lambda game: type(game).__name__)
def test_the_solver_and_the_hints_equal_a_brute_force(game):
    @cache
    def for_first(state):
        if outcome := game.outcome(state):
            return {0: 1, None: 0, 1: -1}[outcome.winner]
        best = min if game.to_move(state) else max
        return best(for_first(game.play(state, move)) for move in game.moves(state))

    solver = Solver(game)
    for seed in range(25):
        state, rng = game.start(), Random(seed)
        while not game.outcome(state):
            value = for_first(state) * (-1 if game.to_move(state) else 1)
            assert solver.analyse(state).value.result == ("draw", "win", "loss")[value]
            assert set(game.candidates(state)) <= set(game.moves(state))
            assert list(game.winning_moves(state)) == mb.Game.winning_moves(game, state)
            assert game.playout(state, Random(0)) == mb.Game.playout(game, state, Random(0))
            state = game.play(state, rng.choice(game.moves(state)))
