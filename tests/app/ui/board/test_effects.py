"""The script of a trick and its effects, on screen."""

from itertools import pairwise

import pytest
from PIL import ImageChops, ImageStat

from marubatsu.config.voices import words_of
from marubatsu.strategies.tricks import TRICKS
from marubatsu.tricks import LAST_STAND
from tests.support.tricks import opening_for

VANISH = """\
from marubatsu import Decision, Strategy, Trick, register

@register("conjurer")
class Conjurer(Strategy):
    def exec(self, turn):
        return Decision(turn.moves[0], tricks=(Trick("abracadabra", removes=("a1",)),))
"""


ON_A_TURN = [name for name in TRICKS if name != LAST_STAND]


def on_stage(open_app, trick, **more):
    robot = open_app("rigged", **opening_for(trick), **more)
    robot.wait(0.9)
    assert robot.screen.board.picture.animation.name == trick
    return robot


def frames(robot, count):
    step = robot.screen.board.picture.animation.seconds / (count + 1)
    return [robot.frame(step) or robot.picture() for _ in range(count)]


def differ(one, other):
    return ImageChops.difference(one, other).getbbox() is not None


@pytest.mark.parametrize("trick", ON_A_TURN)
def test_a_trick_is_announced_and_moves(open_app, trick):
    robot = on_stage(open_app, trick)
    assert words_of(trick).event in robot.texts()
    seen = frames(robot, 6)
    assert robot.session.scenes[0].line in robot.texts()
    assert sum(map(differ, seen, seen[1:])) >= 3
    robot.settle()
    assert robot.shows_the_match()


@pytest.mark.parametrize("trick", ON_A_TURN)
@pytest.mark.parametrize("interruption", ["skip", "leave", "pause", "restart", "rotate"])
@pytest.mark.exhaustive
def test_an_interrupted_trick_leaves_the_board_true(open_app, trick, interruption):
    robot = on_stage(open_app, trick)
    robot.wait(1)
    played = robot.match.notation()
    if interruption == "skip":
        robot.touch(*robot.control("Give up").center)
        assert robot.match.notation() == played
    elif interruption == "leave":
        screen = robot.screen
        robot.key("escape")
        robot.shell.open(screen)
    elif interruption == "pause":
        robot.app.on_pause()
        robot.app.on_resume()
    elif interruption == "restart":
        robot.app.on_stop()
        robot = open_app()
        robot.press("Rigged")
        assert robot.match.notation() in (played, "")  # a finished game gives way to a new one
    else:
        robot.resize((1280, 800))
        robot.settle()
    assert robot.shows_the_match()
    robot.wait(1)
    settled = robot.picture()
    robot.shell.open()  # builds the screen anew from the match alone
    assert not differ(settled, robot.picture())


def test_the_blackout_is_dark_and_does_not_strobe(open_app):
    robot = on_stage(open_app, "blackout", preferences={"theme": "light"})
    # Only the board: the cheater and its excuse stay lit.
    below = (0, 640 - int(robot.screen.board.top), 360, 640 - int(robot.screen.board.y))
    light = [ImageStat.Stat(frame.crop(below).convert("L")).mean[0] for frame in frames(robot, 48)]
    assert min(light) < 10 < 200 < light[-1]
    steps = [after > before for before, after in pairwise(light) if abs(after - before) > 10]
    assert sum(a != b for a, b in pairwise(steps)) <= 3


@pytest.mark.parametrize("trick", ["earthquake", "nudge", "slide", "cat", "referee", "swap"])
def test_reduced_motion_only_fades(open_app, trick):
    robot = on_stage(open_app, trick, preferences={"reduce_motion": True})
    from marubatsu.app.ui.board.effects import emblem_box  # once Kivy is prepared

    animation = robot.screen.board.picture.animation
    first, geometry = robot.picture(), robot.screen.board.geometry
    x, y, size, _ = map(int, emblem_box(geometry).inset(-3))
    emblem = (x, first.height - y - size, x + size, first.height - y)
    seen = frames(robot, 5)
    assert differ(first.crop(emblem), seen[1].crop(emblem))
    assert not differ(*(frame.crop(emblem).crop((20, 20, 40, 40)) for frame in seen[1:3]))
    for frame in seen:
        change = ImageChops.difference(first, frame)
        change.paste(0, emblem)
        change.paste(0, (0, frame.height - int(robot.screen.status.top), *frame.size))
        change.paste(0, (0, 0, frame.width, frame.height - int(robot.screen.board.top)))  # speech
        for cell in (*animation.removed, *animation.arrivals):
            x, y, width, height = map(int, geometry.tile(cell))
            change.paste(0, (x, frame.height - y - height, x + width, frame.height - y))
        assert change.getbbox() is None
    assert differ(first, frame)


def test_the_outside_line_runs_beyond_the_board(open_app):
    robot = on_stage(open_app, "outside")
    robot.settle()
    board = robot.screen.board
    assert board.picture.lines == (("b2", "c1", "d0"),)
    assert board.box.holds(board.geometry.centre("d0"))


def test_a_plug_ins_trick_gets_the_stand_in(open_app, write):
    write(VANISH, "home/strategies/conjurer.py")
    robot = open_app("rigged", opponent="conjurer", moves="a1")
    robot.wait(0.9)
    seen = frames(robot, 6)
    assert set(words_of("other").lines) & set(robot.texts())
    assert sum(map(differ, seen, seen[1:])) >= 2


def test_a_plug_ins_gift_appears_only_during_its_trick(open_app, write):
    write(VANISH.replace('("a1",)', '("a1",), gives=("c3",)'), "home/strategies/conjurer.py")
    robot = open_app("rigged", opponent="conjurer", moves="a1")
    robot.wait(0.9)
    x, y = map(int, robot.place_of("c3"))
    early, *_, late = (frame.getpixel((x, frame.height - y)) for frame in frames(robot, 8))
    assert early[0] < 60 < 200 < late[0]  # the bare cell, and then the player's red


def test_what_really_happened_stops_at_the_trick(open_app):
    robot = on_stage(open_app, "steal")
    robot.settle()
    robot.press("What really happened")
    robot.wait(15)
    assert "You had a fork: a2 or b3 would win." in robot.texts()
    assert robot.screen.board.picture.ghosts == {"a2": 0, "b3": 0}
    robot.press("Next")
    assert robot.screen.board.picture.animation.name == "steal"
    robot.wait(5)
    robot.press("Done")
    assert "Try again" in robot.names()


@pytest.mark.parametrize("trick", ["nudge", "slide", "swap"])
def test_what_really_happened_shows_the_marks_that_were_given(open_app, trick):
    robot = on_stage(open_app, trick)
    given = robot.screen.board.picture.animation.given
    robot.play_out()
    robot.press("What really happened")
    robot.wait(8, 0.4)
    robot.press("Next")
    assert robot.screen.board.picture.animation.given == given != ()
    assert differ(*frames(robot, 2))
