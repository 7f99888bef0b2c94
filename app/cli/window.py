"""What the commands that open a window share."""

from __future__ import annotations

import gc
import sys
from collections.abc import Callable
from functools import partial

from marubatsu.app.cli import collector_paused
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.preferences import PreferenceFile, Preferences
from marubatsu.app.model.services import Services, left_out
from marubatsu.app.ui.platform import this_device
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources
from marubatsu.errors import ConfigError, MarubatsuError
from marubatsu.plugins.hang_guard import HangGuard
from marubatsu.storage.archive import Archive
from marubatsu.storage.record import Record


class NoWindow(MarubatsuError):
    """No window can be opened. It carries what was loaded, so that no plug-in runs twice."""

    def __init__(self, why: str, catalog: Catalog, preferences: PreferenceFile) -> None:
        super().__init__(why)
        self.catalog, self.preferences = catalog, preferences


def open_app(
    options: Options, wish: Callable[[Catalog, Preferences], Setup | Record | str | None]
) -> None:
    """Run the app on the game to play or to review, or the link, that `wish` returns, if any."""
    with collector_paused():
        platform = this_device()
        catalog, notices = load(options)
        preferences = PreferenceFile(platform.folder)
        start = wish(catalog, preferences.current)
        gc.freeze()  # Kivy looks for garbage as it opens its window
        try:
            platform.open_window()  # only now that the input is known to be good
        except MarubatsuError as error:
            raise NoWindow(error.message, catalog, preferences) from None
        from marubatsu.app.ui.application import MarubatsuApp

        gc.freeze()  # or a full collection would walk all of Kivy in the middle of a frame
    archive, files = Archive(platform.folder), partial(sources, options)
    services = Services(catalog, preferences, archive, platform.scheduler, notices, files)
    with HangGuard(lambda: services.catalog.registry.games.values()):
        with collector_paused():
            app = MarubatsuApp(platform, services, start)
        app.run()


def load(options: Options) -> tuple[Catalog, list[str]]:
    """A broken file in the user's folder is left out; one named on the command line is an error."""
    everything = sources(options)
    catalog, problems, working = everything.load_what_works()
    named = Sources.find(options.config, options.plugin)
    if {*named.files, *named.plugins} - {*working.files, *working.plugins}:
        raise ConfigError(*problems)
    for problem in problems:
        print(problem, file=sys.stderr)
    return catalog, left_out(problems)
