"""The second season and its challenges, by touch."""

from random import Random

import pytest

from marubatsu.app.model.preferences import Choice
from marubatsu.storage.archive import Archive
from marubatsu.tricks import LAST_STAND
from tests.support.games import CATALOG
from tests.support.screen_faults import faults
from tests.support.tricks import take_precautions

RIGGED = CATALOG.mode("rigged")
SECOND_SEASON = {"choices": {"rigged": Choice("resourceful")}, "pause": 0}


def play(robot, rng):
    """To the end, skipping every scene. Returns what each scene was of."""
    seen = []
    while robot.session.phase.name != "OVER":
        if robot.session.scenes:
            seen.append(robot.session.scenes[0].animation.name)
            assert list(faults(robot)) == []
            robot.frame(0.5)
            robot.touch(*robot.screen.board.center)
        elif robot.session.takes_moves:
            robot.make(rng.choice(robot.match.game.moves(robot.match.state)))
        else:
            robot.wait(0.1)
    return seen


@pytest.mark.parametrize(("seed", "language"), [(1, "en"), (2, "ja")])
def test_every_precaution_is_taken_and_the_player_loses_anyway(open_app, seed, language):
    rng, stopped = Random(seed), set()
    for precaution in rng.sample([*RIGGED.precautions.values()], 7):
        robot = open_app(preferences={**SECOND_SEASON, "language": language})  # as after a kill
        robot.go("Rigged", precaution.title, "Do it, and play")
        stopped |= set(precaution.stops)
        seen = play(robot, rng)
        assert (seen.count("foiled"), stopped & set(seen)) == (1, set())
        assert robot.session.record.result == "loss"
    assert seen[-1] == LAST_STAND
    robot.go("Your turn", "Win with one theft")
    robot.tap("b2")
    robot.wait(1)
    assert list(faults(robot)) == []


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_the_last_stand_follows_a_real_line_and_its_confetti(open_app, home, reduce_motion):
    take_precautions(Archive(home))
    robot = open_app(preferences={**SECOND_SEASON, "reduce_motion": reduce_motion})
    robot.press("Rigged")
    robot.settle()
    while not robot.match.outcome:
        game, state = robot.match.game, robot.match.state
        robot.make([*game.winning_moves(state), *game.candidates(state)][0])
        if not robot.match.outcome:
            robot.settle()
    robot.wait(0.3)
    assert ("You win!" in robot.texts(), bool(robot.screen.confetti.pieces)) == (
        True,
        not reduce_motion,
    )
    assert robot.match.history[-2].outcome.winner == 0
    robot.settle()
    assert Archive(home).games(1)[0].result == "loss"
    robot.open_review()
    assert robot.screen.review.match.outcome.winner == 1
