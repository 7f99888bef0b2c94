"""The Kivy application."""

from __future__ import annotations

from kivy.app import App
from kivy.base import ExceptionManager
from kivy.clock import Clock
from kivy.core.window import Window

from marubatsu.app import ASSETS
from marubatsu.app.model.platform import Insets, Platform
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.services import Services
from marubatsu.app.ui.error_handler import ErrorHandler
from marubatsu.app.ui.routes import ROUTES
from marubatsu.app.ui.shell import Shell
from marubatsu.jobs import as_job
from marubatsu.storage.record import Record

_BAR_INTERVAL = 0.5  # seconds between checks of a phone's system bars
_SETTLED = 0.5  # seconds after the start, when the first screen has been drawn


class MarubatsuApp(App):
    """Runs a shell, and passes the platform's events on to it."""

    title = "Marubatsu"
    icon = str(ASSETS / "icon.png")

    def __init__(
        self, platform: Platform, services: Services, start: Setup | Record | str | None = None
    ) -> None:
        super().__init__()
        self.shell = shell = Shell(platform, services, ROUTES)
        self._error_handler = ErrorHandler(shell)
        self._bars: tuple[Insets, str, str] | None = (
            None  # with the theme and language, when last seen
        )
        shell.stack.append(shell.tab("play"))
        if isinstance(start, Setup):
            shell.play(start)
        elif isinstance(start, str):
            shell.open()
            shell.open_text(start)
        elif start:
            shell.review(lambda: start)
        else:
            shell.open()

    def build(self) -> Shell:
        Window.bind(on_key_down=self.shell.on_key_down)
        ExceptionManager.add_handler(self._error_handler)
        return self.shell

    def load_kv(self, filename: str | None = None) -> bool:
        """There is none to load, and looking for one needs the sources, which phones drop."""
        return False

    def open_settings(self, *args: object) -> bool:
        """F1 would open Kivy's own settings."""
        return False

    def on_pause(self) -> bool:
        self.shell.gestures.cancel()  # a finger that is down may never be seen to lift
        self.shell.screen.leave()
        self.shell.services.archive.flush()
        return True

    def on_start(self) -> None:
        self.shell.services.scheduler.after(_SETTLED, self._look_through_the_store)
        # They are known only once the window shows, and half a turn moves them with no event.
        self._follow_bars()
        Clock.schedule_interval(self._follow_bars, _BAR_INTERVAL)

    def on_resume(self) -> None:
        self.shell.fit()
        self.shell.screen.enter()

    def on_stop(self) -> None:
        Clock.unschedule(self._follow_bars)
        self.shell.clock_watch.cancel()
        self.shell.screen.leave()
        self.shell.services.archive.flush()
        Window.unbind(on_key_down=self.shell.on_key_down)
        ExceptionManager.remove_handler(self._error_handler)

    def _look_through_the_store(self) -> None:
        services = self.shell.services

        def go_on(is_sound: bool) -> None:
            if not is_sound:
                services.archive.repair()
                self.shell.tell()

        services.scheduler.background(as_job(services.archive.is_sound), go_on)

    def _follow_bars(self, _elapsed: float = 0) -> None:
        """Keep clear of the system bars, and keep their icons readable."""
        platform, theme = self.shell.platform, self.shell.preferences.theme
        language = self.shell.theme.translate.language
        if (bars := (platform.insets(), theme, language)) != self._bars:
            self._bars = bars
            platform.match_theme(theme, language)
            if self.shell.safe_area != self.shell.screen.box:
                self.shell.fit()
