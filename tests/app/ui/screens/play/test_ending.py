"""The end of a game, and two people face to face, by touch."""

import pytest

from tests.support.screen_faults import faults


@pytest.mark.parametrize("reduce_motion", [False, True])
def test_confetti_falls_and_then_the_screen_rests(open_app, reduce_motion):
    preferences = {"reduce_motion": reduce_motion}
    robot = open_app("classic", opponent="weak", moves="a1 a2 b1 b2", preferences=preferences)
    robot.tap("c1")
    robot.wait(0.3)
    assert bool(robot.screen.confetti.pieces) != reduce_motion
    robot.wait(2.5)
    assert list(faults(robot)) == []
    robot.frame(draw=True)
    robot.frame(0.1)
    assert not robot.shell.canvas.needs_redraw


@pytest.mark.parametrize("size", [(1280, 800), (800, 1280)])
def test_the_far_player_touches_what_is_drawn(open_app, size):
    robot = open_app("classic", opponent="human", size=size, preferences={"face_to_face": True})
    robot.tap("a1")
    robot.wait(1)
    buttons = [c for c in robot.screen.walk() if getattr(c, "name", "") == "Give up"]
    far, near = sorted(buttons, key=lambda c: -c.y)
    assert (far.enabled, near.enabled) == (True, False)
    x, y = far.to_window(*far.center)
    assert x < near.x  # on the far player's right
    robot.touch(x, y, then=1)
    robot.touch(x, y, then=1)
    assert robot.match.outcome.winner == 0
    again = max((c for c in robot.controls() if c.name == "Play again"), key=lambda c: c.y)
    x, y = again.to_window(again.x + 30, again.center_y)
    red, _, blue = robot.picture().getpixel((int(x), size[1] - int(y)))
    assert red > 200 > blue  # yellow
    assert list(faults(robot)) == []


@pytest.mark.parametrize("language", ["en", "ja"])
def test_every_shipped_line_fits_the_smallest_phone(open_app, language):
    robot = open_app("stacking", size=(320, 568), preferences={"language": language})
    words = robot.control("cpu").line
    for entry in robot.shell.catalog.strategies.values():
        for occasion, lines in entry.character.says.items():
            for line in lines[language] if occasion != "certificate" else ():  # that has a page
                words.say(line)
                words.parent.place(words.parent.box)
                assert not words.is_cut, line
