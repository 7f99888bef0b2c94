"""`marubatsu check`"""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Iterator, Sequence
from dataclasses import asdict, replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from marubatsu.app.cli import arguments, output
from marubatsu.app.cli.arguments import Options
from marubatsu.app.cli.interrupt import STOP
from marubatsu.app.cli.marking.feedback import Feedback
from marubatsu.app.cli.marking.report import as_json
from marubatsu.app.cli.marking.run import Marking
from marubatsu.config.catalog import Catalog
from marubatsu.config.edition import check_edition, edition_folder
from marubatsu.config.loader import Sources, user_folder
from marubatsu.errors import ConfigError, MarubatsuError, Problem
from marubatsu.grading.entry import has_suffix
from marubatsu.grading.intake import Intake
from marubatsu.plugins.calls import file_of
from marubatsu.plugins.checks import Trial, check_plugins
from marubatsu.plugins.loading import loaded_helpers, registered_names
from marubatsu.referee.ask import ask
from marubatsu.strategies.slips import slips
from marubatsu.text import fold

_MORE_THAN_A_STRATEGY = re.compile(
    rb"(?m)class \w+\([^)]*(Game|MNK|Weighted|Stacking|Ultimate)\b|^\W{0,3}(modes|demos)\s*:"
)


def run(options: Options) -> None:
    if len(options.files) == 1 and Path(options.files[0], "edition.yaml").is_file():
        os.environ["MARUBATSU_EDITION"] = str(Path(options.files.pop()).resolve())
    if _is_homework(options):
        _mark(Path(options.files[0]), options)
    else:
        _check_configuration(options)


def _is_homework(options: Options) -> bool:
    """A folder, a zip or a plain function; or a strategy, if a fair mode or a rubric is named."""
    if len(options.files) != 1:
        if options.rubric or options.entry:
            raise MarubatsuError("name the one file, folder or zip that is to be marked")
        return False
    path = Path(options.files[0])
    if options.rubric or options.entry or path.is_dir() or has_suffix(path, ".zip", ".ipynb"):
        return True
    source = path.read_bytes() if path.is_file() else b""
    if has_suffix(path, ".py") and not (b"register(" in source and b"marubatsu" in source):
        return b"def minimax" in source
    mode = options.mode and arguments.sources(options).load_what_works()[0].modes.get(
        fold(options.mode)
    )
    return bool(source and mode and not mode.tricks and not _MORE_THAN_A_STRATEGY.search(source))


def _mark(path: Path, options: Options) -> None:
    """Run it just as `grade` would, and not as one of the user's plug-ins."""
    if not path.exists():
        raise MarubatsuError(f"{path}: there is no such file or folder")
    given = arguments.sources(options)
    given = replace(given, plugins=tuple(p for p in given.plugins if not _is_same(p, path)))
    marking = Marking(given, options.mode or "classic", options)
    with TemporaryDirectory(prefix="marubatsu-", ignore_cleanup_errors=True) as scratch:
        intake = Intake(Path(scratch), options.entry, options.zip_encoding)
        work = intake.collect(path.resolve().stem, {path.name: path})
        row, *_ = marking.run([work], rates=False)
    if STOP.is_set():
        raise KeyboardInterrupt
    problems = [Problem(row.problem)] if row.problem else []
    notes = (each.note for each in row.entrant.audits if each and each.kind == "sampled")
    warnings = [
        Problem(f"It cannot be audited exactly. {n}.")
        for n in dict.fromkeys(notes)
        if marking.exam.complete
    ]
    if options.json:
        found = {"problems": problems, "warnings": warnings}
        listed = {key: list(map(asdict, each)) for key, each in found.items()}
        output.print_json(options.stdout, {**listed, "marks": as_json(row)})
    else:
        Feedback.of(row, marking).show()
    _warn(warnings)
    if problems:
        raise ConfigError(*problems)


def _is_same(plugin: object, path: Path) -> bool:
    return isinstance(plugin, Path) and plugin.resolve() == path.resolve()


def _slips(catalog: Catalog, trials: Sequence[Trial]) -> Iterator[Problem]:
    """Of the user's own strategies, in the first mode that each can play."""
    for name, entry in catalog.strategies.items():
        games = (each.game for each in trials if not entry.strategy.cannot_play(each.game))
        if entry.own and (game := next(games, None)):
            yield from (Problem(f"'{name}': {slip}.") for slip in slips(entry.strategy, game))


def _warn(warnings: list[Problem]) -> None:
    for warning in warnings:
        output.note(f"Warning: {warning}")


def _check_configuration(options: Options) -> None:
    plugins = [file for file in options.files if file.endswith(".py")]
    files = [file for file in options.files if file not in plugins]
    sources = Sources.find([*options.config, *files], [*options.plugin, *plugins], user=True)
    sources = _without_replaced(sources, [Path(file) for file in plugins])
    try:
        catalog = sources.load()
        if edition := edition_folder():
            check_edition(edition, catalog.modes)
        modes = [catalog.mode(options.mode)] if options.mode else []
        trials = [
            Trial(mode.name, mode.game, mode.tricks, partial(ask, may_cheat=mode.tricks))
            for mode in modes or catalog.modes.values()
        ]
        problems, warnings = check_plugins(catalog.plugged_in(), trials)
        if problems:
            raise ConfigError(*problems)
        warnings += _slips(catalog, trials)
    except ConfigError as error:
        if options.json:
            output.print_json(
                options.stdout,
                {"problems": [asdict(problem) for problem in error.problems], "warnings": []},
            )
        raise
    _warn(warnings)
    if options.json:
        output.print_json(options.stdout, {"problems": [], "warnings": list(map(asdict, warnings))})
        return
    busy = {file_of(thing) for kind in vars(catalog.registry).values() for thing in kind.values()}
    for path in (*sources.plugins, *sources.files):
        is_idle = path in sources.plugins and str(path).endswith(".py") and str(path) not in busy
        is_idle = is_idle and Path(str(path)).stem not in loaded_helpers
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
