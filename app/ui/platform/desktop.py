"""Linux, Windows and macOS."""

from __future__ import annotations

import ctypes
import locale
import os
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import date
from itertools import count
from pathlib import Path
from typing import Any

from marubatsu.app.model.code_editor import CodeEditor
from marubatsu.app.model.report import Report, Reported
from marubatsu.app.ui.platform.native import Native
from marubatsu.errors import MarubatsuError
from marubatsu.text import Text

_NO_DISPLAY = (
    "There is no display to open a window on. Run this from a desktop, or set "
    "SDL_VIDEODRIVER=offscreen to run without one."
)
_SIZE = {"width": 420, "height": 720}
_TITLE_BAR, _BORDER = 40, 8  # room for the frame above and below, in logical pixels


class Desktop(Native):
    """Files go to `exports/` in the user's folder."""

    def open_window(self) -> None:
        if sys.platform == "linux" and not os.environ.get("SDL_VIDEODRIVER"):
            # Left to itself SDL falls back to drawing offscreen, and the user would wait for ever.
            displays = {"x11": "DISPLAY", "wayland": "WAYLAND_DISPLAY"}
            if not (drivers := [name for name, key in displays.items() if os.environ.get(key)]):
                raise MarubatsuError(_NO_DISPLAY)
            os.environ["SDL_VIDEODRIVER"] = ",".join(drivers)
        os.environ.setdefault("KIVY_CLIPBOARD", "sdl2")  # rather than hunt for xclip and xsel
        super().open_window()
        if "KCFG_GRAPHICS_HEIGHT" not in os.environ:
            from kivy.core.window import Window

            fit_to_work_area(Window)

    def _configure_kivy(self) -> None:
        """Leave each touch one way in.

        SDL reports a finger twice: as itself, and as a mouse. On a phone Kivy takes the finger.
        On a desktop it drops the finger, a Mac's trackpad included, and takes the mouse. Its
        `wm_touch` and `wm_pen` on Windows hide from SDL what they take, so they can stay.
        """
        from kivy.config import Config

        super()._configure_kivy()
        Config.set("input", "mouse", "mouse,disable_multitouch")
        Config.remove_option("input", "%(name)s")  # probesysfs: Linux's touch screens, once more
        for side, length in _SIZE.items():
            Config.set("graphics", side, os.environ.get(f"KCFG_GRAPHICS_{side.upper()}", length))

    def _system_languages(self) -> list[str]:
        if sys.platform == "win32":
            return [locale.windows_locale[ctypes.windll.kernel32.GetUserDefaultUILanguage()]]
        if sys.platform == "darwin":
            import plistlib

            path = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
            return list(plistlib.loads(path.read_bytes())["AppleLanguages"])
        return [locale.getlocale()[0] or ""]

    def save_file(self, stem: str, suffix: str, content: bytes, done: Reported) -> None:
        exports = self.folder / "exports"
        try:
            exports.mkdir(parents=True, exist_ok=True)
            paths = (exports / f"{stem}-{date.today()}-{n}.{suffix}" for n in count(1))
            path = next(filter(_claim, paths))
            try:
                path.write_bytes(content)
            except OSError:
                path.unlink()
                raise
        except OSError as error:
            why = Text("The file could not be written: {why}", why=error.strerror)
            done(Report("refused", "file", why))
        else:
            done(Report("done", "file", str(path)))

    def choose_file(
        self, pattern: str, done: Callable[[Path], None], offer: Callable[[list[Path]], None]
    ) -> None:
        """Kivy has no dialog of the system's, so this looks where files are saved and arrive."""
        from platformdirs import user_downloads_path

        folders = (user_downloads_path(), self.folder / "exports")
        offer(sorted((path for each in folders for path in each.glob(pattern)), reverse=True))

    def code_editor(self) -> CodeEditor:
        from marubatsu.app.ui.platform.system_editor import SystemEditor

        return SystemEditor(self.folder / "drafts")

    def rest(self) -> list[str]:
        """glibc keeps what searches and textures have freed, so the app would stay at its peak."""
        if sys.platform == "linux":
            with suppress(AttributeError):  # other C libraries have no such call
                ctypes.CDLL(None).malloc_trim(0)
        return []


def _claim(path: Path) -> bool:
    """Create the file if its name is free: in one step, as another window may want it too."""
    try:
        path.touch(exist_ok=False)
    except FileExistsError:
        return False
    return True


def fit_to_work_area(window: Any) -> None:
    """Shorten a window that is too tall, and move it so that its title bar shows."""
    left, top, area_width, area_height = _work_area()
    width, height = window.system_size
    room = area_height - _TITLE_BAR - _BORDER
    if 0 < room < height:
        window.size = width, room
        window.left, window.top = left + (area_width - width) // 2, top + _TITLE_BAR


def _work_area() -> tuple[int, ...]:
    """Left, top, width and height on the main screen; all 0 if unknown. Kivy has no call for it."""
    from kivy.core.window import _window_sdl2

    # Kivy's own copy of SDL: Windows finds a loaded library by name, others through its user.
    sdl = ctypes.CDLL("SDL2.dll" if sys.platform == "win32" else _window_sdl2.__file__)
    area = (ctypes.c_int * 4)()
    sdl.SDL_GetDisplayUsableBounds(0, area)
    return tuple(area)
