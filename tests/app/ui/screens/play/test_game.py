"""Whole games through real touch events."""

import threading
from random import Random

import pytest

from tests.support.config_files import HASTY
from tests.support.games import CATALOG


def again(robot):
    return "Play again" if "Play again" in robot.names() else robot.screen.first_control()


@pytest.mark.parametrize("mode", CATALOG.modes)
def test_a_whole_game_from_the_home_screen(open_app, mode):
    robot = open_app()
    robot.open_mode(mode)
    if "Surprise me" in robot.names():
        robot.go("Play", "Play the CPU")
    for side in ("Go first", "Go second")[: 1 + bool(robot.match.game.weights)]:
        if side in robot.names():
            robot.press(side)
        robot.play_out(Random(mode))
        assert robot.match.outcome.cause != "forfeit"
        if CATALOG.modes[mode].tricks:
            assert robot.match.outcome.winner != robot.session.player
        robot.press(again(robot))
        assert robot.match.history == ()
        assert robot.shows_the_match()


def test_two_people(open_app):
    robot = open_app("classic")
    for name in ("cpu", "Two people", "Start"):
        robot.press(name)
    robot.tap("a1", "a2", "a2")
    assert "That cell is taken" in robot.texts()
    robot.tap("b1", "b2", "c1")
    assert "Player 1 wins" in robot.texts()
    assert robot.screen.board.picture.lines == (("a1", "b1", "c1"),)


def test_another_opponent_starts_a_new_game_and_is_remembered(open_app):
    robot = open_app("classic", opponent="textbook")
    robot.tap("a1")
    for name in ("cpu", "Expert", "back"):
        robot.press(name)
    robot.settle()
    assert (robot.match.notation(), robot.session.names[1]) == ("a1 b2", "Textbook")
    for name in ("cpu", "Expert", "Second", "Give up and start"):
        robot.press(name)
    robot.settle()
    assert (robot.match.notation(), robot.session.names) == ("b2", ("Expert", "You"))
    robot = open_app()
    robot.press("Classic")
    assert robot.session.names == ("Expert", "You")


def test_a_scrolled_list_keeps_to_its_room(open_app):
    robot = open_app()
    header = (0, 0, 360, int(640 - robot.lists()[0].top))
    before = robot.picture()
    robot.drag((180, 150), (180, 200), (180, 400))
    after = robot.picture()
    assert after.tobytes() != before.tobytes()
    assert after.crop(header).tobytes() == before.crop(header).tobytes()


def test_giving_up(open_app):
    robot = open_app("classic", opponent="weak")
    robot.tap("a1")
    robot.insist("Give up")
    robot.settle()
    assert {"Beginner wins", "You gave up"} <= set(robot.texts())
    assert robot.match.notation() == "a1"


@pytest.mark.parametrize(
    ("name", "moves", "cause"),
    [("Give up", "a1 b2 a2 a3 c3", "resignation"), ("Undo", "a1 b2 a2 a3", None)],
)
def test_a_cpu_that_is_about_to_win_waits_for_the_second_tap(open_app, name, moves, cause):
    robot = open_app("classic", opponent="textbook")
    for cell in ("a1", "a2", "c3"):
        robot.settle()
        robot.tap(cell)
    robot.press(name)
    robot.wait(2)
    robot.press(name)
    robot.settle()
    outcome = robot.match.outcome
    assert (robot.match.notation(), outcome and outcome.cause) == (moves, cause)


def test_the_cpu_moves_if_no_second_tap_comes(open_app):
    robot = open_app("classic", opponent="textbook")
    robot.tap("a1")
    robot.press("Give up")
    robot.wait(4.5)
    assert (robot.match.notation(), "Your move" in robot.texts()) == ("a1 b2", True)


def test_a_slow_cpu_blocks_nothing_and_lands_nowhere(open_app, write):
    slow = HASTY.replace("        if turn", "        GATE.wait(20)\n        if turn")
    write(f"import threading\nGATE = threading.Event()\n{slow}", "home/strategies/slow.py")
    robot = open_app("classic", opponent="hasty")
    gate = robot.match.seats[1].exec.__globals__["GATE"]
    robot.tap("b2", "c3")
    robot.frame(2)
    assert robot.match.notation() == "b2"
    assert any(thread.daemon for thread in threading.enumerate())
    robot.insist("Give up")
    robot.press("Try again")
    gate.set()
    robot.settle()
    assert robot.match.notation() == ""


@pytest.mark.parametrize("button", ["right", "middle", "scrollup"])
def test_other_mouse_buttons_do_nothing(open_app, button):
    robot = open_app("classic")
    robot.touch(*robot.place_of("a1"), button=button)
    robot.touch(*robot.control("back").center, button=button)
    assert robot.match.history == ()


def test_small_cells_take_a_second_tap(open_app):
    robot = open_app("classic", opponent="human", settings={"width": 9, "height": 9, "line": 5})
    robot.tap("a1", "e5")
    assert robot.match.history == ()
    assert "Tap again to play here" in robot.texts()
    robot.tap("e5")
    assert robot.match.notation() == "e5"


def test_a_broken_file_is_told_and_the_rest_runs(open_app, write):
    write("modes: {mine: {game: chess}}", "home/config/mine.yaml")
    robot = open_app()
    assert any("mine.yaml, line 1: unknown type 'chess'" in text for text in robot.texts())
    robot.press("Carry on")
    assert "Classic" in robot.names()


def test_escape_goes_back_one_screen(open_app):
    robot = open_app("classic")
    robot.press("help")
    assert [(robot.key("escape"), len(robot.shell.stack)) for _ in range(3)] == [
        (True, 2),
        (True, 1),
        (None, 1),
    ]


def test_everything_by_keyboard(open_app):
    robot = open_app()

    def activate(name):
        for _ in range(40):
            if robot.control(name).has_focus:
                return robot.key("enter")
            robot.key("tab")
        raise AssertionError(f"Tab never reaches {name}")

    for name in ("Classic", "cpu", "Two people", "Start"):
        activate(name)
    robot.key("down", "enter", "up", "enter", "1", "3", "9")
    assert robot.match.notation() == "b2 b1 a1 c1 c3"
    robot.key("enter")  # the yellow button, Play again
    assert robot.match.history == ()
    activate("help")
    robot.key("enter", "enter", "enter")
    assert robot.match.history == ()  # back at the game, through Next, Next and Done
    robot.key("escape")
    for name in ("More", "Settings", "Light", "slider"):
        activate(name)
    robot.key("right")
    assert (robot.shell.preferences.theme, robot.shell.preferences.volume) == ("light", 0.25)


def test_rotating_keeps_the_game(open_app):
    robot = open_app("classic", opponent="textbook")
    robot.tap("a1")
    for size, cell in (((640, 360), "c3"), ((1280, 800), None)):
        robot.resize(size)
        robot.settle()
        assert robot.shows_the_match()
        robot.tap(*filter(None, [cell]))
    assert robot.match.notation().startswith("a1 b2 c3 ")


def test_a_double_tap_acts_once(open_app):
    robot = open_app("classic", moves="a1 b2")
    robot.frame(1)
    spot = robot.control("Give up").center
    for is_over in (False, True, False):  # it warns, gives up, and starts again
        robot.touch(*spot, then=0.15)
        robot.touch(*spot, then=1)
        assert bool(robot.match.outcome) == is_over
