"""`marubatsu arena`"""

from __future__ import annotations

import csv
import io
import os
import signal
from collections.abc import Iterator
from concurrent.futures import BrokenExecutor, Executor, ProcessPoolExecutor
from contextlib import contextmanager
from dataclasses import asdict, astuple, fields
from multiprocessing import active_children
from pathlib import Path

from marubatsu.analysis.arena import Arena, Placing
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.config.loader import Sources
from marubatsu.errors import MarubatsuError
from marubatsu.storage.files import write_atomically


def run(options: Options) -> None:
    found = sources(options)
    wishes = {"games": options.games, "seed": options.seed or 0, "clock": options.clock}
    arena = found.load().arena(options.mode, options.names, **wishes | dict(options.set))
    if options.csv and ((path := Path(options.csv)).is_dir() or not path.parent.is_dir()):
        raise MarubatsuError(f"{path}: --csv needs the name of a file, in a folder that exists")
    try:
        with (
            _workers(options.jobs, found) as pool,
            output.progress(arena.total, "Playing") as advance,
        ):
            for _ in arena.play(pool):
                advance()
    except BrokenExecutor:
        raise MarubatsuError("a strategy ended its whole process; try it with --jobs 1") from None
    finally:  # Ctrl-C too gets the results so far
        _report(arena, options)


@contextmanager
def _workers(jobs: int | None, found: Sources) -> Iterator[Executor | None]:
    jobs = min(jobs or os.cpu_count() or 1, 61)  # the most that Windows allows
    if jobs == 1:
        yield None
        return
    pool = ProcessPoolExecutor(jobs, initializer=_prepare_worker, initargs=(found,))
    try:
        yield pool
    except BaseException:
        for worker in active_children():  # or leaving would wait for the games in progress
            worker.terminate()
        raise
    finally:
        pool.shutdown(cancel_futures=True)


def _prepare_worker(found: Sources) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if found.plugins:
        found.load()  # where workers start afresh, this gives them the plug-ins' classes


def _report(arena: Arena, options: Options) -> None:
    standings, played = arena.standings(), arena.results.total()
    if options.json:
        report = {"games": played, "complete": played == arena.total, "causes": arena.causes}
        output.print_json(options.stdout, {"standings": list(map(asdict, standings)), **report})
    else:
        _show(arena, standings)
    if played < arena.total:
        output.console(errors=True).print(f"Stopped after {played:,} of {arena.total:,} games.")
    if options.csv:
        try:
            write_atomically(Path(options.csv), _as_csv(standings))
        except OSError as error:
            raise MarubatsuError(f"{options.csv}: cannot be written: {error.strerror}") from None


def _show(arena: Arena, standings: list[Placing]) -> None:
    console, names = output.console(), [placing.strategy for placing in standings]
    rows = [
        (
            each.strategy + " (cheats)" * each.cheats,
            *(f"{count:,}" for count in (each.wins, each.draws, each.losses, each.forfeits)),
            f"{each.rating:.0f}",
            f"{each.rating_low:.0f} to {each.rating_high:.0f}",
        )
        for each in standings
    ]
    headings = ("Strategy", "Wins", "Draws", "Losses", "Forfeits", "Rating", "95% interval")
    console.print(output.table(headings, rows), "")
    cross = [
        (one, *("-".join(map(str, arena.score(one, other))) * (one != other) for other in names))
        for one in names
    ]
    console.print(output.table(("Won-drawn-lost", *names), cross))
    for name, cause in arena.causes.items():
        console.print(f"{name} forfeits: {cause}")


def _as_csv(standings: list[Placing]) -> str:
    """With a byte order mark, without which Excel misreads anything but ASCII."""
    text = io.StringIO()
    writer = csv.writer(text, lineterminator="\n")
    writer.writerow(field.name for field in fields(Placing))
    writer.writerows((_as_text(each.strategy), *astuple(each)[1:]) for each in standings)
    return "\ufeff" + text.getvalue()


def _as_text(name: str) -> str:
    """An apostrophe keeps a spreadsheet from reading a formula, number, date or switch."""
    months = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
    is_date = name.lower().startswith(months) and name[-1].isdigit()
    is_plain = name[0].isalpha() and not is_date and name.lower() not in ("true", "false")
    return name if is_plain else f"'{name}"
