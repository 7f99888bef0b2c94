import pytest

from tests.support.games import CATALOG


def test_ultimate_says_where_to_play(open_app):
    robot = open_app("ultimate", opponent="human", moves="f4")
    assert [region.is_open for region in robot.screen.board.picture.regions].index(True) == 2
    robot.tap("a1", "a1")
    assert "Play in the lit board" in robot.texts()
    robot.make("h2")
    assert robot.match.notation() == "f4 h2"


def test_two_fingers_zoom_and_then_one_tap_plays(open_app):
    from tests.support.robot import Touch

    robot = open_app("gomoku", opponent="human", size=(320, 568))
    x, y = robot.place_of("c3")
    fingers = [Touch(x - 10, y), Touch(x + 10, y)]
    for finger in fingers:
        finger.touch_down()
    for finger, end in zip(fingers, (x - 30, x + 30), strict=True):
        finger.touch_move(end, y)
    for finger in fingers:
        finger.touch_up()
    robot.frame(0.2)
    assert robot.screen.board.zoom.factor == pytest.approx(3, abs=0.05)
    assert robot.place_of("c3") == pytest.approx((x, y), abs=2)
    robot.drag((x + 90, y - 90), (x + 30, y - 90))
    assert robot.place_of("c3")[0] == pytest.approx(x - 60, abs=2)
    assert robot.match.history == ()
    robot.tap("d4")
    assert (robot.match.notation(), robot.screen.board.zoom.factor > 1) == ("d4", True)
    robot.session.tap("o15")
    assert robot.screen.board.zoom.factor == 1  # or that move would be out of sight


def test_a_board_of_ones_own(open_app):
    robot = open_app()
    robot.go(
        "Invent a game", "Board", "width +1", "height -1", "Done", "Goal", "line +1", "line +1"
    )
    robot.go("A line loses", "Done", "Board", "width -1")
    robot.tap("b2")
    robot.go("Done", "Play", "Play the CPU")
    wanted = CATALOG.game("custom", width=4, height=3, line=4, misere=True, holes=["b2"])
    robot.make("a1")
    robot = open_app()
    for name in ("Invent a game", "Continue", "Give up", "Try again"):
        robot.insist(name)
    assert robot.match.game == wanted
    robot.key("escape")
    assert robot.screen.invention.game == wanted


def test_a_disc_is_aimed_by_sliding_and_a_piece_is_dragged(open_app):
    for mode, before, ends, move in (
        ("drop", "", ("a1", "e2"), "e6"),
        ("cube", "", ("a1", "c7"), "c7"),
        ("morris", "b2 a1 c1 a3 a2 c2", ("b2", "b1"), "b2-b1"),
    ):
        robot = open_app(mode, opponent="human")
        for each in before.split():
            robot.session.play(each)
        robot.wait(0.5)
        robot.drag(*map(robot.screen.board.geometry.centre, ends))
        assert robot.match.notation().split()[-1:] == [move]
