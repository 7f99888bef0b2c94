from random import Random

import pytest

from marubatsu.game import Piece
from tests.support.stacking import COVERED_LINE, GAME


@pytest.mark.parametrize("drag", [False, True], ids=["tap", "drag"])
def test_a_whole_game_by_touch(open_app, drag):
    robot = open_app("stacking", seed=4, size=(320, 568))
    assert robot.session.setup.choice.opponent == "adaptive"
    geometry = robot.screen.board.geometry
    for place, box in geometry.places().items():  # each takes a finger of 48 dp
        x, y = box.centre
        assert {geometry.place_at((x + dx, y + dy)) for dx in (-23, 23) for dy in (-23, 23)} == {
            place
        }
    robot.make("Lb2", drag=drag)
    robot.settle()
    robot.make(next(m for m in GAME.moves(robot.match.state) if m[0]), drag=drag)
    robot.play_out(Random(1), drag=drag)
    assert robot.match.notation().split()[2].startswith("b2-")


def test_picking_up_and_putting_back(open_app):
    robot = open_app("stacking", opponent="human", moves="Sa1 Mb2")
    medium = Piece(0, 2)

    def shown():
        return robot.screen.board.picture

    robot.tap("c3")
    assert "Pick up a piece first" in robot.texts()
    robot.tap(Piece(1, 3))
    assert "That piece is not yours" in robot.texts()
    robot.tap(medium)
    assert (shown().held, set(GAME.cells) - set(shown().targets)) == (medium, {"b2"})
    robot.tap("b2")
    assert "A piece can only cover a smaller one" in robot.texts()
    robot.tap(medium)
    assert shown().held is None
    for end in ((5, 5), robot.place_of("b2"), robot.place_of("a1")):
        robot.drag(robot.place_of("a1"), robot.place_of("c1"), end)
        assert (shown().held, robot.screen.board.finger) == (None, None)
    assert robot.match.notation() == "Sa1 Mb2"
    robot.key("down", "right", "down", "down", "down", "enter", "9")
    assert robot.match.notation() == "Sa1 Mb2 Mc3"


def test_what_lies_underneath_shows_only_when_asked(open_app):
    def picture(moves, **preferences):
        robot = open_app("stacking", opponent="human", moves=moves, preferences=preferences)
        x, y, width, height = map(int, robot.screen.board.geometry.tile("b2"))
        return robot.picture().crop((x, 640 - y - height, x + width, 640 - y)).tobytes()

    bare, covering = "Sa1 Sc1 Lb2 Mc3", "Sa1 Sb2 Lb2 Mc3"
    assert picture(bare) == picture(covering)
    assert picture(bare, see_through=True) != picture(covering, see_through=True)


def test_endings_are_explained_and_reviewed(open_app, monkeypatch):
    monkeypatch.setattr("marubatsu.analysis.coach.OPINION_SECONDS", 0.05)
    robot = open_app(
        "stacking", opponent="human", moves="La1 Lc3 " + "a1-b1 c3-b3 b1-a1 b3-c3 " * 2
    )
    assert "The same position came up three times" in robot.texts()
    robot = open_app("stacking", opponent="human", moves=COVERED_LINE)
    robot.make("a1-c3")
    assert "Lifting that piece uncovered a line" in robot.texts()
    robot.press("Review")
    robot.wait(1.5)
    robot.screen.review.go(6)
    robot.press("Values")
    robot.tap("a1")
    picture = robot.screen.board.picture
    assert (picture.see_through, picture.notes["c3"].text) == (True, "Loss 1")
    assert set(picture.notes) == set(GAME.cells) - {"a1"}
