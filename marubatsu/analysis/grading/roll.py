"""Finds the students in a folder, or in a zip as a course's site exports it."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

import yaml

from marubatsu.analysis.grading.intake import (
    CODE,
    Work,
    collect,
    files_in,
    has_suffix,
    items_in,
    runnable_among,
    unzip,
)
from marubatsu.errors import MarubatsuError

MOST_ENTRANTS = 200  # each keeps a process of about 30 MB
MOST_OF_A_CLASS = 2000 * 2**20  # bytes, unpacked
_NOBODYS = re.compile(r"(?i)readme.*|submission_metadata\.yml|.*\.(md|csv|xlsx?|html?|json)")
# How a course's site names what a student uploaded: who it is, and the name that the file had.
_MOODLE = re.compile(r"(?P<who>.+_\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<who>[^_]+)(?:_LATE|_late)?(?P<id>_\d+)_(?!20\d\d_)(?P<upload>\d{3,})_(?P<file>.+)"
)  # a year, as in hw_2_2026_ann.py, is no upload's number
_HANDED_IN_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas makes player-1.py of a second player.py


def collect_class(
    source: Path, scratch: Path, entry: str = "", but: Collection[Path] = ()
) -> tuple[list[Work], list[str]]:
    """Every student's work in a folder or zip, and the names of what is nobody's."""
    if source.is_file():
        unzip(source, source := Path(mkdtemp(dir=scratch)), MOST_OF_A_CLASS, names_matter=True)
    elif not source.is_dir():
        raise MarubatsuError(f"{source}: there is no such folder or zip")
    while wrapper := _wrapper(source):
        source = wrapper
    items = items_in(source)
    left_out = [path for path in items if path.resolve() in but or _is_nobodys(path)]
    students = _by_student([path for path in items if path not in left_out], _roster(source))
    if not 1 <= len(students) <= MOST_ENTRANTS:
        wanted = f"the work of 1 to {MOST_ENTRANTS} students"
        raise MarubatsuError(f"expected {wanted}, and found {len(students)}")
    works = [collect(name, parts, scratch, entry) for name, parts in students.items()]
    return works, [_composed(path.name) for path in left_out]


def _upload(path: Path) -> re.Match[str] | None:
    return _MOODLE.fullmatch(path.name) or (
        _CANVAS.fullmatch(path.name) if path.is_file() else None
    )


def _is_nobodys(path: Path) -> bool:
    return path.is_file() and bool(_NOBODYS.fullmatch(path.name)) and not _upload(path)


def _wrapper(folder: Path) -> Path | None:
    """The one folder in it that holds the class, where nothing beside that can be run."""
    work = [p for p in items_in(folder) if p.is_dir() or has_suffix(p, ".zip", *CODE)]
    return work[0] if len(work) == 1 and _is_a_class(work[0]) else None


def _is_a_class(folder: Path) -> bool:
    """Whether it is a wrapper round many students' work, rather than one student's."""
    if not folder.is_dir():
        return False
    runnable = (
        item
        for item in items_in(folder)
        for files in [[*files_in(item)] if item.is_dir() else [item]]
        if any(has_suffix(f, ".zip") for f in files) or runnable_among(folder, files)
    )
    return len([*runnable]) > 1 or (folder / "submission_metadata.yml").exists()


def _roster(folder: Path) -> dict[str, str]:
    """Gradescope's folders have numbers, and its list says whose they are."""
    with suppress(OSError, yaml.YAMLError, LookupError, TypeError, AttributeError):
        listed = yaml.safe_load((folder / "submission_metadata.yml").read_bytes())
        return {
            key: ", ".join(str(p[":name"]) for p in of[":submitters"]) for key, of in listed.items()
        }
    return {}


def _by_student(items: list[Path], roster: dict[str, str]) -> dict[str, dict[str, Path]]:
    """Each student's files by their own names. Students who are called alike get longer names."""
    students: dict[tuple[str, str], dict[str, Path]] = {}  # by a short name and a whole one
    for path in sorted(items, key=_upload_number):  # so that the last upload of a file counts
        if upload := _upload(path):
            number = upload.groupdict().get("id", "")
            file = _HANDED_IN_AGAIN.sub("", upload["file"]) if number else upload["file"]
            parts = students.setdefault((upload["who"], upload["who"] + number), {})
            parts[file or path.name] = path
        else:
            short = roster.get(path.name) or (path.name if path.is_dir() else path.stem)
            students[short, path.name] = {path.name: path}
    shorts = [_composed(short).casefold() for short, _ in students]
    return {
        _composed(short if shorts.count(_composed(short).casefold()) == 1 else whole): parts
        for (short, whole), parts in sorted(students.items())
    }


def _upload_number(path: Path) -> int:
    upload = _CANVAS.fullmatch(path.name)
    return int(upload["upload"]) if upload else 0


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)  # a Mac stores が as two characters
