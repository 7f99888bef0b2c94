"""How course sites name what students upload, and whose each upload is."""

from __future__ import annotations

import re
from collections import Counter, defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

import yaml

ROSTER = "submission_metadata.yml"  # Gradescope's, beside a numbered folder for each student


class Site(NamedTuple):
    """The pattern's groups: `who` and `id`, and perhaps `file`, `upload` and the attempt's time."""

    name: str
    source: str
    pattern: str
    times: tuple[str, ...] = ()  # how it writes the time


SITES = (
    Site(
        "Moodle",
        "mod/assign/classes/downloader.php",
        r"(?P<who>.+)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)",
    ),
    Site(
        "Blackboard",
        "its help page, Download Assignments",
        r"(?P<who>.+_(?P<id>[^_]+))_attempt_(?P<time>\d{4}(-\d\d){5})(_(?P<file>.+)|\.txt)",
        ("%Y-%m-%d-%H-%M-%S",),
    ),
    Site(
        "Brightspace",
        "its help page, Download all submission files",
        r"(?P<id>\d+)-\d+ - (?P<who>.+?) ?- (?P<time>[^-]*\d{4} [^-]*?)( - (?P<file>.+))?",
        ("%d %B %Y %H%M", "%d %B, %Y %I%M %p", "%b %d, %Y %I%M %p", "%d %b %Y %H%M"),
    ),
    Site(
        "Canvas, marked anonymously",
        "lib/content_zipper.rb",
        r"(?P<who>anon)(_LATE)?_(?P<id>[A-Za-z0-9]{5})_(?P<upload>\d{3,})_(?P<file>.+)",
    ),
    Site(
        "Canvas",
        "lib/content_zipper.rb",  # a year, as in hw_2_2026_ann.py, is no upload's number
        r"(?P<who>.+?)(_LATE|_late)?_(?P<id>\d+)_(?!20\d\d_)(?P<upload>\d{3,})_(?P<file>.+)",
    ),
    Site(
        "Canvas, for a text or a link",
        "lib/content_zipper.rb",
        r"(?P<who>.+?)(_LATE|_late)?_(?P<id>\d+|[A-Za-z0-9]{5})_(?P<file>(text|link)\.html)",
    ),
)
_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas makes player-1.py of a second player.py
_RECEIPT = re.compile(r"Name: (.+?)(?: \((.+)\))?\s*$", re.MULTILINE)  # Blackboard's .txt


@dataclass
class Student:
    """`names` are what a row may be called, the shortest first."""

    student: str
    id: str
    names: tuple[str, ...]
    parts: dict[str, Path] = field(default_factory=dict)  # by the names that the student gave them
    problem: str = ""


class _Upload(NamedTuple):
    path: Path
    site: Site
    found: dict[str, str]

    @property
    def file(self) -> str:
        return self.found.get("file") or self.path.name

    @property
    def time(self) -> datetime | None:
        for form in self.site.times:
            with suppress(ValueError):
                return datetime.strptime(self.found["time"], form)
        return None


def is_upload(path: Path) -> bool:
    """Whether a site has named it after a student."""
    return bool(_as_upload(path))


def by_student(items: list[Path], folder: Path, left_out: dict[str, str]) -> list[Student]:
    """Each item goes to a student, or into `left_out` with the reason."""
    groups: dict[tuple[str, str], list[_Upload]] = defaultdict(list)
    alone = []
    for path in items:
        if upload := _as_upload(path):
            groups[upload.found["who"], upload.found["id"]].append(upload)
        else:
            alone.append(path)
    students = []
    for uploads in groups.values():
        # No site gives one attempt two files of one name. Such names were made by hand.
        if len({(each.file, each.found.get("time")) for each in uploads}) < len(uploads):
            alone += [each.path for each in uploads]
        else:
            students.append(_student(uploads, left_out))
    roster = _roster(folder)
    for path in alone:
        name, number = roster.get(path.name, (path.name if path.is_dir() else path.stem, ""))
        students.append(Student(name, number, (name, path.name), {path.name: path}))
    return students


def _as_upload(path: Path) -> _Upload | None:
    for site in SITES:
        found = re.fullmatch(site.pattern, path.name)
        if found and (path.is_file() or "upload" not in found.groupdict()):
            return _Upload(path, site, found.groupdict(""))
    return None


def _student(uploads: list[_Upload], left_out: dict[str, str]) -> Student:
    site, who, number = uploads[0].site, uploads[0].found["who"], uploads[0].found["id"]
    for receipt in (u.path for u in uploads if site.name == "Blackboard" and not u.found["file"]):
        if named := _RECEIPT.match(receipt.read_text("utf-8-sig", "replace")):
            who, number = named[1], named[2] or number
    whole = f"{who}_{number}"
    student = Student(who, number, (whole,) if site.name == "Moodle" else (who, whole))
    if len({each.found.get("time") for each in uploads}) > 1:
        times = [each.time for each in uploads]
        if None in times:
            student.problem = "There are several attempts. Remove all but the latest"
            return student
        earlier = [each for each in uploads if each.time != max(filter(None, times))]
        left_out |= {each.path.name: "an earlier attempt" for each in earlier}
        uploads = [each for each in uploads if each not in earlier]
    plain = Counter(_AGAIN.sub("", each.file) for each in uploads)
    given = {each.file for each in uploads}
    for each in sorted(uploads, key=lambda each: int(each.found.get("upload", 0))):
        name = _AGAIN.sub("", each.file) if "upload" in each.found else each.file
        name = name if plain[name] == 1 or name in given else each.file  # part-1.py and part-2.py
        if name in student.parts:
            left_out[student.parts[name].name] = "it was handed in again"
        student.parts[name] = each.path
    return student


def _roster(folder: Path) -> dict[str, tuple[str, str]]:
    """The names and the ids of each folder's students."""
    with suppress(OSError, yaml.YAMLError, LookupError, TypeError, AttributeError):
        # Ruby ends some texts with a line of three dots, at which YAML would end the whole list.
        text = re.sub(rb"(?m)^\.\.\.\r?$", b"", (folder / ROSTER).read_bytes())
        return {
            key: (
                ", ".join(each[":name"] for each in of[":submitters"]),
                ", ".join(each.get(":sid", "") for each in of[":submitters"]),
            )
            for key, of in yaml.load(text, yaml.BaseLoader).items()
        }
    return {}
