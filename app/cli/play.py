"""`marubatsu` and `marubatsu play`"""

from __future__ import annotations

import sys

from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.model.preferences import PreferenceFile
from marubatsu.app.model.setup import Setup, requested
from marubatsu.app.ui import launch
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import Sources, user_folder
from marubatsu.errors import ConfigError
from marubatsu.text import Text


def run(options: Options) -> None:
    with launch.without_collecting():
        catalog, notices = _load(options)
        preferences = PreferenceFile(user_folder())
        setup = _setup(options, catalog, preferences)
        launch.prepare()  # only now that the input is known to be good

        from marubatsu.app.ui.application import MarubatsuApp

        app = MarubatsuApp(catalog, preferences, notices, setup)
    app.run()


def _load(options: Options) -> tuple[Catalog, list[str]]:
    """A broken file in the user's folder is left out; one named on the command line is an error."""
    everything = sources(options)
    catalog, problems, working = everything.load_what_works()
    named = Sources.find(options.config, options.plugin)
    if {*named.files, *named.plugins} - {*working.files, *working.plugins}:
        raise ConfigError(*problems)
    for problem in problems:
        print(problem, file=sys.stderr)
    heading = [Text("Some of your files were left out, for these reasons:")] if problems else []
    return catalog, [*heading, *map(str, problems)]


def _setup(options: Options, catalog: Catalog, preferences: PreferenceFile) -> Setup | None:
    wishes = {key: getattr(options, key) for key in ("opponent", "side", "seed", "moves")}
    if options.mode is not None:
        settings = dict(options.set)
        return requested(catalog, preferences.current, options.mode, settings=settings, **wishes)
    if options.set or any(wish not in (None, "") for wish in wishes.values()):
        raise ConfigError(f"that option needs a MODE: one of {', '.join(catalog.modes)}")
    return None
