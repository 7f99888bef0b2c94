"""What a page gets for screen readers. tests/web tries it in a browser."""

import pytest

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.display.spoken import place_in_words
from tests.support.games import CATALOG


@pytest.fixture
def mirrored(open_app):
    def mirrored(*args, **kwargs):
        robot = open_app(*args, **kwargs)
        from marubatsu.app.ui.mirror import Mirror

        return robot, Mirror(robot.shell)

    return mirrored


def named(mirror, start):
    return next(each for each in mirror.describe()["elements"] if each["name"].startswith(start))


def test_stacking_by_its_elements_alone(mirrored):
    robot, mirror = mirrored("stacking", opponent="human")
    mirror.activate(named(mirror, "In hand, cross, large, 2")["key"])
    assert named(mirror, "In hand, cross, large")["name"].endswith("picked up")
    mirror.activate(named(mirror, "b2, empty")["key"])
    assert (robot.match.notation(), named(mirror, "b2")["name"]) == ("Lb2", "b2, cross, large")
    robot.wait(0.2)
    assert mirror.describe()["status"] == "Player 1 played Lb2. Player 2 to move."


def test_cells_tell_their_points_and_whether_they_are_open(mirrored):
    robot, mirror = mirrored("weighted", opponent="human", seed=1)
    assert named(mirror, "a1")["name"] == f"a1, empty, {robot.match.game.weights[0]} points"
    _, mirror = mirrored("ultimate", opponent="human", moves="a1")
    assert [named(mirror, cell)["name"] for cell in ("b2", "e5")] == [
        "b2, empty, in the lit board",
        "e5, empty",
    ]


def test_what_is_scrolled_away_covers_nothing_and_comes_back_with_the_focus(mirrored):
    robot, mirror = mirrored()
    assert named(mirror, "Invent a game")["box"][3] == 1
    mirror.focus(named(mirror, "Invent a game")["key"])
    robot.frame()
    left, bottom, width, height = named(mirror, "Invent a game")["box"]
    robot.touch(left + width / 2, bottom + height / 2)
    assert "Surprise me" in robot.names()


def test_settings_say_what_is_chosen_and_can_be_set(mirrored):
    robot, mirror = mirrored()
    robot.press("More")
    robot.press("Settings")
    assert (named(mirror, "Dark")["on"], named(mirror, "Light")["on"]) == (True, False)
    (slider,) = (each for each in mirror.describe()["elements"] if each["role"] == "slider")
    mirror.edit(slider["key"], "0.65")
    assert robot.shell.preferences.volume == 0.65


def test_stones_are_black_and_white():
    game = CATALOG.game("gomoku")
    picture = Picture.of(game, game.position("h8 i9"))
    assert [place_in_words(picture, cell, bool)[1] for cell in ("h8", "i9")] == ["black", "white"]
