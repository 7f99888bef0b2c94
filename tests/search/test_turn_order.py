"""No search, audit or review assumes that turns alternate."""

from fractions import Fraction
from functools import cache

import pytest

import marubatsu as mb
from marubatsu.analysis.audit import audit
from marubatsu.analysis.game_review import Findings, GameReview
from marubatsu.budget import Budget
from marubatsu.jobs import finish
from marubatsu.search.solver import Solver
from marubatsu.strategies.alphabeta import AlphaBeta
from marubatsu.strategies.mcts import MonteCarlo
from marubatsu.strategies.minimax import Minimax
from marubatsu.strategies.perfect import Perfect
from marubatsu.strategies.rules import Rules
from tests.support.random_games import SIZE, Maze, rank_of

FINITE = ["plain", "points", "prover"]
KINDS = [*FINITE, "endless", "endless prover"]


def positions(kind, games=40):
    for seed in range(games):
        game = Maze(seed, kind)
        for state in game.running():
            yield game, state


@pytest.mark.parametrize("kind", KINDS)
def test_the_solver_equals_a_brute_force(kind):
    for game, state in positions(kind):
        assert rank_of(mb.solve(game, state, nodes=10**5)) == game.rank(state)
        for may_guess in (False, True):
            found = Solver(game, Budget(nodes=10**5)).analyse(state, "all", may_guess=may_guess)
            ranks = {move: rank_of(score.value) for move, score in found.scores.items()}
            assert ranks == {move: game.rank(state, move) for move in game.moves(state)}


@pytest.mark.parametrize("kind", KINDS)
def test_a_search_cut_short_proves_nothing_false(kind):
    for game, state in positions(kind, 20):
        for nodes in (1, 3, 8, 20):
            found = Solver(game, Budget(nodes=nodes)).analyse(state, may_guess=True)
            assert not found.is_proven or rank_of(found.value) == game.rank(state)
            for move, score in found.scores.items():
                assert score.kind != "exact" or rank_of(score.value) == game.rank(state, move)


@pytest.mark.parametrize("kind", FINITE)
@pytest.mark.parametrize("strategy", [Perfect(), Minimax(SIZE), AlphaBeta(SIZE)])
def test_searchers_choose_and_score_as_a_brute_force(kind, strategy):
    for game, state in positions(kind):
        decision = strategy.exec(mb.Turn(game, state, 0))
        assert game.rank(state, decision.move) == game.rank(state)
        for move, score in decision.scores.items():
            assert score.kind != "exact" or rank_of(score.value) == game.rank(state, move)
        for move in decision.line:
            assert move in game.moves(state)
            state = game.play(state, move)


def test_what_mcts_calls_proven_is():
    reasons = set()
    for game, state in positions("plain", 20):
        decision = MonteCarlo(200, None).exec(mb.Turn(game, state, 0))
        reasons.add(decision.reason)
        assert (decision.reason == "A proven win") == (game.rank(state) > 0)
        assert (decision.reason == "Every move loses") == (game.rank(state) < 0)
        assert game.rank(state) <= 0 or game.rank(state, decision.move) > 0
    assert len(reasons) == 3


@pytest.mark.parametrize("seed", range(20))
@pytest.mark.parametrize("seat", [0, 1])
def test_the_audit_of_random_play_equals_a_brute_force(seed, seat):
    game = Maze(seed)

    @cache
    def loss(state):
        if outcome := game.outcome(state):
            return Fraction(outcome.winner == 1 - seat)
        chances = [loss(game.play(state, move)) for move in game.moves(state)]
        return sum(chances) / len(chances) if game.to_move(state) == seat else max(chances)

    found = finish(audit(game, Rules(()), seat))
    assert (found.exact, found.loss_chance) == (True, loss(0))


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("nodes", [4, 10**5])
def test_review_equals_a_brute_force_wherever_it_claims_a_proof(kind, nodes):
    for seed in range(40):
        game = Maze(seed, kind)
        match = mb.Match(game, Rules(()), Rules(()), seed=seed)
        while not match.outcome:
            match.step()
        review = GameReview(match)
        for at in review.unanalysed():
            analysis = Solver(game, Budget(nodes=nodes)).analyse(review.states[at], "all")
            review.learn(at, Findings(analysis, None))
        for at, ply in enumerate(match.history):
            state, move, verdict = review.states[at], ply.decision.move, review.verdicts[at + 1]
            played, best, score = (
                game.rank(state, move),
                game.rank(state),
                review.analyses[at].scores[move],
            )
            assert score.kind != "exact" or rank_of(score.value) == played
            assert verdict.grade != "unclear" or nodes == 4
            worse = "losing" if played < 0 else "missed" if played == 0 else "good"
            grade = "lost" if best < 0 else "best" if played == best else worse
            assert verdict.grade in ("unclear", grade)
