"""`marubatsu` and `marubatsu play`"""

from __future__ import annotations

import sys
from functools import partial

from marubatsu.app.cli.arguments import Options
from marubatsu.app.cli.window import NoWindow, load, open_app
from marubatsu.app.model.play.setup import Setup, requested
from marubatsu.app.model.preferences import PreferenceFile, Preferences
from marubatsu.config.catalog import Catalog
from marubatsu.config.loader import user_folder
from marubatsu.errors import ConfigError

_WISHES = ("opponent", "side", "seed", "moves")


def run(options: Options) -> None:
    if options.terminal:
        _play_in_terminal(options, load(options)[0], PreferenceFile(user_folder()))
        return
    try:
        open_app(options, partial(_setup, options))
    except NoWindow as error:
        if not _is_interactive():
            raise
        print(error, end="\n\n", file=sys.stderr)
        _play_in_terminal(options, error.catalog, error.preferences)


def _play_in_terminal(options: Options, catalog: Catalog, preferences: PreferenceFile) -> None:
    from marubatsu.app.cli.terminal import game  # it imports rich, which the window can do without

    if not catalog.modes:
        raise ConfigError("there is no mode to play")
    mode = next(iter(catalog.modes)) if options.mode is None else options.mode
    setup = _requested(options, catalog, preferences.current, mode)
    game.play(catalog, preferences, setup, interactive=_is_interactive())


def _is_interactive() -> bool:
    return all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))


def _setup(options: Options, catalog: Catalog, preferences: Preferences) -> Setup | None:
    if options.mode is not None:
        return _requested(options, catalog, preferences, options.mode)
    if options.set or any(getattr(options, key) not in (None, "") for key in _WISHES):
        raise ConfigError(f"that option needs a MODE: one of {', '.join(catalog.modes)}")
    return None


def _requested(options: Options, catalog: Catalog, preferences: Preferences, mode: str) -> Setup:
    if options.moves:
        from marubatsu.app.cli.position import require_same_game

        game = catalog.game(mode, seed=options.seed, **dict(options.set))
        require_same_game(catalog, options.moves, mode, game)
    wishes = {key: getattr(options, key) for key in _WISHES}
    return requested(catalog, preferences, mode, settings=dict(options.set), **wishes)
