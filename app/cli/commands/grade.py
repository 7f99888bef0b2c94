"""`marubatsu grade`"""

from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from marubatsu.analysis.grading.intake import Work
from marubatsu.analysis.grading.roll import collect_class
from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.interrupt import STOP
from marubatsu.app.cli.marking import report
from marubatsu.app.cli.marking.feedback import Feedback
from marubatsu.app.cli.marking.run import Marking
from marubatsu.app.cli.result_file import ResultFile
from marubatsu.app.cli.spreadsheet import as_csv


def run(options: Options) -> None:
    marking, csv = Marking(sources(options), options.mode, options), ResultFile.named(options.csv)
    named = (options.rubric, options.csv, options.feedback, *options.config, *options.plugin)
    teachers = {Path(name).resolve() for name in named if name}
    with TemporaryDirectory(prefix="marubatsu-", ignore_cleanup_errors=True) as scratch:
        works, left_out = collect_class(
            Path(options.folder), Path(scratch), options.entry, teachers
        )
        pages = _pages(Path(options.feedback), works) if options.feedback else []
        rows = marking.run(works, rates=True)
    students, is_whole = rows[: len(works)], not STOP.is_set()
    try:  # the files come first, and nothing else is lost when one thing fails
        if csv:
            table = as_csv(report.csv_headings(marking.rubric), map(report.as_csv_row, students))
            csv.write(table, is_whole=is_whole)
        for page, row in zip(pages if is_whole else (), students, strict=False):
            page.write(Feedback.of(row, marking).as_html())
    finally:
        if options.json:
            found = {
                "entrants": list(map(report.as_json, students)),
                "yardsticks": list(map(report.as_json, rows[len(works) :])),
                "left_out": left_out,
                "complete": is_whole,
            }
            output.print_json(options.stdout, found | output.dealt(marking.exam.game))
        else:
            report.show(rows, marking.rubric, left_out, rates=not marking.exam.complete)
    if not is_whole:
        raise KeyboardInterrupt


def _pages(folder: Path, works: list[Work]) -> list[ResultFile]:
    """One for each, under a name that any system takes for a file of its own."""
    folder.mkdir(parents=True, exist_ok=True)
    names: dict[str, str] = {}
    for work in works:
        name = re.sub(r'[\x00-\x1f<>:"/\\|?*]|^\.', "_", work.name)[:60]
        while name.casefold() in names:
            name += "_"
        names[name.casefold()] = name
    return [ResultFile(folder / f"{name}.html") for name in names.values()]
