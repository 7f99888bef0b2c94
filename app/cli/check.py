"""`marubatsu check`"""

from __future__ import annotations

from dataclasses import asdict

from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options
from marubatsu.config.loader import Sources
from marubatsu.config.trials import try_strategies
from marubatsu.errors import ConfigError


def run(options: Options) -> None:
    plugins = [file for file in options.files if file.endswith(".py")]
    files = [file for file in options.files if file not in plugins]
    sources = Sources.find([*options.config, *files], [*options.plugin, *plugins], user=True)
    try:
        catalog = sources.load()
        if sources.plugins and (problems := list(try_strategies(catalog))):
            raise ConfigError(*problems)
    except ConfigError as error:
        if options.json:
            output.print_json(
                options.stdout, {"problems": [asdict(problem) for problem in error.problems]}
            )
        raise
    if options.json:
        output.print_json(options.stdout, {"problems": []})
        return
    for path in (*sources.plugins, *sources.files):
        print(f"{path}: fine")
    print(f"No faults in {len(catalog.modes)} modes and {len(catalog.strategies)} strategies.")
