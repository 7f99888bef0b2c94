"""What desktops and phones share: SDL's window and clipboard, and threads.

Kivy is imported only where it is used, since it must be set up first, and a terminal needs none.
"""

from __future__ import annotations

import logging
import os
import sys
from abc import abstractmethod
from collections.abc import Callable
from contextlib import suppress
from functools import cached_property

from marubatsu.app import ASSETS
from marubatsu.app.model.platform import Platform
from marubatsu.app.model.report import Report, Reported
from marubatsu.app.model.scheduler import Scheduler
from marubatsu.errors import MarubatsuError

# Kivy would otherwise read the command line, and keep settings and logs in the home folder.
QUIET_KIVY = {
    "KIVY_NO_ARGS": "1",
    "KIVY_NO_CONFIG": "1",
    "KIVY_NO_FILELOG": "1",
    "KIVY_LOG_MODE": "PYTHON",
}
_PROVIDERS = {
    "KIVY_WINDOW": "sdl2",
    "KIVY_TEXT": "sdl2",
    "KIVY_IMAGE": "tex,sdl2",
    "KIVY_AUDIO": "sdl2",  # Android's own player prepares its file again in every stop()
}
_NO_GRAPHICS = "No window could be opened: there is no display, or no OpenGL."
_DEBIAN_ADVICE = (
    " On Debian and Ubuntu the libraries are libgl1 libgl1-mesa-dri libegl1 libegl-mesa0 libmtdev1."
)


class Native(Platform):
    """Kivy's own main loop runs the app, and tells it of a pause."""

    @cached_property
    def scheduler(self) -> Scheduler:
        from marubatsu.app.ui.platform.mainloop import MainLoop

        return MainLoop()

    def open_window(self) -> None:
        """Set Kivy up and open its window. Raises `MarubatsuError` where there can be none."""
        for key, value in (QUIET_KIVY | _PROVIDERS).items():
            os.environ.setdefault(key, value)
        logging.getLogger("kivy").addHandler(logging.NullHandler())
        self._configure_kivy()
        # A searching thread otherwise holds the interpreter for 5 ms at a time, and frames stutter.
        sys.setswitchinterval(0.001)
        problem = _NO_GRAPHICS + (_DEBIAN_ADVICE if sys.platform == "linux" else "")
        try:
            from kivy.core.window import Window
        except (SystemExit, ImportError, OSError):
            raise MarubatsuError(problem) from None
        if Window is None:
            raise MarubatsuError(problem)

        from marubatsu.app.ui.platform.landing import keep_landing_places

        keep_landing_places()

    def _configure_kivy(self) -> None:
        from kivy.config import Config

        Config.set("kivy", "exit_on_escape", "0")
        Config.set("kivy", "window_icon", str(ASSETS / "icon.png"))
        Config.set("graphics", "minimum_width", "320")
        Config.set("graphics", "minimum_height", "320")

    def wanted_languages(self) -> list[str]:
        """By gettext's variables, and else by the system's own setting."""
        names = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")
        if wanted := next(filter(None, map(os.environ.get, names)), ""):
            return wanted.split(":")
        return self._asked_for_languages()

    def _asked_for_languages(self) -> list[str]:
        with suppress(Exception):  # the language is never worth failing to start over
            return self._system_languages()
        return []

    @abstractmethod
    def _system_languages(self) -> list[str]:
        """What the system's settings say. It may raise anything."""

    def copy(self, text: str, done: Reported) -> None:
        from kivy.core.clipboard import Clipboard

        Clipboard.copy(text)
        has_arrived = str(Clipboard.paste() or "").split() == text.split()
        done(Report("done" if has_arrived else "refused", "clipboard"))

    def paste(self, done: Callable[[str], None]) -> None:
        from kivy.core.clipboard import Clipboard

        done(str(Clipboard.paste() or ""))
