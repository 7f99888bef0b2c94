"""A seeded robot that does whatever a bored child would, on every screen."""

import traceback
from collections import Counter
from contextlib import contextmanager
from random import Random
from unittest.mock import patch

from marubatsu import Match
from tests.support.robot import PHONE, SIDEWAYS, SMALL, TABLET, Touch, Window


class Monkey:
    def __init__(self, robot, seed):
        self.robot, self.rng, self.screens = robot, Random(seed), Counter()
        self._acts = {
            self.press: 34,
            self.play: 26,
            self.tap: 8,
            self.double_tap: 4,
            self.drag: 4,
            self.two_fingers: 3,
            self.trembling_tap: 2,
            self.slide_off: 2,
            self.pinch: 2,
            self.fling_and_stop: 2,
            self.wheel: 1,
            self.press_while_the_cpu_moves: 4,
            self.double_tap_a_control: 2,
            self.key: 6,
            self.back: 5,
            self.linger: 6,
            self.pause: 1.5,
            self.rotate: 1,
            self.switch_language: 0.5,
        }

    def step(self):
        with patch("marubatsu.app.ui.platform.system_editor.subprocess"):  # no real editor opens
            self.rng.choices(list(self._acts), self._acts.values())[0]()
        self.robot.join(0.003)
        self.robot.frame(0.1)
        self.screens[type(self.robot.screen).__name__] += 1
        if hasattr(self.robot.screen, "session") and not self.robot.session.scenes:
            assert self.robot.shows_the_match()

    def anywhere(self):
        return [self.rng.uniform(1, length - 2) for length in Window.size]

    def press(self):
        if controls := self.robot.controls():
            self.robot.press(self.rng.choice(controls))

    def play(self):
        self.robot.look_first()
        screen = self.robot.screen
        match = screen.session.match if hasattr(screen, "session") else None
        match = match or getattr(screen, "solving", None)
        if match and (moves := match.game.moves(match.state)):
            for place in filter(None, match.game.gesture(match.state, self.rng.choice(moves))):
                for _ in range(1 + (len(match.game.cells) > 36)):
                    if self.robot.screen is screen and (
                        box := screen.board.geometry.places().get(place)
                    ):
                        self.robot.touch(*box.centre)
            self.robot.frame(0.8)
        else:
            self.tap()

    def tap(self):
        self.robot.touch(*self.anywhere())

    def double_tap(self):
        spot = self.anywhere()
        self.robot.touch(*spot, then=self.rng.choice([0, 0.12]))
        self.robot.touch(*spot)

    def drag(self):
        self.robot.drag(*(self.anywhere() for _ in range(3)))

    def trembling_tap(self):
        x, y = self.anywhere()
        self.robot.drag(*((x + 2 * (n % 2), y) for n in range(9)), rest=self.rng.uniform(0, 1))

    @contextmanager
    def by_accident(self):
        """Nothing that is done inside may play a move for a person."""
        accidents, real_play = [], Match.play

        def play(match, *args, **kwargs):
            callers = [frame.name for frame in traceback.extract_stack()]
            # A learner moves by the clock. So does a review, whose buttons also play best moves.
            is_reviews = "_try" in callers and "make" not in callers
            if "_moved" not in callers and not is_reviews:
                accidents.append(callers)
            return real_play(match, *args, **kwargs)

        with patch.object(Match, "play", play):
            yield
        assert not accidents, f"a move was played by accident: {accidents}"

    def two_fingers(self):
        """Something else may well happen while they are down."""
        fingers = [Touch(*self.anywhere()) for _ in range(2)]
        with self.by_accident():
            for finger in fingers:
                finger.touch_down()
        self.rng.choice([self.linger, self.linger, self.key, self.back, self.switch_language])()
        with self.by_accident():
            for finger in self.rng.sample(fingers, 2):
                if self.rng.random() < 0.6:
                    finger.touch_move(*self.anywhere())
                finger.touch_up()

    def slide_off(self):
        start = self.anywhere()
        corner = (1, 1 if start[1] > Window.height / 2 else Window.height - 2)
        with self.by_accident():
            self.robot.drag(start, corner, rest=self.rng.uniform(0, 0.5))

    def pinch(self):
        with self.by_accident():
            self.robot.pinch(*(self.anywhere() for _ in range(4)))

    def fling_and_stop(self):
        x, y = Window.width / 2, Window.height / 2
        board = getattr(self.robot.screen, "board", None)
        if board and board.geometry.aims_by_sliding:  # there, a slide is a way to move
            return
        with self.by_accident():
            self.robot.drag((x, y), (x, y + 30), (x, Window.height - 2), pace=0.04)
        screen = self.robot.screen
        for scroller in self.robot.lists():
            if scroller.is_gliding and scroller.box.holds((x, y)):
                self.robot.touch(x, y)
                assert (self.robot.screen, scroller.is_gliding) == (screen, False)

    def press_while_the_cpu_moves(self):
        if hasattr(self.robot.screen, "session") and self.robot.session.phase.name == "CPU":
            finger = Touch(*self.robot.screen.board.center)
            finger.touch_down()
            self.robot.frame(2)
            with self.by_accident():
                finger.touch_up()

    def wheel(self):
        way = self.rng.choice(["up", "down", "left", "right"])
        with self.by_accident():
            self.robot.touch(*self.anywhere(), button=f"scroll{way}")

    def double_tap_a_control(self):
        """The second tap must not play on a board that the first one opened."""
        if controls := [each for each in self.robot.controls() if each.name != "board"]:
            control = self.robot.reveal(self.rng.choice(controls))
            spot = control.to_window(*control.center)
            with self.by_accident():
                self.robot.touch(*spot, then=self.rng.uniform(0.05, 0.25))
                self.robot.touch(*spot)

    def key(self):
        keys = ["tab", "enter", "up", "down", "left", "right", "5", "page-up", "page-down"]
        self.robot.key(self.rng.choice(keys))

    def back(self):
        self.robot.key("escape")

    def linger(self):
        self.robot.frame(self.rng.uniform(0, 2))

    def pause(self):
        self.robot.app.on_pause()
        self.linger()
        self.robot.app.on_resume()

    def rotate(self):
        self.robot.resize(self.rng.choice([PHONE, SMALL, SIDEWAYS, TABLET]))

    def switch_language(self):
        self.robot.shell.change(language=self.rng.choice(["en", "ja"]))
