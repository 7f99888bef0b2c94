"""`marubatsu grade`"""

from __future__ import annotations

import re
from pathlib import Path
from tempfile import TemporaryDirectory

from marubatsu.app.cli import output
from marubatsu.app.cli.arguments import Options, sources
from marubatsu.app.cli.interrupt import STOP
from marubatsu.app.cli.marking import report
from marubatsu.app.cli.marking.feedback import Feedback
from marubatsu.app.cli.marking.run import Marking
from marubatsu.app.cli.result_file import ResultFile
from marubatsu.app.cli.spreadsheet import as_csv
from marubatsu.grading.intake import Intake, Work
from marubatsu.grading.roll import collect_class


def run(options: Options) -> None:
    marking, csv = Marking(sources(options), options.mode, options), ResultFile.named(options.csv)
    shows_ratings = options.ratings or not marking.exam.complete
    named = (options.rubric, options.csv, options.feedback, *options.config, *options.plugin)
    teachers = {Path(name).resolve() for name in named if name}
    with TemporaryDirectory(prefix="marubatsu-", ignore_cleanup_errors=True) as scratch:
        intake = Intake(Path(scratch), options.entry, options.zip_encoding)
        works, left_out = collect_class(Path(options.folder), intake, teachers)
        pages = _pages(Path(options.feedback), works) if options.feedback else []
        rows = marking.run(works, rates=True, all_meet=shows_ratings)
    students, is_whole = rows[: len(works)], not STOP.is_set()
    try:  # the files come first, and nothing else is lost when one thing fails
        if csv:
            lines = (report.as_csv_row(marking.rubric, row) for row in students)
            table = as_csv(report.csv_headings(marking.rubric), lines)
            csv.write(table, is_whole=is_whole)
        for page, row in zip(pages if is_whole else (), students, strict=False):
            page.write(Feedback.of(row, marking).as_html())
    finally:
        if options.json:
            found = {
                "entrants": list(map(report.as_json, students)),
                "yardsticks": list(map(report.as_json, rows[len(works) :])),
                "left_out": list(left_out),
                "left_out_why": left_out,
                "complete": is_whole,
            }
            output.print_json(options.stdout, found | output.dealt(marking.exam.game))
        else:
            report.show(rows, marking.rubric, left_out, rates=shows_ratings)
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
