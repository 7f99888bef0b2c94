"""Games that allow any arbitrary choice of the free cells, against a plain minimax."""

from dataclasses import dataclass
from functools import cache
from random import Random

import pytest

import marubatsu as mb
from marubatsu.search.solver import Solver
from tests.support.brute import playout


@dataclass(frozen=True)
class Arbitrary(mb.PlacementGame):
    """No mirror image holds, and a cell that could be played may be barred a move later."""

    seed: int
    width, height, line = 4, 3, 3

    def moves(self, state):
        free = super().moves(state)
        return Random(hash((self.seed, *state[:3]))).sample(free, min(len(free), 3))


def rank(value):
    """Higher for a sooner win and a later loss."""
    return {"win": 99 - (value.plies or 0), "draw": 0, "loss": (value.plies or 0) - 99}[
        value.result
    ]


@pytest.mark.parametrize("table", [3_000_000, 20])
@pytest.mark.parametrize("seed", range(3))
def test_every_value_is_that_of_a_plain_minimax(seed, table, monkeypatch):
    monkeypatch.setattr("marubatsu.search.proof._TABLE_SIZE", table)
    monkeypatch.setattr("marubatsu.search.negamax._TABLE_SIZE", table)
    game = Arbitrary(seed)

    def of_move(state, move):
        worth = -plain(game.play(state, move))
        return worth - (worth > 0) + (worth < 0)

    @cache
    def plain(state):
        if outcome := game.outcome(state):
            return 0 if outcome.winner is None else -99
        return max(of_move(state, move) for move in game.moves(state))

    assert game.only_narrows
    for state in {each for n in range(6) for each in playout(game, Random(n))[3:-1]}:
        assert rank(mb.solve(game, state)) == plain(state)
        assert list(game.winning_moves(state)) == [
            m for m in game.moves(state) if of_move(state, m) == 98
        ]
        for may_guess in (False, True):
            scores = Solver(game).analyse(state, "all", may_guess=may_guess).scores
            assert {m: rank(s.value) for m, s in scores.items()} == {
                m: of_move(state, m) for m in game.moves(state)
            }


def test_a_solver_that_is_used_again_still_finds_the_fastest_win():
    @dataclass(frozen=True)
    class Gravity(mb.PlacementGame):
        width, height, line = 4, 3, 3

        def moves(self, state):
            free = super().moves(state)
            return [cell for cell in free if cell + self.width not in free]

        def outcome(self, state):  # so that the general search gets it
            return super().outcome(state)

    solver = Solver(game := Gravity())
    for moves, wanted in (("a3", "all"), ("", "none"), ("c3 d3 b3", "best")):
        solver.analyse(game.position(moves), wanted)
    assert solver.analyse(game.start()).value.plies == 9
