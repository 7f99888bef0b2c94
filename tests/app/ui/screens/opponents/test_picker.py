"""The choice of opponent, by touch."""

import pytest

from marubatsu.app.model.preferences import Choice
from marubatsu.storage.topics.results import TALLIES
from marubatsu.storage.topics.topic import Tally
from tests.support.screen_faults import faults


def press(robot, *names):
    for name in names:
        robot.press(name)


def type_in(robot, text):
    from tests.support.robot import Window

    for letter in text:
        robot.key(letter)
        Window.dispatch("on_textinput", letter)


def test_names_are_typed_without_working_the_app(open_app):
    robot = open_app("classic")
    press(robot, "cpu", "Two people", "Player 1")
    type_in(robot, "[b]1 {x}")
    robot.press("Player 2")
    type_in(robot, "さくら" * 5)
    robot.key("enter")
    assert not robot.screen.is_typing()
    robot.press("Player 1")
    robot.key("escape")
    robot.press("Start")
    assert robot.session.names == ("[b]1 {x}", "さくら" * 4)
    assert robot.session.setup.choice == Choice("human", "alternate")
    assert open_app().shell.preferences.names == ("[b]1 {x}", "さくら" * 4)


def test_one_of_two_people_can_start_every_game(open_app):
    robot = open_app("classic")
    press(robot, "cpu", "Two people", "Player 1")
    type_in(robot, "Hana")
    robot.key("enter")
    press(robot, "Hana", "Start")
    robot.play_out()
    robot.press("Play again")
    assert "Hana to move" in robot.texts()


def test_only_a_tablet_offers_face_to_face(open_app):
    robot = open_app("classic")
    press(robot, "cpu", "Two people")
    assert "Sit face to face" not in robot.names()
    robot.resize((1280, 800))
    press(robot, "Sit face to face", "Start")
    assert robot.shell.preferences.face_to_face


def test_a_game_at_stake_is_lost_only_after_a_warning(open_app):
    robot = open_app("classic", opponent="drowsy")
    robot.tap("a1")
    press(robot, "cpu", "Expert")
    assert "Your unfinished game will count as a loss." in robot.texts()
    assert not robot.shell.services.archive.progress.all(TALLIES)
    robot.press("Give up and start")
    assert robot.shell.services.archive.progress.all(TALLIES) == {
        ("classic", "drowsy"): Tally(losses=1)
    }
    robot.press("cpu")
    assert robot.control("Drowsy").rival.record == "0W 1L"


def test_a_new_board_of_ones_own_does_not_drop_the_last_for_free(open_app):
    robot = open_app("custom", opponent="random")
    robot.tap("a1")
    robot.key("escape")
    press(robot, "Invent a game", "Continue")
    assert robot.match.notation().startswith("a1")
    robot.key("escape")
    press(robot, "Board", "width +1", "Done", "Play", "Play the CPU")
    assert list(faults(robot)) == []
    robot.press("Give up and start")
    assert robot.shell.services.archive.progress.all(TALLIES) == {
        ("custom", "random"): Tally(losses=1)
    }


@pytest.mark.parametrize(("size", "language"), [((320, 568), "ja"), ((640, 360), "en")])
def test_both_halves_fit(open_app, size, language):
    robot = open_app("classic", size=size, preferences={"language": language})
    robot.tap("a1")
    for name in ("cpu", "Random", "Two people"):
        robot.press(name)
        assert list(faults(robot)) == []


def test_a_long_japanese_record_spells_out_its_draws(open_app):
    robot = open_app("classic", size=(320, 568), preferences={"language": "ja"})
    robot.shell.services.archive.progress.write(
        TALLIES, ("classic", "random"), Tally(wins=12, draws=37, losses=10)
    )
    robot.press("cpu")
    assert "12勝10敗37引き分け" in robot.texts()
    assert list(faults(robot)) == []
