"""Lays one student's work out in a scratch folder, and finds the file to run in it."""

from __future__ import annotations

import os
import re
import shutil
import zlib
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path, PurePosixPath
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile

from marubatsu.errors import MarubatsuError

MOST_OF_A_STUDENT = 50 * 2**20  # bytes, unpacked
_LEAST_FILE = 4096  # bytes that any file counts for, so that the limits bound their number too
_DEEPEST_ZIP = 2
CODE = (".py", ".yaml", ".yml")
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|venv|node_modules|site-packages")
_TEST = re.compile(r"(?i)(.*/)?(tests?/.*|test_[^/]*|[^/]*_test\.py|conftest\.py)")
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


def collect(name: str, parts: dict[str, Path], scratch: Path, entry: str = "") -> Work:
    """Copy one student's files, each to its name, and folders into the top. Zips are unpacked."""
    (folder := Path(mkdtemp(dir=scratch), "work")).mkdir()
    try:
        _copy(parts, folder)
        is_one_file = len(files := [*files_in(folder)]) == 1
        return Work(name, folder, _entry(folder, files, entry), is_one_file=is_one_file)
    except MarubatsuError as error:
        return Work(name, folder, problem=str(error))
    except OSError as error:
        return Work(name, folder, problem=f"A file cannot be read: {error.strerror}")


def unzip(file: Path, into: Path, room: int, *, names_matter: bool = False) -> int:
    """Returns the room that is left. `zipfile` keeps each name inside, and makes no links."""
    try:
        with _opened(file, names_matter) as archive:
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


def _opened(file: Path, names_matter: bool) -> ZipFile:
    """A Mac writes UTF-8 without saying so. Windows may write a code page, and not say which."""
    try:
        return ZipFile(file, metadata_encoding="utf-8")
    except UnicodeDecodeError:
        if names_matter:
            cause = "its names are not in UTF-8. Unpack it, and pass the folder"
            raise MarubatsuError(f"{file}: {cause}") from None
        return ZipFile(file)


def items_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not _CLUTTER.fullmatch(path.name)]


def files_in(folder: Path) -> Iterator[Path]:
    for path in items_in(folder):
        if path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
            yield from files_in(path)
        elif path.is_file() and not path.is_symlink():
            yield path


def _copy(parts: dict[str, Path], folder: Path) -> None:
    files: dict[Path, Path] = {}  # where each goes, and where it is
    for name, path in parts.items():
        inside = (
            {folder / file.relative_to(path): file for file in files_in(path)}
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
        for file in [each for each in files_in(folder) if has_suffix(each, ".zip")]:
            room = unzip(file, file.parent, room)
            file.unlink()


def _entry(folder: Path, files: list[Path], wanted: str) -> Path:
    code = [file for file in files if has_suffix(file, *CODE)]
    if wanted and len(code) > 1:
        found = [file for file in code if file.as_posix().lower().endswith(f"/{wanted.lower()}")]
        if not found:
            raise MarubatsuError(f"There is no {wanted}, only {_listed(folder, code)}")
    else:
        found = code if len(code) == 1 else runnable_among(folder, code)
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


def runnable_among(folder: Path, files: list[Path]) -> list[Path]:
    code = [
        f
        for f in files
        if has_suffix(f, *CODE) and not _TEST.fullmatch(f.relative_to(folder).as_posix())
    ]
    for suffix, sign in _SIGNS:
        if found := [
            f for f in code if f.suffix.lower().startswith(suffix) and sign.search(f.read_bytes())
        ]:
            return found
    return []


def has_suffix(file: Path, *suffixes: str) -> bool:
    return file.suffix.lower() in suffixes


def _listed(folder: Path, files: list[Path]) -> str:
    return ", ".join(
        [os.path.relpath(file, folder) for file in files[:5]] + ["…"] * (len(files) > 5)
    )
