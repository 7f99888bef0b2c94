from itertools import product
from random import Random
from threading import Event

import pytest

import marubatsu as mb
from marubatsu.budget import Budget
from marubatsu.search.solver import Solver
from tests.support.brute import Brute, board_of, every_decision, playout, triple, unfinished


def choices(strategy, game, state):
    return {game.format_move(d.move) for _, d in every_decision(strategy, game, state)}


def check(catalog, game, brute, states):
    perfect = catalog.strategy("perfect", seconds=None)
    for state in states:
        board = board_of(game, state)
        assert triple(mb.solve(game, state)) == brute.value(board), board
        assert choices(perfect, game, state) == brute.best_moves(board), board
        scores = Solver(game).analyse(state, "all").scores
        values = {game.format_move(move): triple(score.value) for move, score in scores.items()}
        assert values == brute.move_values(board), board


def test_every_position_of_classic(catalog, classic):
    states = unfinished(classic)
    assert len(states) == 4520
    check(catalog, classic, Brute(), states)


@pytest.mark.parametrize(
    ("settings", "stride"),
    [
        ({"seed": 1}, 1),
        ({"seed": 2, "deal": "random"}, 7),
        ({"weights": [1, 0, 1, 0, 0, 0, 1, 0, 1]}, 7),
        ({"weights": [10**9, -(10**9)] * 4 + [10**9]}, 7),
    ],
)
def test_weighted_takes_the_largest_win_or_smallest_loss(catalog, settings, stride):
    game = catalog.game("weighted", **settings)
    check(catalog, game, Brute(weights=game.weights), unfinished(game)[::stride])


@pytest.mark.parametrize(
    "shape",
    [
        {"misere": True},
        {"width": 4, "height": 3},
        {"width": 4, "height": 3, "misere": True},
        {"width": 4, "height": 4, "line": 4},
        {"width": 6, "height": 2, "line": 3},
        {"width": 5, "height": 4, "line": 4},
        {"width": 5, "height": 5, "line": 4},
        {"width": 4, "height": 4, "line": 3, "misere": True},
        {"width": 7, "height": 1, "line": 2},
    ],
    ids=str,
)
@pytest.mark.exhaustive
def test_seeded_positions_of_other_shapes(catalog, shape):
    game, rng = catalog.game("classic", **shape), Random(0)
    most = 10 if len(game.cells) <= 12 else 8  # free cells, which is what the brute force pays for
    states = [
        s
        for _ in range(3 if most > 8 else 8)
        for s in playout(game, rng)[:-1]
        if len(game.moves(s)) <= most
    ]
    assert states
    check(catalog, game, Brute(**shape), states)


def test_one_table_stays_right_across_positions(classic):
    solver, brute, states = Solver(classic), Brute(), unfinished(classic)
    Random(0).shuffle(states)
    for state in states:
        assert triple(solver.analyse(state, "none").value) == brute.value(board_of(classic, state))


@pytest.mark.parametrize(
    ("width", "height", "line", "misere", "result", "plies"),
    [
        (3, 3, 3, False, "draw", None),
        (4, 4, 4, False, "draw", None),
        (5, 4, 4, False, "draw", None),
        (5, 5, 4, False, "draw", None),
        (4, 3, 3, False, "win", 7),
        (4, 4, 3, False, "win", 5),
        (5, 5, 3, False, "win", 5),
        (3, 3, 3, True, "draw", None),
        (4, 3, 3, True, "loss", 11),
    ],
)
def test_solved_boards(catalog, width, height, line, misere, result, plies):
    game = catalog.game("classic", width=width, height=height, line=line, misere=misere)
    assert mb.solve(game, game.start()) == mb.Value(result, plies)


@pytest.mark.parametrize(
    ("moves", "right"),
    [
        ("b1 b2 b3 a3 c3", {"c1"}),  # the immediate win, not a slow one
        ("a1 b1 b2", {"c3"}),  # lost, but the longest defence
        ("a1 b2 b3", {"a2", "c2", "a3", "c3"}),  # no fork
    ],
)
def test_classic_mistakes(catalog, classic, moves, right):
    assert choices(catalog.strategy("perfect"), classic, classic.position(moves)) == right


def test_a_finished_game_has_a_value(classic):
    assert mb.solve(classic, classic.position("a1 a2 b1 b2 c1")) == mb.Value("loss", 0)


def test_a_limit_gives_unknown_and_an_estimate(catalog):
    game = catalog.game("classic", width=9, height=9, line=5)
    assert mb.solve(game, game.start(), seconds=0.02).result == "unknown"
    decision = catalog.strategy("perfect", nodes=500).exec(mb.Turn(game, game.start(), seed=0))
    assert decision.nodes == 500
    assert "estimate" in decision.reason
    assert {score.kind for score in decision.scores.values()} == {"estimate"}


@pytest.mark.parametrize(
    ("moves", "right"), [("a1 i9 b1 i8 c1 i7 d1 i6", "e1"), ("a1 i9 b1 i8 c1 a9 d1", "e1")]
)
@pytest.mark.parametrize("nodes", [1, 100, 3000])
def test_any_budget_takes_a_win_and_blocks_a_loss(catalog, moves, right, nodes):
    game = catalog.game("classic", width=9, height=9, line=5)
    perfect = catalog.strategy("perfect", nodes=nodes, seconds=None)
    assert choices(perfect, game, game.position(moves)) == {right}


def test_a_cancelled_search_still_answers(catalog):
    game, cancel = catalog.game("classic", width=9, height=9, line=5), Event()
    cancel.set()
    turn = mb.Turn(game, game.start(), cancel=cancel)
    decision = catalog.strategy("perfect", seconds=None).exec(turn)
    assert (decision.move in turn.moves, decision.nodes) == (True, 0)


def test_the_decision_explains_itself(catalog, classic):
    state = classic.position("a1 b1")
    decision = catalog.strategy("perfect").exec(mb.Turn(classic, state, seed=0))
    assert str(decision.reason) == "Wins in 5"
    assert decision.scores[decision.move].kind == "exact"
    line = " ".join(map(classic.format_move, decision.line))
    assert len(decision.line) == 5
    assert classic.outcome(classic.position(f"a1 b1 {line}")).winner == 0


@pytest.mark.parametrize("shape", [{}, {"width": 5, "height": 4, "line": 4}], ids=str)
def test_wherever_the_budget_ends_nothing_false_is_claimed(catalog, shape):
    game, brute, rng = catalog.game("classic", **shape), Brute(**shape), Random(5)
    states = [s for _ in range(12) for s in playout(game, rng)[:-1] if len(game.moves(s)) <= 8]
    for state, nodes in product(states, (1, 3, 8, 15, 29, 60, 150)):
        board = board_of(game, state)
        for may_guess, moves in product((False, True), ("best", "all")):
            analysis = Solver(game, Budget(nodes=nodes)).analyse(state, moves, may_guess=may_guess)
            assert not analysis.is_proven or triple(analysis.value) == brute.value(board)
        advice = Solver(game, Budget(nodes=nodes)).analyse(state, may_guess=True)
        best = set(map(game.format_move, advice.best_moves))
        assert not advice.is_proven or best <= brute.best_moves(board)
        if brute.value(board)[1] != 2:  # unless it must, it never allows a win in one
            assert all(brute.move_values(board)[move][1] != 2 for move in best)


@pytest.mark.parametrize(
    ("settings", "moves", "reason"),
    [({}, "e4 a1", "Wins in 11"), ({"width": 6, "height": 6}, "d4 e3", "Wins in 7")],
)
def test_a_cheap_win_comes_before_a_dear_draw(catalog, settings, moves, reason):
    game = catalog.game("four", **settings)
    perfect = catalog.strategy("perfect", seconds=None, nodes=30_000)
    assert perfect.exec(mb.Turn(game, game.position(moves))).reason == reason
