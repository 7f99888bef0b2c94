import csv
from functools import partial

import pytest

import marubatsu as mb
from tests.support.brute import Brute

FULL_BOARD = "a1 b1 c1 b2 a2 c2 b3 a3 c3"


def test_all_boards_of_atcoder_abc349_e(catalog, shared):
    with shared("data/weighted-abc349e.tsv").open() as file:
        rows = list(csv.DictReader(file, delimiter="\t"))
    assert len(rows) == 31
    for row in rows:
        game = catalog.game("weighted", weights=row["weights"])
        assert (
            mb.solve(game, game.start()).result == {"first": "win", "second": "loss"}[row["winner"]]
        )


@pytest.mark.parametrize(
    ("weights", "moves", "winner", "points"),
    [
        ([0, 0, 0, 0, 1, 0, 0, 0, 0], FULL_BOARD, 1, (0, 1)),
        ([5, 5, 0, 0, 0, 0, 0, 0, 0], FULL_BOARD, None, (5, 5)),
        ([-9, -9, -9, 10**9, 0, 0, 0, 0, 0], "a1 a2 b1 b2 c1", 0, (-27, 10**9)),
    ],
)
def test_a_line_outranks_points(catalog, weights, moves, winner, points):
    game = catalog.game("weighted", weights=weights)
    state = game.position(moves)
    assert (game.outcome(state).winner, game.points(state)) == (winner, points)


@pytest.mark.parametrize(("deal", "highest"), [("random", 999), ("balanced", 249)])
def test_deals_are_seeded_in_range_and_odd(catalog, deal, highest):
    deals = [catalog.game("weighted", seed=seed, deal=deal).weights for seed in range(60)]
    assert deals[7] == catalog.game("weighted", seed=7, deal=deal).weights
    assert len({*deals, catalog.game("weighted", seed=-7, deal=deal).weights}) == 61
    assert all(sum(weights) % 2 for weights in deals)
    rest = [weight for weights in deals for weight in weights[1:]]
    assert -1000 <= min(rest) < -950
    assert highest - 50 < max(rest) <= highest


def test_a_balanced_deal_favours_neither_side(catalog):
    games = [catalog.game("weighted", seed=seed) for seed in range(200)]
    results = [mb.solve(game, game.start()).result for game in games]
    assert 80 <= results.count("win") <= 120
    assert results[:8] == [Brute(weights=game.weights).value("." * 9)[0] for game in games[:8]]


def test_a_small_deal_is_balanced_and_no_sum_tells_its_winner(catalog):
    deal = partial(catalog.game, "weighted_small", deal="small", head_start=0)
    games = [deal(seed=seed) for seed in range(120)]
    boards = [game.weights for game in games]
    wins = [mb.solve(game, game.start()).result == "win" for game in games]
    assert boards[7] == deal(seed=7).weights
    assert {weight for board in boards for weight in board} == set(range(-9, 10))
    assert all(sum(board) % 2 for board in boards)
    assert 45 <= sum(wins) <= 75
    assert wins[:4] == [Brute(weights=board).value("." * 9)[0] == "win" for board in boards[:4]]
    for tell in (
        sum,
        max,
        lambda board: board[4],
        lambda board: sum(board[::2]),
        lambda board: sum(board[1::2]),
        lambda board: sum(weight < 0 for weight in board),
    ):
        seen = list(map(tell, boards))
        for limit in set(seen):
            right = sum((each >= limit) == won for each, won in zip(seen, wins, strict=True))
            assert 0.35 < right / len(boards) < 0.65


@pytest.mark.parametrize("weights", [[1] * 8, [], [10**9 + 1] + [0] * 8, [0.5] * 9, 7])
def test_bad_weights_are_refused(catalog, weights):
    with pytest.raises(mb.ConfigError, match="weights"):
        catalog.game("weighted", weights=weights)


def test_the_digits_are_each_dealt_once_and_either_side_may_win(catalog):
    games = [catalog.game("weighted_small", seed=seed) for seed in range(60)]
    assert all(sorted(game.weights) == [*range(1, 10)] for game in games)
    assert 18 <= sum(mb.solve(game, game.start()).result == "win" for game in games) <= 42
    game = catalog.game("weighted_small", weights=[*range(1, 10)])
    assert game.points(game.position("a1 b1 c1 b2 a2 c2 b3 a3 c3")) == (25, 20 + 12)
