"""What the page calls first."""

from __future__ import annotations

import gc
import logging
import os
from typing import TYPE_CHECKING

import page

from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.app.model.services import Services, left_out
from marubatsu.app.ui.platform.native import QUIET_KIVY
from marubatsu.config.loader import Sources
from marubatsu.storage.archive import Archive

if TYPE_CHECKING:
    from marubatsu.app.ui.platform.browser.events import PageEvents


def start() -> PageEvents:
    """Open the app, on the address's link if it has one. The page sends the result its events."""
    os.environ.update(QUIET_KIVY, KIVY_GL_BACKEND="gl", KCFG_GRAPHICS_MAXFPS="0")
    os.environ.update(KIVY_METRICS_DENSITY=str(page.density), KIVY_DPI=str(160 * page.density))
    for provider in ("WINDOW", "TEXT", "IMAGE", "AUDIO"):
        os.environ[f"KIVY_{provider}"] = "pygame"  # whose places the build gives to ours
    os.environ["KIVY_CLIPBOARD"] = "dummy"
    logging.getLogger("kivy").addHandler(logging.NullHandler())

    from marubatsu.app.ui.application import MarubatsuApp
    from marubatsu.app.ui.platform.browser.events import PageEvents
    from marubatsu.app.ui.platform.browser.platform import Browser

    platform = Browser()
    catalog, problems, _ = Sources.find(user=True).load_what_works()
    preferences, archive = PreferenceFile(platform.folder), Archive(platform.folder)
    services = Services(catalog, preferences, archive, platform.scheduler, left_out(problems))
    events = PageEvents(MarubatsuApp(platform, services, page.link or None), platform.scheduler)
    gc.freeze()  # or a full collection would walk all of Kivy in the middle of a frame
    gc.enable()  # the page has had it off, as imports make many objects and little garbage
    return events
