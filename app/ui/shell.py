"""The root widget: a stack of screens, and the services that they share."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass, replace
from datetime import date
from functools import partial
from typing import Any

from kivy.clock import Clock
from kivy.core.window import Window
from kivy.metrics import dp

from marubatsu.app.model.input.gestures import Point, TouchTarget
from marubatsu.app.model.platform import Platform
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import Preferences
from marubatsu.app.model.report import Report
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.model.services import Services
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.sounds import Sounds
from marubatsu.app.ui.widgets.base_screen import BaseScreen
from marubatsu.app.ui.widgets.keyboard import Focus, key_name
from marubatsu.app.ui.widgets.touch_root import TouchRoot
from marubatsu.config.catalog import Catalog
from marubatsu.errors import MarubatsuError
from marubatsu.storage.record import Record
from marubatsu.text import Text

_CLOCK_CHECK = 5  # seconds between looks for midnight


@dataclass(frozen=True)
class Routes:
    """How to make the screens that can be opened from anywhere, so that none imports another."""

    game: Callable[[Shell, Setup, Services], BaseScreen]
    review: Callable[[Shell, Record], BaseScreen]
    notice: Callable[[Shell, list[str]], BaseScreen]
    tab: Callable[[Shell, str], BaseScreen]
    text: Callable[[Shell, str], None]


class Shell(TouchRoot):
    """Shows the top screen of the stack."""

    def __init__(self, platform: Platform, services: Services, routes: Routes) -> None:
        super().__init__()
        self.platform, self.services, self._routes = platform, services, routes
        self.sounds = Sounds(lambda: self.preferences.volume)
        self.stack: list[BaseScreen] = []
        self._tabs: dict[str, BaseScreen] = {}
        self.theme = Theme(self.preferences, self.platform.language)
        self.focus, self.clock_watch = Focus(), TaskGroup(services.scheduler)
        self.size = Window.size
        self.fbind("size", lambda *_: self.fit())
        self.restyle()

    @property
    def preferences(self) -> Preferences:
        """The settings as they are now."""
        return self.services.preferences.current

    @property
    def catalog(self) -> Catalog:
        """The modes and strategies as they are now."""
        return self.services.catalog

    @property
    def site(self) -> str:
        """The address that links point at, or "" if there is none."""
        return self.platform.site or self.preferences.site

    @property
    def screen(self) -> BaseScreen:
        """The one on show."""
        return self.stack[-1]

    @property
    def address(self) -> str:
        """What a browser's address should end in, so that it opens the same thing again."""
        links = (screen.address() for screen in reversed(self.stack))
        return next((link.fragment for link in links if link), "")

    @property
    def safe_area(self) -> Box:
        """The part of the window that no system bar or notch covers."""
        left, top, right, bottom = self.platform.insets()
        return Box(left, bottom, self.width - left - right, self.height - top - bottom)

    def open(self, *screens: BaseScreen, replacing: int = 0) -> None:
        """Close the top so many screens and go to the last of `screens`. With neither, rebuild."""
        if self.stack:
            self.screen.leave()
        self.sounds.hush()
        self.focus.clear()
        self.stack[len(self.stack) - replacing :] = screens
        self._show()
        self.screen.enter()
        self._watch_the_date(date.today())
        if self.parent:  # timed from now, since a second tap waits while the screen is built
            self.gestures.screen_changed(Clock.time())
        self.tell()

    def tab(self, name: str) -> BaseScreen:
        """The screen of a tab. It is made once, and so keeps its place."""
        if name not in self._tabs:
            self._tabs[name] = self._routes.tab(self, name)
        return self._tabs[name]

    def show_tab(self, name: str) -> None:
        """Close all else. Any other tab lies on the first, so that Back leads there."""
        over = [] if (screen := self.tab(name)) is self.stack[0] else [screen]
        self.open(*over, replacing=len(self.stack) - 1)

    def play(self, setup: Setup, *, replacing: int = 0, catalog: Catalog | None = None) -> None:
        """Go to a game, perhaps against someone whom only `catalog` knows."""

        self.open(
            self._routes.game(self, setup, replace(self.services, catalog=catalog or self.catalog)),
            replacing=replacing,
        )

    def review(self, find: Callable[[], Record]) -> None:
        """Go to the review of a game, or say why it cannot be opened."""

        try:
            screen = self._routes.review(self, find())
        except MarubatsuError as error:
            screen = self._routes.notice(self, [Text("That game cannot be opened."), error.message])
        self.open(screen)

    def open_text(self, text: str) -> None:
        """Go to whatever a link or a pasted game holds, or say why that cannot be done."""
        self._routes.text(self, text)

    def paste(self) -> None:
        """The same for the clipboard."""
        self.platform.paste(self.open_text)

    def back(self) -> bool:
        """Go back one screen, if there is one."""
        if len(self.stack) > 1:
            self.open(replacing=1)
            return True
        return False

    def close_and(self, act: Callable[[], object]) -> None:
        """Close a question, and act on its answer before the screen beneath it shows again."""
        self.stack.pop()
        beneath = self.screen
        act()
        if self.screen is beneath:
            self.open()

    def change(self, **preferences: Any) -> None:
        """Change settings, and show the effect at once."""
        self.services.preferences.change(**preferences)
        if set(preferences) & {"language", "theme", "circle", "reduce_motion"}:
            self.restyle()
        self.tell()

    def tell(self, *news: str) -> None:
        """Show `news`, and any errors reported since the last time."""
        if notices := [*news, *self.services.take_notices()]:
            self.open(self._routes.notice(self, notices))

    def export(self, stem: str, suffix: str, content: bytes) -> None:
        """Give the player a file, and say where it is, or why there is none."""
        self.platform.save_file(stem, suffix, content, self.report)

    def report(self, report: Report) -> None:
        """Say what became of something that was copied or saved."""
        status = report.status()
        self.tell(*filter(None, (status.headline, status.detail)))

    def reload(self, first: Callable[[], list[str]]) -> None:
        """Read the user's files again after doing `first`, and say how it went."""

        def done(news: list[str]) -> None:
            self.restyle()
            self.tell(*news)

        self.services.reload(first, done)

    def on_key_down(self, _window: Any, code: int, _scan: int, _text: str, held: list[str]) -> bool:
        """Escape on the home screen is left to the platform: Android then leaves the app."""
        return not self.screen.is_typing() and self.press_key(key_name(code, held))

    def press_key(self, key: str | None) -> bool:
        """Act on a key, and say whether it was of use."""
        if key == "escape":
            return self.back()
        if key == "f11":
            Window.fullscreen = False if Window.fullscreen else "auto"
        elif key and (skip := self.screen.skippable()):
            skip()
        elif key in ("page-up", "page-down"):  # what a presenter's clicker sends
            self.screen.step(1 if key == "page-down" else -1)
        elif key:
            screen = self.screen
            self.focus.press(key, screen, screen.first_control())
            if self.screen is screen:
                self.focus.follow(screen)
        return bool(key)

    def targets_at(self, point: Point) -> list[TouchTarget]:
        return self.screen.targets_at(point)

    def land(self, finger: Hashable, point: Point, time: float, *, by_mouse: bool = False) -> None:
        self.focus.clear()
        self.services.by_mouse = by_mouse
        super().land(finger, point, time, by_mouse=by_mouse)

    def _watch_the_date(self, shown: date) -> None:
        self.clock_watch.cancel()
        if date.today() != shown:
            self.open()
        elif self.screen.shows_dates:
            self.clock_watch.after(_CLOCK_CHECK, partial(self._watch_the_date, shown))

    def _scale(self) -> float:
        shorter = min(self.size) / dp(1)
        if shorter >= 1080:  # a projector, or a desktop in full screen: as at 1280×720
            return float(shorter // 72 / 10)
        return 1.4 if shorter >= 760 else 1.2 if shorter >= 560 else 1.0

    def fit(self) -> None:
        """Lay the screen out for the window as it is now."""
        self.gestures.cancel()  # what was under a finger is elsewhere now
        if self._scale() != self.theme.scale:
            self.restyle()
        elif self.stack:
            self.screen.place(self.safe_area)

    def restyle(self) -> None:
        """Build the screen again, in the theme and language that the settings now ask for."""
        self.theme = Theme(self.preferences, self.platform.language, self._scale())
        Window.clearcolor = self.theme["background"]
        if self.stack:
            self._show()

    def _show(self) -> None:
        self.gestures.cancel()
        self.clear_widgets()
        self.screen.rebuild(self.theme)
        self.add_widget(self.screen)
        self.screen.place(self.safe_area)
