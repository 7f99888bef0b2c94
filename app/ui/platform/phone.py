"""The apps that buildozer and kivy-ios make. Their folders are private, so they share no files."""

from __future__ import annotations

import os
from contextlib import suppress
from pathlib import Path
from typing import Any

from marubatsu.app.model.platform import Insets
from marubatsu.app.ui.platform.native import Native

_EDGE_TO_EDGE = 35  # the Android version from which the bars lie over the app
_LIGHT_BARS = 8 | 16  # WindowInsetsController.APPEARANCE_LIGHT_STATUS_BARS and _NAVIGATION_BARS


class Android(Native):
    """A call to Java that fails is passed over: better to draw under a bar than not at all."""

    has_files = False

    def __init__(self) -> None:
        private = Path(os.environ["ANDROID_PRIVATE"])  # the one folder that survives an update
        os.environ.setdefault("MARUBATSU_HOME", str(private / "marubatsu"))

    def wanted_languages(self) -> list[str]:
        """Its launcher sets `LANG` to a language that nobody speaks."""
        named = super().wanted_languages()
        return [*named, *self._asked_for_languages()]

    def _system_languages(self) -> list[str]:
        from jnius import autoclass

        return [str(autoclass("java.util.Locale").getDefault().getLanguage())]

    def insets(self) -> Insets:
        with suppress(Exception):
            if window := _window_under_bars():
                from jnius import autoclass

                kinds = autoclass("android.view.WindowInsets$Type")
                covering = kinds.systemBars() | kinds.displayCutout()
                found = window.getDecorView().getRootWindowInsets().getInsets(covering)
                return Insets(found.left, found.top, found.right, found.bottom)
        return Insets()

    def match_theme(self, theme: str, language: str) -> None:
        """The bars' icons are white unless Android is told that the app beneath them is light."""
        with suppress(Exception):
            if window := _window_under_bars():
                from android.runnable import Runnable

                def apply() -> None:
                    look = _LIGHT_BARS if theme == "light" else 0
                    window.getInsetsController().setSystemBarsAppearance(look, _LIGHT_BARS)

                Runnable(apply)()  # on Android's own thread, which alone may change the window


def _window_under_bars() -> Any:
    """The activity's window, on an Android that lays its bars over it."""
    from jnius import autoclass

    if autoclass("android.os.Build$VERSION").SDK_INT >= _EDGE_TO_EDGE:
        return autoclass("org.kivy.android.PythonActivity").mActivity.getWindow()
    return None


class IOS(Native):
    """An iPhone or an iPad."""

    has_files = False

    def __init__(self) -> None:
        os.environ.setdefault("MARUBATSU_HOME", str(Path.home() / "Documents" / "marubatsu"))

    def _system_languages(self) -> list[str]:
        from pyobjus import autoclass

        name = autoclass("NSLocale").preferredLanguages().objectAtIndex_(0).UTF8String()
        return [name.decode() if isinstance(name, bytes) else str(name)]

    def insets(self) -> Insets:
        with suppress(Exception):
            import ios

            points, scale = ios.get_safe_area(), ios.get_scale()
            return Insets(*(points[edge] * scale for edge in Insets._fields))
        return Insets()
