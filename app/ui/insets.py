"""The edges of the window that a phone's system bars and notch cover."""

from __future__ import annotations

from contextlib import suppress

from marubatsu.app.ui.paint import Box
from marubatsu.device import is_android, is_ios

_EDGE_TO_EDGE = 35  # the Android version from which the bars lie over the app


def safe_area(width: float, height: float) -> Box:
    """The part of the window that is free."""
    left, top, right, bottom = _insets()
    return Box(left, bottom, width - left - right, height - top - bottom)


def _insets() -> tuple[float, float, float, float]:
    with suppress(Exception):  # better to draw under a bar than not at all
        if is_android():
            from jnius import autoclass

            if autoclass("android.os.Build$VERSION").SDK_INT >= _EDGE_TO_EDGE:
                window = autoclass("org.kivy.android.PythonActivity").mActivity.getWindow()
                kinds = autoclass("android.view.WindowInsets$Type")
                covering = kinds.systemBars() | kinds.displayCutout()
                found = window.getDecorView().getRootWindowInsets().getInsets(covering)
                return found.left, found.top, found.right, found.bottom
        elif is_ios():
            import ios

            points, scale = ios.get_safe_area(), ios.get_scale()
            left, top, right, bottom = (
                points[edge] * scale for edge in ("left", "top", "right", "bottom")
            )
            return left, top, right, bottom
    return 0, 0, 0, 0
