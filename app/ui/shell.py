"""The root widget: a stack of screens, and the services that they share."""

from __future__ import annotations

import math
from collections.abc import Callable
from threading import Thread
from typing import Any, TypeVar

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.metrics import dp
from kivy.uix.widget import Widget

from marubatsu.app.model.preferences import PreferenceFile, Preferences
from marubatsu.app.ui.keyboard import Focus, key_name
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Screen
from marubatsu.app.ui.screens.notice import NoticeScreen
from marubatsu.app.ui.sounds import Sounds
from marubatsu.config.catalog import Catalog

T = TypeVar("T")

_ECHO = 0.05  # seconds; no finger comes down on the very same spot this soon


class MainLoop:
    """The `Scheduler` of the running app. Its threads never keep the app from closing."""

    def after(self, seconds: float, callback: Callable[[], None]) -> None:
        Clock.schedule_once(lambda _: callback(), seconds)

    def background(self, work: Callable[[], T], done: Callable[[T], None]) -> None:
        def run() -> None:
            result = work()
            self.after(0, lambda: done(result))

        Thread(target=run, daemon=True).start()


class Shell(Widget):
    """Shows the top screen of the stack."""

    def __init__(self, catalog: Catalog, preferences: PreferenceFile, notices: list[str]) -> None:
        super().__init__()
        self.catalog, self.preference_file = catalog, preferences
        self.scheduler = MainLoop()
        self.sounds = Sounds(lambda: self.preferences.volume)
        self.stack: list[Screen] = []
        self.look = Look(self.preferences)
        self._notices = notices
        self._focus = Focus()
        self._touched, self._touched_at = (0.0, 0.0), -math.inf
        self.size = Window.size
        self.fbind("size", lambda *_: self._resize())
        self._restyle()

    @property
    def preferences(self) -> Preferences:
        """The settings as they are now."""
        return self.preference_file.current

    @property
    def screen(self) -> Screen:
        """The one on show."""
        return self.stack[-1]

    def open(self, *screens: Screen, replacing: int = 0) -> None:
        """Go to the last of `screens`, after closing the top so many."""
        if self.stack:
            self.screen.leave()
        self.sounds.hush()
        self._focus.clear()
        self.stack[len(self.stack) - replacing :] = screens
        self._show()
        self.screen.enter()
        self._touched_at = Clock.time()  # an echo waits in the queue while a screen is built
        self.tell()

    def back(self) -> bool:
        """Go back one screen, if there is one."""
        if len(self.stack) > 1:
            self.open(replacing=1)
            return True
        return False

    def change(self, **preferences: Any) -> None:
        """Change settings, and show the effect at once."""
        self.preference_file.change(**preferences)
        if set(preferences) & {"language", "theme", "circle", "reduce_motion"}:
            self._restyle()
        self.tell()

    def tell(self) -> None:
        """Show whatever went wrong behind the scenes since the last time."""
        notices = []
        for source in (self._notices, self.preference_file.notices):
            notices += source
            source.clear()
        if notices:
            self.open(NoticeScreen(self, notices))

    def on_key_down(self, _window: Any, code: int, _scan: int, _text: str, held: list[str]) -> bool:
        """Escape on the home screen is left to the platform: Android then leaves the app."""
        key = key_name(code, held)
        if key == "escape":
            return self.back()
        if key and not self.screen.intercept():
            screen = self.screen
            self._focus.press(key, screen, screen.first_control())
            if self.screen is screen:
                self._focus.follow(screen)
        return bool(key)

    def on_touch_down(self, touch: Any) -> bool:
        if touch.is_mouse_scrolling:
            return bool(super().on_touch_down(touch))
        place = touch.pos
        # Some systems deliver one touch twice, as a finger and as a mouse.
        is_echo = Clock.time() - self._touched_at < _ECHO and math.dist(place, self._touched) < dp(
            2
        )
        if is_echo or getattr(touch, "button", None) not in (None, "left"):
            return True
        self._focus.clear()
        if not self.screen.intercept():
            super().on_touch_down(touch)
        self._touched, self._touched_at = place, Clock.time()
        return True

    def _zoom(self) -> float:
        shorter = min(self.size) / dp(1)
        return 1.4 if shorter >= 760 else 1.2 if shorter >= 560 else 1.0

    def _resize(self) -> None:
        if self._zoom() != self.look.zoom:
            self._restyle()
        elif self.stack:
            self.screen.place(Box(0, 0, *self.size))

    def _restyle(self) -> None:
        self.look = Look(self.preferences, self._zoom())
        Window.clearcolor = self.look["background"]
        if self.stack:
            self._show()

    def _show(self) -> None:
        self.clear_widgets()
        self.screen.rebuild(self.look)
        self.add_widget(self.screen)
        self.screen.place(Box(0, 0, *self.size))
