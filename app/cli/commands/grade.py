"""`marubatsu grade`"""

from __future__ import annotations

import os
import unicodedata
from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from functools import partial
from pathlib import Path

from marubatsu.analysis.grading.entrant import Entrant
from marubatsu.analysis.grading.process import Stopped, allow_processes
from marubatsu.analysis.grading.tournament import Tournament
from marubatsu.analysis.grading.worker import Contest
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.commands import grade_report as report
from marubatsu.app.cli.interrupt import STOP, ctrl_c
from marubatsu.app.cli.result_file import ResultFile
from marubatsu.app.cli.spreadsheet import as_csv
from marubatsu.config.loader import listed
from marubatsu.config.submission import SUFFIXES, HandedIn
from marubatsu.errors import MarubatsuError

MOST_ENTRANTS = 200  # each keeps a process of about 30 MB
_YARDSTICKS = ("random", "weak", "perfect")


def run(options: Options) -> None:
    given, seed = sources(options), options.seed or 0
    catalog = given.load()
    game = catalog.undealt(options.mode, dict(options.set))
    contest = Contest(game.dealt(seed), seed, options.move_seconds)
    options.csv = ResultFile.named(options.csv)
    files, left_out = _files(Path(options.folder))
    entrants = [Entrant(name, HandedIn(given, path), contest, STOP) for name, path in files]
    entrants += [
        Entrant(name, HandedIn(given, name), contest, STOP)
        for name in _YARDSTICKS
        if not catalog.strategy(name).cannot_play(game)
    ]
    tournament = Tournament(game, entrants, options.games, seed, STOP)
    jobs = options.jobs or os.cpu_count() or 1
    allow_processes(HandedIn, len(entrants), jobs)
    _play(tournament, jobs)
    _report(tournament, left_out, options, output.dealt(contest.game))
    if STOP.is_set():
        raise KeyboardInterrupt


def _files(folder: Path) -> tuple[list[tuple[str, Path]], list[str]]:
    """Each entrant's name and file, and what is left out. Namesakes go by their whole names."""
    if not folder.is_dir():
        raise MarubatsuError(f"{folder}: there is no such folder")
    found: list[tuple[str, str, Path]] = []  # short name, whole name, file
    left_out = []
    files = _submissions(folder.resolve())
    for path in sorted(folder.resolve().glob("[!.]*")):
        if path in files:
            found.append((path.stem, path.name, path))
        elif path.name.startswith("__"):  # __pycache__ and __MACOSX
            continue
        elif path.is_dir() and len(inside := _submissions(path)) == 1:
            found.append((path.name, path.name, inside[0]))
        else:
            left_out.append(path.name + "/" * path.is_dir())
    if not 1 <= len(found) <= MOST_ENTRANTS:
        wanted = f"1 to {MOST_ENTRANTS} Python or YAML files"
        raise MarubatsuError(f"{folder}: expected {wanted} in it, and found {len(found)}")
    uses = Counter(short for short, _, _ in found)
    composed = partial(unicodedata.normalize, "NFC")  # a Mac stores が as two characters
    named = [(composed(short if uses[short] == 1 else whole), file) for short, whole, file in found]
    return named, list(map(composed, left_out))


def _submissions(folder: Path) -> list[Path]:
    return [path for path in listed(folder, *SUFFIXES) if not path.is_dir()]


def _play(tournament: Tournament, jobs: int) -> None:
    os.environ["PYTHONHASHSEED"] = "0"  # an entrant's sets of text then keep their order
    try:
        with ctrl_c(again=STOP.set), ThreadPoolExecutor(jobs) as pool, suppress(Stopped):
            with output.progress(len(tournament.entrants), "Auditing") as advance:
                tournament.examine(pool, advance)
            with output.progress(sum(map(len, tournament.pairs())), "Playing") as advance:
                tournament.play(pool, advance)
    finally:
        for entrant in tournament.entrants:
            entrant.end()


def _report(
    tournament: Tournament, left_out: list[str], options: Options, deal: dict[str, object]
) -> None:
    results = tournament.results()
    students = [each for each in tournament.entrants if not each.is_yardstick]
    for each in students if STOP.is_set() else ():
        each.problem = each.problem or f"{'Partly' if each in results else 'Not'} graded: stopped"
    try:  # the file comes first, and neither is lost when the other fails
        if options.csv:
            rows = (report.as_csv_row(each, results.get(each)) for each in students)
            options.csv.write(as_csv(report.CSV_HEADINGS, rows), is_whole=not STOP.is_set())
    finally:
        if options.json:
            lists = {"entrants": students, "yardsticks": tournament.entrants[len(students) :]}
            found = {
                key: [report.as_row(each, results.get(each)) for each in entrants]
                for key, entrants in lists.items()
            }
            rest = {"left_out": left_out, "complete": not STOP.is_set(), **deal}
            output.print_json(options.stdout, {**found, **rest})
        else:
            report.show(tournament.entrants, results, left_out)
