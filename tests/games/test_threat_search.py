"""The selective search of big boards, against plain counting and against the full search."""

from collections import Counter
from contextlib import suppress
from random import Random

import pytest

import marubatsu as mb
from marubatsu.budget import Budget, Exhausted
from marubatsu.games.mnk import patterns
from marubatsu.games.mnk.patterns import FOUR, OPEN_FOUR, OPEN_THREE, Patterns
from marubatsu.games.mnk.threat_search import _unfinished
from marubatsu.search.negamax import Negamax
from marubatsu.search.solver import Solver
from marubatsu.search.value import is_win, win_in
from tests.support.brute import playout
from tests.support.games import CATALOG

GOMOKU = CATALOG.game("gomoku")


def board(width, height, line):
    return CATALOG.game("classic", width=width, height=height, line=line)


@pytest.mark.parametrize("shape", [(7, 7, 5), (9, 4, 4), (1, 9, 3), (2, 8, 4), (12, 1, 6)])
def test_fives_and_fours_are_what_the_rules_make_of_each_move(shape, monkeypatch):
    monkeypatch.setattr(patterns, "_MOST_LINES", 40)  # so that it forgets on the way
    game, tracked, seen = board(*shape), Patterns(*shape), Counter()
    for seed in range(12):
        rng, state, position = Random(seed), game.start(), tracked.position(0, 0)
        while moves := game.moves(state):
            side, wins = game.to_move(state), set(game.winning_moves(state))
            assert tracked.fives(position, side) == sum(1 << cell for cell in wins)
            assert position[:2] == tracked.position(*state[:2][:: 1 - 2 * side])[:2]
            codes = tracked.codes(position, side)[0]
            for move in moves if not wins else ():
                threats = len(game.winning_moves(game.passed(game.play(state, move))))
                # Three of a kind pass for the next pattern, and four fives overflow the byte.
                if threats < 4 and (threats or codes[move] // OPEN_THREE != 3):
                    assert codes[move] // FOUR == threats
                seen[threats] += 1
            move = rng.choice([each for each in moves if each not in wins] or moves)
            state, position = game.play(state, move), tracked.play(position, side, move)
    assert seen[1]


def test_the_threes_of_gomoku():
    tracked = Patterns(15, 15, 5)
    for stones, cell, code in (("g8 h8", "i8", OPEN_THREE), ("g8 h8", "j8", OPEN_THREE)):
        own = sum(1 << GOMOKU.cell_number(each) for each in stones.split())
        position = tracked.position(own, 0)
        assert tracked.codes(position, 0)[0][GOMOKU.cell_number(cell)] == code
        position = tracked.play(position, 0, GOMOKU.cell_number("j8"))
        assert tracked.codes(position, 0)[0][GOMOKU.cell_number("i8")] == OPEN_FOUR


def test_what_is_called_proven_is_what_the_full_search_finds():
    """The budget ends in the selective search, as it does on a big board."""
    game, seen = board(7, 6, 4), Counter()
    for seed in range(60):
        state = playout(game, Random(seed))[:-1][:9][-1]
        analysis = Solver(game, Budget(nodes=2500)).analyse(state, "all", may_guess=True)
        for move, score in Random(seed).sample(list(analysis.scores.items()), 3):
            if score.kind == "exact" and score.value.plies <= 4:
                plain = Negamax(game, Budget()).value(game.play(state, move))
                assert (plain.result != score.value.result, plain.plies + 1) == (
                    True,
                    score.value.plies,
                )
            seen[score.kind] += 1
    assert min(seen["exact"], seen["estimate"]) > 20


@pytest.mark.parametrize("shape", [(6, 6, 4), (7, 7, 5)])
def test_a_win_that_it_sees_is_there(shape):
    game, checked = board(*shape), 0
    for seed in range(25):
        for state in playout(game, Random(seed))[5:-1:3]:
            numbers = {}
            with suppress(Exhausted):
                for _, numbers in game.prover(Budget(nodes=300)).estimates(state):  # noqa: B007
                    pass
            move = max(numbers, key=numbers.get, default=None)
            if (
                numbers
                and is_win(numbers[move])
                and 3 < (plies := mb.Score(numbers[move]).plies) < 9
            ):
                assert game.prover(Budget()).loses(game.play(state, move), plies - 1)
                checked += 1
    assert checked > 5


def test_in_a_lost_position_it_defends_for_longest():
    state = GOMOKU.position("j5 f10 i9 h10 h7 g8 i7 f8 j7")
    for seed in range(3):
        perfect = CATALOG.strategy("perfect", seconds=None, nodes=20_000)
        move = perfect.exec(mb.Turn(GOMOKU, state, seed)).move
        assert GOMOKU.format_move(move) in ("g7", "k7")


def test_it_opens_in_the_middle():
    move = CATALOG.strategy("instinctive").exec(mb.Turn(GOMOKU, GOMOKU.start(), 0)).move
    assert GOMOKU.format_move(move) == "h8"


def decision(game, moves, nodes):
    perfect = CATALOG.strategy("perfect", seconds=None, nodes=nodes)
    return perfect.exec(mb.Turn(game, game.position(moves), 0))


@pytest.mark.parametrize(
    ("moves", "outlasts"),
    [
        ("i10 g7 g8 j11 g11 e10 i9 i11 g9 g10 f10 k11 l11", 8),
        (
            "f11 h10 j5 k10 i11 g11 i9 i12 j11 k11 k9 h9 h12 j10 i10 l10 h7 "
            "m9 n8 m12 m10 l11 i8 i7",
            6,
        ),
    ],
)
def test_a_quick_loss_is_not_preferred_to_a_slow_one(moves, outlasts):
    after = GOMOKU.play(GOMOKU.position(moves), decision(GOMOKU, moves, 20_000).move)
    assert not GOMOKU.prover(Budget()).wins(after, outlasts - 1)


@pytest.mark.parametrize("nodes", range(2500, 5500, 250))
def test_whenever_the_budget_ends_a_proven_loss_ranks_below_what_may_last_longer(nodes):
    made = decision(board(5, 5, 4), "e1 d2 a1 c5 d4 c3", nodes)
    chosen = made.scores[made.move]
    assert chosen.kind == "estimate" or chosen.plies == 10


def test_a_defence_by_fours_is_not_overlooked():
    """i10 looks like a win in 7, but loses to fours that start on j6."""
    move = decision(GOMOKU, "j9 j8 j7 h8 i7 i6 h7 k7 i8 g6 h9 k6", 20_000).move
    assert GOMOKU.format_move(move) != "i10"


def test_a_first_choice_that_is_seen_to_lose_gives_way_to_one_not_reached():
    loss = -win_in(8)
    assert _unfinished([7, 8, 9], {7: loss}) == {7: loss, 8: -1, 9: -2}
    assert _unfinished([7, 8, 9], {7: 10, 8: 30}) == {7: 10, 8: 30, 9: 28}
    assert _unfinished([7, 8, 9], {7: 30, 8: 10}) == {}
