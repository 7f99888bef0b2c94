"""A random walk of choosing, playing, leaving and restarting, against what a player expects."""

from dataclasses import dataclass, replace
from random import Random

import pytest

from marubatsu.app.model.opponents.picker import OpponentPicker
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.storage.archive import Archive


@dataclass
class Expected:
    """Of one mode: the last choice, and the game that was left on the board."""

    opponent: str = "adaptive"
    side: str = "first"
    moves: str = ""


@pytest.mark.parametrize("seed", range(8))
def test_a_mode_opens_as_it_was_left(services, pending, home, seed):
    rng, expected = Random(seed), {"classic": Expected(), "misere": Expected()}

    def start(setup):
        session = Session(services, setup)
        session.activate()
        return session

    for _ in range(25):
        if rng.random() < 0.4:
            services = replace(services, preferences=PreferenceFile(home), archive=Archive(home))
        mode = services.catalog.mode(rng.choice([*expected]))
        mind, session = expected[mode.name], start(opening(services, mode))
        assert (session.setup.choice.opponent, session.match.notation()) == (
            mind.opponent,
            mind.moves,
        )
        assert session.player == (mind.side == "second")
        for _ in range(rng.randint(0, 5)):
            act = rng.choice(["move", "move", "wait", "wait", "choose", "give up"])
            if session.phase is Phase.OVER:
                session.play_again()
            elif act == "move" and session.takes_moves:
                session.tap(rng.choice([*session.move_input.targets]))
            elif act == "give up":
                session.resign()
            elif act == "choose":
                mind.opponent = rng.choice(["random", "sleepy", "perfect"])
                mind.side = rng.choice(["first", "second"])
                picker = OpponentPicker(services, session)
                picker.pick(opponent=mind.opponent, side=mind.side)
                session.deactivate()
                session = start(picker.confirm() or picker.confirm())
            else:
                pending.run()
        session.deactivate()
        mind.moves = "" if session.match.outcome else session.match.notation()


def test_alternating_goes_on_after_leaving(services, open_session):
    picker, sides = OpponentPicker(services, open_session()), []
    picker.pick(opponent="random", side="alternate")
    picker.confirm()
    for _ in range(3):
        session = Session(services, opening(services, services.catalog.mode("classic")))
        sides.append(session.player)
        session.match.replay("a1 a2")
        session.resign()
    assert sides == [0, 1, 0]


@pytest.mark.parametrize("side", [0, 1])
def test_a_deal_is_kept_once_a_side_is_picked(services, side):
    mode = services.catalog.mode("weighted_small")
    first = Session(services, opening(services, mode))
    first.choose_side(side)
    again = Session(services, opening(services, mode))
    assert (again.match.game, again.player, again.phase) == (first.match.game, side, first.phase)
