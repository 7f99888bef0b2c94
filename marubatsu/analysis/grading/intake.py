"""Takes work as it is handed in, and lays each student's out in a scratch folder of its own."""

from __future__ import annotations

import os
import re
import shutil
import unicodedata
import zlib
from collections.abc import Collection, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile

import yaml

from marubatsu.errors import MarubatsuError

MOST_ENTRANTS = 200  # each keeps a process of about 30 MB
MOST_OF_A_STUDENT, MOST_OF_A_CLASS = 50 * 2**20, 2000 * 2**20  # bytes, unpacked
_LEAST_FILE = 4096  # bytes that any file counts for, so that the limits bound their number too
_DEEPEST_ZIP = 2
_CODE = (".py", ".yaml", ".yml")
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|venv|node_modules|site-packages")
_NOBODYS = re.compile(r"(?i)readme.*|submission_metadata\.yml|.*\.(md|csv|xlsx?|html?|json)")
_TEST = re.compile(r"(?i)(.*/)?(tests?/.*|test_[^/]*|[^/]*_test\.py|conftest\.py)")
# How a course's site names what a student uploaded: who it is, and the name that the file had.
_MOODLE = re.compile(r"(?P<who>.+_\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
_CANVAS = re.compile(
    r"(?P<who>[^_]+)(?:_LATE|_late)?(?P<id>_\d+)_(?!20\d\d_)(?P<upload>\d{3,})_(?P<file>.+)"
)  # a year, as in hw_2_2026_ann.py, is no upload's number
_HANDED_IN_AGAIN = re.compile(r"-\d+(?=\.\w+$)")  # Canvas makes player-1.py of a second player.py
# Which file to run: the first of these that any file has.
_SIGNS = (
    (".py", re.compile(rb"register\([^\n]{0,200}\s+(@[^\n]{0,200}\s+){0,5}class\b")),
    (".y", re.compile(rb"(?m)^\W{0,3}strategies\s*:")),
    (".py", re.compile(rb"(?<!atexit\.)register\(")),
    (".py", re.compile(rb"(?m)^\W{0,3}def\s+minimax\s*\(")),
)


@dataclass(frozen=True)
class Work:
    """One student's. It has either an `entry`, the file to run in its `folder`, or a `problem`."""

    name: str
    folder: Path
    entry: Path | None = None
    problem: str = ""
    is_one_file: bool = False


def collect_class(
    source: Path, scratch: Path, entry: str = "", but: Collection[Path] = ()
) -> tuple[list[Work], list[str]]:
    """Every student's work in a folder or zip, and the names of what is nobody's."""
    if source.is_file():
        if not _has_unicode_names(source):
            cause = "its names are not in UTF-8. Unpack it, and pass the folder"
            raise MarubatsuError(f"{source}: {cause}")
        unzip(source, source := Path(mkdtemp(dir=scratch)), MOST_OF_A_CLASS)
    elif not source.is_dir():
        raise MarubatsuError(f"{source}: there is no such folder or zip")
    while wrapper := _wrapper(source):
        source = wrapper
    items = _items(source)
    left_out = [path for path in items if path.resolve() in but or _is_nobodys(path)]
    students = _by_student([path for path in items if path not in left_out], _roster(source))
    if not 1 <= len(students) <= MOST_ENTRANTS:
        wanted = f"the work of 1 to {MOST_ENTRANTS} students"
        raise MarubatsuError(f"expected {wanted}, and found {len(students)}")
    works = [collect(name, parts, scratch, entry) for name, parts in students.items()]
    return works, [_composed(path.name) for path in left_out]


def collect(name: str, parts: dict[str, Path], scratch: Path, entry: str = "") -> Work:
    """Copy one student's files, each to its name, and folders into the top. Zips are unpacked."""
    (folder := Path(mkdtemp(dir=scratch), "work")).mkdir()
    try:
        _copy(parts, folder)
        is_one_file = len(files := [*_files(folder)]) == 1
        return Work(name, folder, _entry(folder, files, entry), is_one_file=is_one_file)
    except MarubatsuError as error:
        return Work(name, folder, problem=str(error))
    except OSError as error:
        return Work(name, folder, problem=f"A file cannot be read: {error.strerror}")


def unzip(file: Path, into: Path, room: int) -> int:
    """Returns the room that is left. `zipfile` keeps each name inside, and makes no links."""
    try:
        with ZipFile(
            file, metadata_encoding="utf-8" if _has_unicode_names(file) else None
        ) as archive:
            for member in archive.infolist():  # some tools on Windows write the wrong slash
                member.filename = member.filename.replace("\\", "/")
            wanted = [
                member
                for member in archive.infolist()
                if not any(
                    p != ".." and _CLUTTER.fullmatch(p)
                    for p in PurePosixPath(member.filename).parts
                )
            ]
            if (left := room - sum(max(each.file_size, _LEAST_FILE) for each in wanted)) < 0:
                raise MarubatsuError(
                    f"{file.name} is over the limit of {room / 2**20:.0f} MB unpacked"
                )
            archive.extractall(into, wanted)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise MarubatsuError(f"{file.name} is no zip, or is damaged or has a password") from None
    return left


def _has_unicode_names(file: Path) -> bool:
    """A Mac writes UTF-8 without saying so. Windows may write a code page, and not say which."""
    try:
        ZipFile(file, metadata_encoding="utf-8").close()
    except UnicodeDecodeError:
        return False
    except (BadZipFile, RuntimeError):
        pass  # `unzip` tells of it
    return True


def _upload(path: Path) -> re.Match[str] | None:
    return _MOODLE.fullmatch(path.name) or (
        _CANVAS.fullmatch(path.name) if path.is_file() else None
    )


def _is_nobodys(path: Path) -> bool:
    return path.is_file() and bool(_NOBODYS.fullmatch(path.name)) and not _upload(path)


def _wrapper(folder: Path) -> Path | None:
    """The one folder in it that holds the class, where nothing beside that can be run."""
    work = [p for p in _items(folder) if p.is_dir() or _has_suffix(p, ".zip", *_CODE)]
    return work[0] if len(work) == 1 and _is_a_class(work[0]) else None


def _items(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not _CLUTTER.fullmatch(path.name)]


def _files(folder: Path) -> Iterator[Path]:
    for path in _items(folder):
        if path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
            yield from _files(path)
        elif path.is_file() and not path.is_symlink():
            yield path


def _is_a_class(folder: Path) -> bool:
    """Whether it is a wrapper round many students' work, rather than one student's."""
    if not folder.is_dir():
        return False
    runnable = (
        item
        for item in _items(folder)
        for files in [[*_files(item)] if item.is_dir() else [item]]
        if any(_has_suffix(f, ".zip") for f in files) or _candidates(folder, files)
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


def _copy(parts: dict[str, Path], folder: Path) -> None:
    files: dict[Path, Path] = {}  # where each goes, and where it is
    for name, path in parts.items():
        inside = (
            {folder / file.relative_to(path): file for file in _files(path)}
            if path.is_dir()
            else None
        )
        files |= {folder / name: path} if inside is None else inside
    room = MOST_OF_A_STUDENT - sum(max(f.stat().st_size, _LEAST_FILE) for f in files.values())
    if room < 0:
        raise MarubatsuError(f"It is over the limit of {MOST_OF_A_STUDENT // 2**20} MB")
    for target, file in files.items():
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, target)
    for _ in range(_DEEPEST_ZIP):
        for file in [each for each in _files(folder) if _has_suffix(each, ".zip")]:
            room = unzip(file, file.parent, room)
            file.unlink()


def _entry(folder: Path, files: list[Path], wanted: str) -> Path:
    code = [file for file in files if _has_suffix(file, *_CODE)]
    if wanted and len(code) > 1:
        found = [file for file in code if file.as_posix().lower().endswith(f"/{wanted.lower()}")]
        if not found:
            raise MarubatsuError(f"There is no {wanted}, only {_listed(folder, code)}")
    else:
        found = code if len(code) == 1 else _candidates(folder, code)
    if not code:
        raise MarubatsuError(
            f"There is no Python or YAML file, only {_listed(folder, files) or 'nothing'}"
        )
    if not found:
        raise MarubatsuError(
            f"None of {_listed(folder, code)} registers a strategy or defines minimax(board)"
        )
    highest = [file for file in found if len(file.parts) == min(len(f.parts) for f in found)]
    if len(highest) > 1:
        raise MarubatsuError(
            f"Any of {_listed(folder, highest)} could be meant. Name one with --entry"
        )
    return highest[0]


def _candidates(folder: Path, files: list[Path]) -> list[Path]:
    code = [
        f
        for f in files
        if _has_suffix(f, *_CODE) and not _TEST.fullmatch(f.relative_to(folder).as_posix())
    ]
    for suffix, sign in _SIGNS:
        if found := [
            f for f in code if f.suffix.lower().startswith(suffix) and sign.search(f.read_bytes())
        ]:
            return found
    return []


def _has_suffix(file: Path, *suffixes: str) -> bool:
    return file.suffix.lower() in suffixes


def _listed(folder: Path, files: list[Path]) -> str:
    return ", ".join(
        [os.path.relpath(file, folder) for file in files[:5]] + ["…"] * (len(files) > 5)
    )


def _composed(name: str) -> str:
    return unicodedata.normalize("NFC", name)  # a Mac stores が as two characters
