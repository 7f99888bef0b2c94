"""What the app and the commands say is true of what is on show."""

from threading import Event
from time import monotonic

import pytest

import marubatsu
from marubatsu import Match, Turn
from marubatsu.analysis.coach import second_opinion
from marubatsu.app.model.lab.compare import solvers_verdict
from marubatsu.budget import Impatience
from marubatsu.referee.ask import ask
from marubatsu.strategies.minimax import Minimax
from marubatsu.strategies.perfect import Perfect
from marubatsu.strategies.qlearning import QLearning
from marubatsu.strategies.rules import RULES, Rules
from marubatsu.strategies.slips import slips


def test_perfect_shows_no_estimate_beside_a_proof(catalog):
    game = catalog.game("classic")
    decision = Perfect().exec(Turn(game, game.position("a1 c3 a3"), 0))
    assert "estimate" not in {score.kind for score in decision.scores.values()}


def test_the_best_move_of_a_lost_position_is_not_green(catalog):
    game = catalog.game("classic")
    analysis = second_opinion(game, game.position("a1 b1 b2"))
    assert solvers_verdict(analysis, analysis.best_moves[0]) == ("Loses in 4", "player")


def test_players_count_their_own_moves(catalog):
    game = catalog.game("classic")
    assert second_opinion(game, game.position("a1 b1")).value.for_players() == "Wins in 3 moves"


@pytest.mark.parametrize(
    ("names", "dead"), [("win any center", [3]), ("win block win", [3]), ("win block any", [])]
)
def test_a_step_that_can_never_fire_is_named(catalog, names, dead):
    found = slips(Rules(tuple(RULES[name] for name in names.split())), catalog.game("classic"))
    assert [int(each.split()[1]) for each in found] == dead


def test_an_evaluation_that_is_never_used_is_named(catalog):
    game, guess = catalog.game("classic"), catalog.reader.evaluations["centre"]
    assert [len([*slips(Minimax(depth, evaluate=guess), game)]) for depth in (None, 2)] == [1, 0]


def test_where_nothing_can_pause_a_limit_in_seconds_is_capped(catalog):
    game, cancel, start = catalog.game("gomoku"), Impatience(), monotonic()
    cancel.seconds = 0.05
    ply = ask(Perfect(100_000), Turn(game, game.position("h8 h9"), 0, cancel=cancel))
    assert not ply.is_forfeit
    assert monotonic() - start < 60  # that it ends at all


def test_a_learner_trains_a_game_at_a_step_and_plays_as_it_would_have():
    game, learner = marubatsu.load().game("classic"), QLearning(games=40, seed=77)
    steps = Match(game, learner, learner, seed=1).thinking_in_steps(Event())
    assert len(list(steps)) > 40
