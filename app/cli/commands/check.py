"""`marubatsu check`"""

from __future__ import annotations

import sys
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path

from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options
from marubatsu.config.loader import Sources, user_folder
from marubatsu.errors import ConfigError
from marubatsu.plugins.calls import file_of
from marubatsu.plugins.checks import Trial, check_plugins
from marubatsu.plugins.loading import registered_names
from marubatsu.referee.ask import ask


def run(options: Options) -> None:
    plugins = [file for file in options.files if file.endswith(".py")]
    files = [file for file in options.files if file not in plugins]
    sources = Sources.find([*options.config, *files], [*options.plugin, *plugins], user=True)
    sources = _without_replaced(sources, [Path(file) for file in plugins])
    try:
        catalog = sources.load()
        modes = [catalog.mode(options.mode)] if options.mode else []
        trials = [
            Trial(mode.name, mode.game, mode.tricks, partial(ask, may_cheat=mode.tricks))
            for mode in modes or catalog.modes.values()
        ]
        problems, warnings = check_plugins(catalog.plugged_in(), trials)
        if problems:
            raise ConfigError(*problems)
    except ConfigError as error:
        if options.json:
            output.print_json(
                options.stdout,
                {"problems": [asdict(problem) for problem in error.problems], "warnings": []},
            )
        raise
    for warning in warnings:
        output.console(errors=True).print(f"Warning: {warning}", soft_wrap=True)
    if options.json:
        output.print_json(options.stdout, {"problems": [], "warnings": list(map(asdict, warnings))})
        return
    busy = {file_of(thing) for kind in vars(catalog.registry).values() for thing in kind.values()}
    for path in (*sources.plugins, *sources.files):
        is_idle = path in sources.plugins and str(path).endswith(".py") and str(path) not in busy
        print(f"{path}: {'registers nothing; is @register missing?' if is_idle else 'fine'}")
    print(f"No problems in {len(catalog.modes)} modes and {len(catalog.strategies)} strategies.")
    if modes and sources.plugins:
        print(f"Plug-ins were tried in {modes[0].name} only.")


def _without_replaced(sources: Sources, named: list[Path]) -> Sources:
    """A named file takes the place of one in the user's folder that registers the same name."""
    kept, folder = list(sources.plugins), user_folder() / "strategies"
    own = [p for p in kept if isinstance(p, Path) and p.parent == folder and p not in named]
    if not own:
        return sources
    for file in named:
        names = registered_names(file)
        for path in own:
            if path in kept and names & registered_names(path):
                print(f"{file} takes the place of {path} in this check.", file=sys.stderr)
                kept.remove(path)
    return replace(sources, plugins=tuple(kept))
