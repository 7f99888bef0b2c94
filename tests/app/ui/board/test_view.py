"""Stones, the shapes of pieces, destinations and the tutorial, as they reach the screen."""

import pytest

import marubatsu as mb
from marubatsu.app.model.display.picture import Picture
from marubatsu.game.drawing import LOOKS
from tests.support.screen_faults import faults


def brightness(robot, point):
    image = robot.picture()
    return sum(image.getpixel((round(point[0]), image.height - 1 - round(point[1])))) / 3


@pytest.mark.parametrize("theme", ["dark", "light"])
def test_gomoku_has_black_and_white_stones_on_wood(open_app, theme):
    robot = open_app("gomoku", opponent="human", moves="h8 i7 a1", preferences={"theme": theme})
    x, y = robot.place_of("c12")
    assert brightness(robot, robot.place_of("h8")) < 50
    assert brightness(robot, robot.place_of("i7")) > 240
    assert 150 < brightness(robot, (x + 8, y + 8)) < 200


def test_star_points_are_where_a_real_board_has_them(open_app):
    points = open_app("gomoku").screen.board.geometry._star_points
    assert set(points) == {"d4", "l4", "h8", "d12", "l12"}


def test_marks_are_numbered_by_their_turns(catalog):
    match = mb.Match.from_notation(catalog.game("gomoku"), "a1 b2 c3")
    assert Picture.at(match, 2).numbered(match, 2).numbers == {"a1": 1, "b2": 2}


@pytest.mark.parametrize("look", LOOKS)
def test_a_plug_in_chooses_its_look_and_is_played_in_it(open_app, write, look):
    plugin = "import marubatsu as mb\nfrom marubatsu.games.mnk import MNK\n"
    write(
        f"{plugin}mb.register('own')(type('Own', (MNK,), dict(look={look!r})))",
        "home/strategies/own.py",
    )
    robot = open_app("own", opponent="random")
    robot.play_out()
    robot.frame(draw=True)
    assert type(robot.screen.board.geometry).__name__.lower() == look


def test_an_unknown_look_is_refused(write):
    plugin = "import marubatsu as mb\nfrom marubatsu.games.mnk import MNK\n"
    path = write(f"{plugin}mb.register('own')(type('Own', (MNK,), dict(look='woods')))", "own.py")
    with pytest.raises(mb.ConfigError, match="did you mean 'wood'"):
        mb.load(plugins=[path])


def test_a_finished_board_sends_the_opponent_to_every_open_one(catalog):
    game = catalog.game("ultimate")
    state = game.position("d4 b2 e4 e2 f4")
    leads = Picture.of(game, state).with_destinations(game, state).destinations
    assert [region.cells[0] for region in leads["g3"]] == ["a7"]
    assert len(leads["h2"]) == 8


def test_aiming_lights_the_destination(open_app):
    robot = open_app("ultimate", opponent="human", moves="f4")
    there, elsewhere = robot.place_of("b8"), robot.place_of("h8")
    assert brightness(robot, there) == brightness(robot, elsewhere)
    robot.tap("g3")
    assert brightness(robot, there) > brightness(robot, elsewhere) + 10


def test_one_tap_plays_a_small_cell(open_app):
    robot = open_app("ultimate", opponent="human", preferences={"one_tap": True})
    robot.tap("e5")
    assert robot.match.notation() == "e5"


def test_the_tutorial_is_skipped_for_good(open_app):
    robot = open_app("stacking", lessons=True)
    assert "Tap one of your pieces" in robot.texts()
    assert not list(faults(robot))
    robot.press("Skip")
    assert "Skip" not in robot.names()
    assert "Skip" not in open_app("stacking", lessons=True).names()
