"""Desktop, phone and browser: each fills in `Platform`, and starts the app in its own way."""

from __future__ import annotations

import os

from marubatsu.app.ui.platform.desktop import Desktop
from marubatsu.app.ui.platform.native import Native
from marubatsu.app.ui.platform.phone import IOS, Android


def this_device() -> Native:
    """Going by what python-for-android and kivy-ios tell their apps."""
    if "ANDROID_ARGUMENT" in os.environ:
        return Android()
    return IOS() if os.environ.get("KIVY_BUILD") == "ios" else Desktop()
