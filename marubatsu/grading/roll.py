"""Finds the students in a folder, or in a zip as a course's site exports it."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Collection
from dataclasses import replace
from pathlib import Path
from tempfile import mkdtemp

from marubatsu.errors import MarubatsuError
from marubatsu.grading.entry import CODE, has_suffix, runnable_among
from marubatsu.grading.intake import Intake, Work, composed, files_in, items_in
from marubatsu.grading.sites import ROSTER, by_student, is_upload

MOST_ENTRANTS = 1000
MOST_OF_A_CLASS = 2000 * 2**20  # bytes, unpacked
_NO_PROGRAM = re.compile(rf"(?i)readme.*|{re.escape(ROSTER)}|.*\.(md|csv|xlsx?|html?|json)")


def collect_class(
    source: Path, intake: Intake, teachers: Collection[Path] = ()
) -> tuple[list[Work], dict[str, str]]:
    """Every student's work in a folder or zip, and why anything else was left out."""
    if source.is_file():
        intake.unzip(source, source := Path(mkdtemp(dir=intake.scratch)), MOST_OF_A_CLASS)
    elif not source.is_dir():
        raise MarubatsuError(f"{source}: there is no such folder or zip")
    left_out: dict[str, str] = {}
    while wrapper := _wrapper(source):
        left_out |= {p.name: "beside the class's folder" for p in items_in(source) if p != wrapper}
        source = wrapper
    items = []
    for path in items_in(source):
        if path.resolve() in teachers:
            left_out[path.name] = "named in an option"
        elif path.is_file() and _NO_PROGRAM.fullmatch(path.name) and not is_upload(path):
            left_out[path.name] = "no program"
        else:
            items.append(path)
    students = sorted(by_student(items, source, left_out), key=lambda each: each.names)
    if not 1 <= len(students) <= MOST_ENTRANTS:
        wanted = f"the work of 1 to {MOST_ENTRANTS} students"
        raise MarubatsuError(f"expected {wanted}, and found {len(students)}")
    alike = Counter(composed(each.names[0]).casefold() for each in students)
    works = []
    for each in students:
        name = composed(each.names[0 if alike[composed(each.names[0]).casefold()] == 1 else -1])
        work = intake.collect(name, each.parts)
        problem = each.problem or work.problem
        works.append(replace(work, student=composed(each.student), id=each.id, problem=problem))
    return works, {composed(name): why for name, why in left_out.items()}


def _wrapper(folder: Path) -> Path | None:
    """The one folder in it that holds the class, where nothing beside that can be run."""
    work = [p for p in items_in(folder) if p.is_dir() or has_suffix(p, ".zip", ".ipynb", *CODE)]
    work = [path for path in work if path.name != ROSTER]
    return work[0] if len(work) == 1 and _is_a_class(work[0]) else None


def _is_a_class(folder: Path) -> bool:
    """Whether it is a wrapper round many students' work, rather than one student's."""
    if not folder.is_dir() or is_upload(folder) or (folder.parent / ROSTER).exists():
        return False
    if (folder / ROSTER).exists() or any(map(is_upload, items_in(folder))):
        return True
    runnable = (
        item
        for item in items_in(folder)
        for files in [[*files_in(item)] if item.is_dir() else [item]]
        if any(has_suffix(f, ".zip", ".ipynb") for f in files) or runnable_among(folder, files)
    )
    return len([*runnable]) > 1
