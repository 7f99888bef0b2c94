"""Takes the page's frames, touches and keys to the app, and the app's mirror back to the page."""

from __future__ import annotations

import gc
import json
import traceback
from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec

import page
from kivy.base import EventLoop, ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window
from kivy.graphics.context import get_context

from marubatsu.app.ui.application import MarubatsuApp
from marubatsu.app.ui.mirror import Mirror
from marubatsu.app.ui.platform.browser.editor import EDITOR
from marubatsu.app.ui.platform.browser.scheduler import PageScheduler
from marubatsu.plugins.hang_guard import on_the_main_loop
from marubatsu.text import Text

P = ParamSpec("P")

_BETWEEN_MIRRORS = 0.15  # seconds, while something on the screen keeps moving
_NOT_STORED = Text(
    "This browser is not storing your games: its storage is full or switched off. You can play on,"
    " and keep them with Back up, under More."
)


def _handled(event: Callable[P, None]) -> Callable[P, None]:
    """As Kivy's own main loop does, give an error to the app's handler."""

    @wraps(event)
    def handle(*args: P.args, **kwargs: P.kwargs) -> None:
        try:
            on_the_main_loop(partial(event, *args, **kwargs))
        except Exception as error:
            traceback.print_exc()
            ExceptionManager.handle_exception(error)

    return handle


class PageEvents:
    """Each event is acted on at once, as a browser opens a keyboard or a file only for a tap.

    Points are in the canvas's pixels, from its bottom left. A touch's `age` is the seconds for
    which a slow frame has kept it waiting.
    """

    def __init__(self, app: MarubatsuApp, scheduler: PageScheduler) -> None:
        self.app, self.shell, self.scheduler = app, app.build(), scheduler
        self._mirror = Mirror(self.shell)
        self._mirrored, self._mirrored_at = "", 0.0
        self._has_drawn = self._is_answering = False
        self._address: str | None = None
        Window.add_widget(self.shell)
        Window.bind(on_flip=self._note_drawing)
        EventLoop.start()
        app.dispatch("on_start")

    @_handled
    def frame(self) -> None:
        EventLoop.idle()
        if self._is_answering:  # a tap should show first, and the mirror follow a frame later
            self._is_answering, self._mirrored_at = False, 0
        elif self._has_drawn and Clock.time() > self._mirrored_at + _BETWEEN_MIRRORS:
            self._has_drawn, self._mirrored_at = False, Clock.time()
            if (mirrored := json.dumps(self._mirror.describe())) != self._mirrored:
                self._mirrored = mirrored
                page.showMirror(mirrored)

    def depth(self) -> int:
        """How often Back can be pressed."""
        return len(self.shell.stack) - 1

    def address(self) -> str:
        """What the address should end in. It is worked out only after something was drawn."""
        if self._address is None:
            self._address = self.shell.address
        return self._address

    @_handled
    def down(self, finger: int, x: float, y: float, age: float, by_mouse: bool) -> None:
        self.shell.land(finger, (x, y), Clock.time() - age, by_mouse=by_mouse)

    @_handled
    def move(self, finger: int, x: float, y: float, age: float) -> None:
        self.shell.gestures.move(finger, (x, y), Clock.time() - age)

    @_handled
    def up(self, finger: int, x: float, y: float, age: float) -> None:
        self._is_answering = True
        self.shell.gestures.up(finger, (x, y), Clock.time() - age)

    @_handled
    def cancel(self) -> None:
        self.shell.gestures.cancel()

    @_handled
    def wheel(self, x: float, y: float, across: float, up: float) -> None:
        self.shell.wheel((x, y), across, up)

    @_handled
    def key(self, name: str) -> None:
        self._is_answering = True
        self.shell.press_key(name)

    @_handled
    def activate(self, key: str) -> None:
        self._is_answering = True
        self._mirror.activate(key)

    @_handled
    def focus(self, key: str) -> None:
        self._mirror.focus(key)

    @_handled
    def edit(self, key: str, value: str) -> None:
        self._mirror.edit(key, value)

    @_handled
    def type_code(self, text: str) -> None:
        EDITOR.changed(text)

    @_handled
    def open_link(self, link: str) -> None:
        self.shell.open_text(link)

    @_handled
    def resize(self) -> None:
        Window.size = tuple(page.size())
        Window.create_window()

    @_handled
    def pause(self) -> None:
        self.app.on_pause()

    @_handled
    def resume(self) -> None:
        self.app.on_resume()

    @_handled
    def restore_graphics(self) -> None:
        gc.unfreeze()  # Kivy finds what to upload again among the objects that are not frozen
        get_context().reload()
        Window.update_viewport()

    @_handled
    def storage_failed(self) -> None:
        self.shell.tell(_NOT_STORED)

    def _note_drawing(self, _window: object) -> None:
        self._has_drawn, self._address = True, None
