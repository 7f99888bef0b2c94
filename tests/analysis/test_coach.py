from threading import Event

import pytest

from marubatsu import Match
from marubatsu.analysis.coach import MISTAKES, judge_move
from marubatsu.analysis.game_review import GameReview
from marubatsu.budget import Budget
from marubatsu.jobs import finish
from marubatsu.search.solver import Solver
from tests.support import matches
from tests.support.brute import Brute, board_of, rank
from tests.support.games import CATALOG


def verdicts(game, moves, nodes=None, last=None):
    """Of each turn, or of the `last` few, on a machine that has time for so many `nodes`."""
    review = GameReview(Match.from_notation(game, moves))
    for index in review.unanalysed()[::-1][:last]:
        found = finish(review.examine(index, Event()))
        if nodes:
            solver = Solver(game, Budget(nodes=nodes))
            found = found._replace(
                analysis=solver.analyse(review.states[index], "all", may_guess=True)
            )
        review.learn(index, found)
    return review.verdicts


@pytest.fixture
def hurried(monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.coach.OPINION_SECONDS", 0.01)


@pytest.mark.parametrize("settings", [{}, {"weights": [310, -20, 45, 0, -700, 5, 90, -33, 12]}])
def test_the_grades_equal_a_brute_force(settings):
    brute = Brute(**settings)
    for seed in range(15):
        mode = "weighted" if settings else "classic"
        match = matches.finish(CATALOG.match(mode, "dozy", "dozy", seed=seed, **settings))
        found = verdicts(match.game, match.notation())
        for turn, ply in enumerate(match.history, 1):
            values = brute.move_values(board_of(match.game, ply.stages[0]))
            played, best = values[ply.notation(match.game)], max(values.values(), key=rank)
            if best[0] == "loss":
                allowed = {"lost", "forced"}
            elif played[0] != best[0]:
                allowed = {"losing" if played[0] == "loss" else "missed"}
            else:
                allowed = {"best" if played == best else "good", "forced"}
            assert found[turn].grade in allowed


@pytest.mark.parametrize(
    ("settings", "moves", "grade", "why"),
    [
        ({}, "a1 b2 c1 a3", "losing", "This leaves b1 open"),
        ({}, "a1 b2 c3 a3", "losing", "This allows a fork at c1"),
        ({}, "a1 b1 c1", "missed", "This lets the win slip to a draw"),
        ({}, "b2 b1", "losing", "Against best play, this loses in 3 moves"),
        ({}, "a1 b2 b1 c1", "forced", "Blocks a line"),
        ({}, "a1 b1 b2 c3 a3 c2", "lost", "Nothing saves this. Loses in 1 move"),
        ({"misere": True}, "b2 a1 c3 b1 a3 c1", "losing", "This loses at once"),
        (
            {"weights": [0, 155, 0, 0, 999, 0, 0, 0, 0]},
            "b2 a1 c1 a3 a2 c2 c3",
            "good",
            "Wins, but by 310 points fewer",
        ),
    ],
)
def test_explanations(settings, moves, grade, why):
    game = CATALOG.game("weighted" if "weights" in settings else "classic", **settings)
    verdict = verdicts(game, moves)[len(moves.split())]
    assert (verdict.grade, verdict.why) == (grade, why)


def test_an_open_four_is_called_so(hurried):
    verdict = verdicts(CATALOG.game("gomoku"), "h8 a1 i8 a15 j8 o1", last=2)[6]
    assert (verdict.grade, verdict.why) == ("losing", "This allows an open four at g8")


@pytest.mark.parametrize(
    ("moves", "turn"),
    [
        ("h5 a1 i5 b1 j5 c1 e8 a15 f8 b15 g8 c15 h11 m1 i11 n1 j11 o1 h7", 19),
        ("j8 h9 i6 g8 j11 j9 i9 i8 g11 h10 h11 i11 h7 f7 e6 f8 g9 f6", 13),  # the hint was h7
    ],
)
def test_only_a_proof_makes_a_mistake(hurried, moves, turn):
    found = verdicts(CATALOG.game("gomoku"), moves, 3000, last=len(moves.split()) - turn + 2)
    assert found[turn].grade not in MISTAKES


def test_a_proven_loss_is_not_blamed_beside_moves_that_are_not_proven():
    game = CATALOG.game("misere", width=4, height=3)  # every first move loses
    start, move = game.start(), game.moves(game.start())[0]
    hurried = Solver(game, Budget(nodes=50)).analyse(start, "all")
    known = hurried.with_hindsight(game, start, move, Solver(game).analyse(game.play(start, move)))
    assert known.scores[move].value.result == "loss"
    assert judge_move(game, start, move, known).grade == "unclear"


@pytest.mark.parametrize("seed", range(4))
def test_a_slow_machine_gives_fewer_verdicts_and_no_others(hurried, seed):
    match = matches.finish(CATALOG.match("misere", "random", "random", seed=seed, width=4))
    fast = verdicts(match.game, match.notation(), 10**6)
    assert "unclear" not in {verdict.grade for verdict in fast.values()}
    for nodes in (10, 300):
        for turn, verdict in verdicts(match.game, match.notation(), nodes).items():
            assert verdict.grade in ("unclear", fast[turn].grade)
