"""Drives the real app offscreen with real touch events, on a clock that the robot winds."""

import os
import sys
import threading

_OFFSCREEN = {"SDL_VIDEODRIVER": "offscreen"}
# Only Linux has that driver. Elsewhere a real window, unscaled and free to outgrow the screen.
_ON_SCREEN = {
    "KCFG_GRAPHICS_BORDERLESS": "1",
    "KCFG_GRAPHICS_RESIZABLE": "0",
    "SDL_VIDEO_HIGHDPI_DISABLED": "1",
    "SDL_WINDOWS_DPI_SCALING": "0",
}

for key, value in {
    **(_OFFSCREEN if sys.platform == "linux" else _ON_SCREEN),
    "SDL_AUDIODRIVER": "dummy",
    # Offscreen, nothing is drawn beyond the window's first size: start large, and shrink.
    "KCFG_GRAPHICS_WIDTH": "1280",
    "KCFG_GRAPHICS_HEIGHT": "1280",
    "KCFG_GRAPHICS_MAXFPS": "0",
    "KIVY_METRICS_DENSITY": "1",
    "KIVY_DPI": "160",
}.items():
    os.environ.setdefault(key, value)

from marubatsu.app.ui.platform import this_device

this_device().open_window()

from kivy.base import EventLoop, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics.opengl import GL_RGBA, GL_UNSIGNED_BYTE, glFinish, glReadPixels
from kivy.input.motionevent import MotionEvent
from kivy.lang import Builder
from kivy.metrics import Metrics, dp

from marubatsu.app.model.input.gestures import DOUBLE_TAP, NOTICE
from marubatsu.app.model.play.setup import requested
from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.app.model.services import Services
from marubatsu.app.ui.application import MarubatsuApp
from marubatsu.app.ui.platform.mainloop import MainLoop
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.keyboard import controls_of
from marubatsu.app.ui.widgets.lists import Scroller
from marubatsu.config.loader import Sources, user_folder
from marubatsu.storage.archive import Archive

PHONE, SMALL, SIDEWAYS, TABLET = (360, 640), (320, 568), (640, 360), (1280, 800)
KEYS = {"tab": 9, "enter": 13, "escape": 27, "up": 273, "down": 274, "right": 275, "left": 276}
KEYS |= {"page-up": 280, "page-down": 281, "f11": 292}

__all__ = ["Metrics", "Robot", "Touch", "Window"]

_time = [Clock.time()]
Clock.time = lambda: _time[0]


class Touch(MotionEvent):
    """One finger. Kivy's own stand-in needs pytest, which a phone's files do not have."""

    def __init__(self, x, y):
        super().__init__("robot", id(self), self._share(x, y), is_touch=True, type_id="touch")
        self.profile = ["pos"]

    def depack(self, args):
        self.sx, self.sy = args
        super().depack(args)

    def touch_down(self):
        EventLoop.post_dispatch_input("begin", self)

    def touch_move(self, x, y):
        self.move(self._share(x, y))
        EventLoop.post_dispatch_input("update", self)

    def touch_up(self):
        EventLoop.post_dispatch_input("end", self)

    def _share(self, x, y):
        return x / (Window.width - 1), y / (Window.height - 1)


class HeldBack(MainLoop):
    """What a thread has worked out lands only on `release`, however fast the machine is."""

    def __init__(self):
        self._held = []

    def after(self, seconds, callback):
        if threading.current_thread() is threading.main_thread():
            super().after(seconds, callback)
        else:
            self._held.append(callback)

    def release(self):
        while self._held:
            super().after(0, self._held.pop(0))


class Robot:
    def __init__(self, mode=None, *, size=PHONE, preferences=None, platform=None, **wishes):
        platform = platform or this_device()
        self._strangers = set(threading.enumerate())
        catalog, problems, _ = Sources.find(user=True).load_what_works()
        file = PreferenceFile(user_folder())
        if preferences:
            file.change(**preferences)
        setup = mode and requested(catalog, file.current, mode, **wishes)
        self.resize(size)
        self._scheduler = HeldBack()
        self.app = MarubatsuApp(
            platform,
            Services(catalog, file, Archive(user_folder()), self._scheduler, [*map(str, problems)]),
            setup,
        )
        self.shell = self.app.build()
        self.error_handler = (
            ExceptionManager.handlers.pop()
        )  # a test must see what the app would catch
        self._changed_at, changed = 0, self.shell.gestures.screen_changed

        def notice(time):
            self._changed_at = time
            changed(time)

        self.shell.gestures.screen_changed = notice
        Window.add_widget(self.shell)
        self.frame()
        self.frame()

    def close(self):
        self.app.on_stop()
        Window.remove_widget(self.shell)
        self.join()

    @property
    def screen(self):
        return self.shell.screen

    @property
    def session(self):
        return self.screen.session

    @property
    def match(self):
        return self.session.match

    def frame(self, seconds=0.0, draw=False):
        """One turn of the main loop, so much later."""
        _time[0] += seconds
        Clock.tick()
        Builder.sync()
        Clock.tick_draw()
        Builder.sync()
        if draw:
            Window.dispatch("on_draw")
            glFinish()  # as showing the frame would; software OpenGL queues some 4 MB for each

    def join(self, seconds=30):
        for thread in threading.enumerate():
            if thread.daemon and thread not in self._strangers:
                thread.join(seconds)
        self._scheduler.release()

    def wait(self, seconds, step=0.1):
        """Let time pass, with all thinking done at once."""
        for _ in range(max(round(seconds / step), 1)):
            self.join()
            self.frame(step)

    def settle(self):
        """Wait until a person is to act."""
        for _ in range(600):
            self.wait(0.1)
            if not hasattr(self.screen, "session") or self.session.phase.name not in (
                "CPU",
                "TRICK",
            ):
                return self.wait(0.7)
        raise AssertionError("the CPU never finished")

    def resize(self, size):
        Window.size = (round(dp(size[0])), round(dp(size[1])))
        Window.dispatch("on_resize", *Window.size)
        self.frame()
        self.frame()

    def touch(self, x, y, *, then=0.1, button=None):
        touch = Touch(x, y)
        if button:
            touch.profile, touch.button = ["pos", "button"], button
        touch.touch_down()
        touch.touch_up()
        self.frame(then)
        self.frame()  # the words follow a mark

    def drag(self, *points, pace=0.03, rest=0.0):
        self.look_first()
        touch = Touch(*points[0])
        touch.touch_down()
        self.frame(rest)
        for point in points[1:]:
            self.frame(pace)
            touch.touch_move(*point)
        touch.touch_up()
        self.frame(0.1)

    def pinch(self, one, other, one_to, other_to):
        self.look_first()
        fingers = [Touch(*one), Touch(*other)]
        for finger in fingers:
            finger.touch_down()
        for finger, end in zip(fingers, (one_to, other_to), strict=True):
            self.frame(0.03)
            finger.touch_move(*end)
        for finger in fingers:
            finger.touch_up()
        self.frame(0.1)

    def control(self, name):
        found = [each for each in controls_of(self.screen) if each.name == name]
        assert found, f"no {name!r} among {self.names()}"
        return found[0]

    def controls(self):
        return controls_of(self.screen)

    def names(self):
        return [each.name for each in self.controls()]

    def press(self, name):
        """Tap a control by its English name, scrolling to it first."""
        control = self.control(name) if isinstance(name, str) else name
        self.look_first(control.replaced_at + NOTICE)
        self.reveal(control)
        self.touch(*control.to_window(*control.center))

    def insist(self, name):
        """Press a button of the game, and again if it warns of what that costs."""
        self.press(name)
        if hasattr(self.screen, "session") and self.session.warned_of == name.lower():
            self.press(name)

    def go(self, *names):
        """Insist on each in turn."""
        for name in names:
            self.insist(name)

    def open_mode(self, name):
        """Go back to the home screen, and tap a mode's card or its button on its family's."""
        while len(self.shell.stack) > 1:
            self.key("escape")
        modes = self.shell.catalog.modes
        if (title := modes[name].title) not in self.names():
            first = next(m for m in modes.values() if modes[name].family in (m.family, m.name))
            self.press(f"More of {first.title}")
        self.press(title)

    def open_review(self):
        """From the end of a game. After tricks, the button is on the last slide of the story."""
        if "Review" not in self.names():
            self.press("What really happened")
            while "Next" in self.names():
                self.press("Next")
        self.press("Review")

    def reveal(self, control):
        for scroller in self.lists():
            if control in scroller.walk(True):
                scroller.stop_gliding()
                scroller.reveal(control)
                self.frame()
        return control

    def lists(self):
        return [each for each in self.screen.walk() if isinstance(each, Scroller)]

    def look_first(self, until=0):
        """Take as long as a person would to take in a new screen."""
        if (left := max(until, self._changed_at + DOUBLE_TAP) + 0.01 - Clock.time()) > 0:
            self.frame(left)

    def place_of(self, cell):
        return self.screen.board.geometry.places()[cell].centre

    def tap(self, *cells):
        self.look_first()
        for cell in cells:
            self.touch(*self.place_of(cell))

    def make(self, move, *, drag=False):
        """Make a move, given as text or as itself, with the touches that it takes."""
        played = getattr(self.screen, "solving", None) or self.match
        game, state = played.game, played.state
        move = game.parse_move(state, move) if isinstance(move, str) else move
        source, cell = game.gesture(state, move)
        if source and drag:
            (x, y), end = self.place_of(source), self.place_of(cell)
            self.drag((x, y), (x + 20, y + 20), end)
        else:
            self.tap(*filter(None, [source, cell]))
            if self.screen.board.geometry.pitch < dp(48) and (game.shares_marks or not source):
                self.tap(cell)

    def play_out(self, rng=None, *, drag=False):
        """Tap legal moves, the first or random ones, until the game is over."""
        self.settle()
        while not self.match.outcome:
            moves = self.match.game.moves(self.match.state)
            turns = len(self.match.history)
            self.make(rng.choice(moves) if rng else moves[0], drag=drag)
            assert len(self.match.history) > turns, self.texts()
            self.settle()
            assert self.shows_the_match()

    def shows_the_match(self):
        picture, game = self.screen.board.picture, self.match.game
        on_board = {cell: side for cell, side in picture.marks.items() if cell in game.cells}
        return picture.animation is None and on_board == game.marks(self.match.state)

    def key(self, *names):
        for name in names:
            used = Window.dispatch("on_key_down", KEYS.get(name) or ord(name), 0, None, [])
            self.frame(0.1)
        return used

    def words(self):
        return [w for w in self.screen.walk() if isinstance(w, Label) and w.text]

    def texts(self):
        return [w.text for w in self.words()]

    def picture(self):
        from PIL import Image

        self.frame(draw=True)
        size = tuple(map(int, Window.size))
        data = glReadPixels(0, 0, *size, GL_RGBA, GL_UNSIGNED_BYTE)
        image = Image.frombytes("RGBA", size, data)
        return image.transpose(Image.Transpose.FLIP_TOP_BOTTOM).convert("RGB")
