"""The lower rungs of gomoku: what each sees, what it misses, and where it plays."""

from collections import deque
from itertools import pairwise

import pytest

import marubatsu as mb
from marubatsu.app.model.opponents.picker import OpponentPicker
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.preferences import Choice
from marubatsu.grid import cell_place
from marubatsu.storage.record import Record
from tests.support.brute import every_decision
from tests.support.games import CATALOG

GOMOKU = CATALOG.game("gomoku")
RUNGS = ("gomoku_newcomer", "gomoku_pupil", "gomoku_regular")
FORMER = ("weak", "mcts", "erratic", "random")


def chances(name, own, other, game=GOMOKU):
    state = game.arrange(dict.fromkeys(own.split(), 0) | dict.fromkeys(other.split(), 1), 0)
    found = every_decision(CATALOG.strategy(name), game, state)
    return {game.format_move(decision.move): chance for chance, decision in found}


@pytest.mark.parametrize(
    ("own", "other", "right", "seen_from"),
    [
        pytest.param("a1 b1 d1 e1", "f8 g8 h8 i8", "c1", 0, id="its own five"),
        pytest.param("c3 d3 e3", "f8 g9 i11 j12", "h10", 0, id="a four, before its own three"),
        pytest.param("c3 d3 e3", "g8 h8 i8", "b3 f3", 1, id="its own three, before the other's"),
        pytest.param("g7 h7", "g8 h8 i8", "f8 j8", 1, id="a three"),
        pytest.param("e11 h7", "g9 h8 i7", "j6", 1, id="a three with room on one side"),
        pytest.param("c3 c4 c6", "d4 d5", "c5", 2, id="its own broken three"),
        pytest.param("g7 h7", "f8 g8 i8", "h8", 2, id="a broken three"),
        pytest.param("g7 l2", "f8 g8 h9 h10", "h8 e8 h11 i8 h7", 3, id="a double three"),
        pytest.param("f8 g8 h9 h10", "g7 l2", "h8", 3, id="its own double three"),
        pytest.param("f8 g7", "g8 h8 i8", "j8", 3, id="a closed three is no threat"),
        pytest.param("g7 h7", "a8 b8 c8", "d8", 3, id="nor is one at the edge"),
    ],
)
def test_each_rung_sees_only_so_much(own, other, right, seen_from):
    for rung, name in enumerate(RUNGS):
        found = chances(name, own, other)
        if rung >= seen_from:
            assert set(found) == set(right.split()), name
        else:
            luck = sum(found.get(cell, 0) for cell in right.split())
            assert 0 < luck < (0.9 if own == "c3 d3 e3" else 0.6), name  # it likes its own run


def test_it_likes_longer_runs_and_starts_near_the_centre():
    found = chances("gomoku_newcomer", "g8 h8 c3", "m12")
    assert found["i8"] > found["d3"] > found["n12"]
    assert set(chances("gomoku_newcomer", "", "")) == {c + r for c in "ghi" for r in "789"}


def test_a_three_is_two_short_of_any_line():
    game = CATALOG.game("gomoku", width=7, height=6, line=4)
    assert set(chances("gomoku_pupil", "a1", "c3 d3", game)) == {"b3", "e3"}


@pytest.mark.parametrize("mode", ["misere", "weighted", "stacking", "ultimate"])
def test_other_games_are_refused(mode):
    with pytest.raises(mb.ConfigError, match="m,n,k"):
        CATALOG.match(mode, "gomoku_pupil")


@pytest.mark.parametrize("name", CATALOG.mode("gomoku").ladder)
def test_nobody_on_the_ladder_scatters_stones(name):
    limit = {"nodes": 300, "seconds": None} if name in ("thoughtful", "perfect") else {}
    for seat in (0, 1):
        seats = [CATALOG.strategy(name, **limit), CATALOG.strategy("gomoku_regular")][
            :: 1 - 2 * seat
        ]
        match = mb.Match(GOMOKU, *seats, seed=seat)
        while not match.outcome and len(match.history) < 24:
            match.step()
        stones = [cell_place(cell) for cell in match.notation().split()]
        for at in range(2 - seat, len(stones), 2):
            x, y = stones[at]
            nearest = min(max(abs(x - a), abs(y - b)) for a, b in stones[:at])
            assert nearest <= (1 if name in RUNGS else 3), match.notation()


@pytest.mark.parametrize(("lower", "upper"), list(pairwise((*RUNGS, "instinctive"))))
def test_each_rung_beats_the_one_below(lower, upper):
    arena = CATALOG.arena("gomoku", [lower, upper], games=16 if upper == "gomoku_regular" else 6)
    deque(arena.play(), maxlen=0)
    wins, _, losses = arena.score(upper, lower)
    assert wins > losses


@pytest.mark.parametrize("name", FORMER)
def test_a_former_opponent_is_still_remembered(services, name):
    services.preferences.remember("gomoku", Choice(name, "second"))
    session = Session(services, opening(services, CATALOG.mode("gomoku")))
    assert (session.match.seats[0], session.setup.choice.side) == (CATALOG.strategy(name), "second")
    assert name not in [each.name for each in OpponentPicker(services, session).others]


@pytest.mark.parametrize("name", FORMER)
@pytest.mark.parametrize("as_rung", [False, True])
def test_an_unfinished_game_against_a_former_opponent_goes_on(services, name, as_rung):
    record = Record(
        CATALOG.games.describe(GOMOKU),
        "h8 a1",
        mode="gomoku",
        opponent="adaptive" if as_rung else name,
        strategy=name,
        rungs=6 * as_rung,
    )
    services.archive.save(record, None)
    match = Session(services, opening(services, CATALOG.mode("gomoku"))).match
    assert (match.notation(), match.seats[1]) == ("h8 a1", CATALOG.strategy(name))
