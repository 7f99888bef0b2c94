"""`marubatsu` and `marubatsu play`"""

from __future__ import annotations

from functools import partial

from marubatsu.app.cli.arguments import Options
from marubatsu.app.cli.window import open_app
from marubatsu.app.model.preferences import Preferences
from marubatsu.app.model.setup import Setup, requested
from marubatsu.config.catalog import Catalog
from marubatsu.errors import ConfigError


def run(options: Options) -> None:
    open_app(options, partial(_setup, options))


def _setup(options: Options, catalog: Catalog, preferences: Preferences) -> Setup | None:
    wishes = {key: getattr(options, key) for key in ("opponent", "side", "seed", "moves")}
    if options.mode is not None:
        return requested(catalog, preferences, options.mode, settings=dict(options.set), **wishes)
    if options.set or any(wish not in (None, "") for wish in wishes.values()):
        raise ConfigError(f"that option needs a MODE: one of {', '.join(catalog.modes)}")
    return None
