"""Draws in games that can go on for ever."""

from collections import Counter
from dataclasses import dataclass
from random import Random

import pytest

import marubatsu as mb
from marubatsu.budget import Budget
from marubatsu.search.solver import Solver
from tests.support.stacking import GAME as STACKING

ROOMS = 40


@dataclass(frozen=True)
class Maze(mb.Game):
    """The sides move one token through one-way doors. Whoever takes it to room 0 wins."""

    doors: tuple
    width = height = 1
    lines = ()

    def start(self):
        return ROOMS - 1, 0

    def moves(self, state):
        return self.doors[state[0]] if state[0] else ()

    def play(self, state, move):
        return move, 1 - state[1]

    def to_move(self, state):
        return state[1]

    def outcome(self, state):
        return None if state[0] else mb.Outcome(1 - state[1])

    def owner(self, state, cell):
        return None

    def format_move(self, move):
        return str(move)


def values(doors):
    """Each room's value, by going over all of them until nothing more is found."""
    known = {0: ("loss", 0)}
    for plies in range(1, ROOMS):
        beyond = {room: [known.get(door) for door in doors[room]] for room in range(ROOMS)}
        for room in beyond.keys() - known.keys():
            if ("loss", plies - 1) in beyond[room]:
                known[room] = ("win", plies)
            elif all(each and each[0] == "win" for each in beyond[room]):
                known[room] = ("loss", plies)
    return [known.get(room, ("draw", None)) for room in range(ROOMS)]


@pytest.mark.parametrize("first_try", [{16: 3000}, {2: 3, 16: 5}], ids=["whole", "cut short"])
@pytest.mark.exhaustive
def test_the_solver_equals_a_plain_fixed_point_on_random_mazes(monkeypatch, first_try):
    monkeypatch.setattr("marubatsu.search.retrograde._ATTEMPTS", first_try | {32: 3000})
    seen = Counter()
    for rng in map(Random, range(12)):
        doors = tuple(
            (room - 1, rng.randrange(1, ROOMS)) if rng.random() < 0.12 else (room - 1,)
            for room in range(ROOMS)
        )
        game, expected = Maze(doors), values(doors)
        for room in range(1, ROOMS):
            analysed = Solver(game).analyse((room, 0), "all").value
            for value in (mb.solve(game, (room, 0)), analysed):
                assert (value.result, value.plies) == expected[room]
            seen[value.result, (value.plies or 0) > 16] += 1
    assert len(seen) == 5  # draws, and wins and losses both sooner and later than its first try


@pytest.mark.parametrize(
    ("moves", "holds"),
    [
        ("Mb3 Sb2 Sc2 Mc2 Lb2 Lb3 Sc1 Mc1 Lc1 La3", "c1-c3"),
        ("La3 Sa2 Mc2 Sa1 Lc2 Lc1 Ma1 La2 Sb1 Mb1", "c2-b1"),
    ],
)
def test_a_locked_stacking_position_is_a_draw(moves, holds):
    state, prover = STACKING.position(moves), STACKING.prover(Budget())
    assert not prover.wins(state, 30)
    assert not prover.loses(state, 30)
    assert mb.solve(STACKING, state) == mb.Value("draw")
    analysis = Solver(STACKING).analyse(state, "all", may_guess=True)
    assert analysis.value == mb.Value("draw")
    assert [STACKING.format_move(move) for move in analysis.best_moves] == [holds]
