"""Lays one student's work out in a scratch folder, and finds the file to run in it."""

from __future__ import annotations

import re
import shutil
import unicodedata
import zlib
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, count
from pathlib import Path
from tempfile import mkdtemp
from zipfile import BadZipFile, ZipFile, ZipInfo

from marubatsu.errors import MarubatsuError
from marubatsu.grading.entry import entry_among, has_suffix
from marubatsu.grading.notebook import code_of

MOST_OF_A_STUDENT = 50 * 2**20  # bytes, unpacked
_LEAST_FILE = 4096  # bytes that any file counts for, so that the limits bound their number too
_DEEPEST_ZIP = 2
_CLUTTER = re.compile(r"\..*|__MACOSX|__pycache__|venv|node_modules|site-packages")


@dataclass(frozen=True)
class Work:
    """One student's. It has either an `entry`, the file to run in its `folder`, or a `problem`."""

    name: str
    folder: Path
    entry: Path | None = None
    problem: str = ""
    is_one_file: bool = False
    student: str = ""  # the name and the number that the course's site has
    id: str = ""


@dataclass(frozen=True)
class Intake:
    """Where work is laid out, the file to run in it, and how its zips spell their names."""

    scratch: Path
    entry: str = ""
    zip_encoding: str = "utf-8"

    def collect(self, name: str, parts: dict[str, Path]) -> Work:
        """Copy one student's files, unpack the zips, and turn notebooks into Python."""
        (folder := Path(mkdtemp(dir=self.scratch), "work")).mkdir()
        try:
            self._unpack(folder, _copy(parts, folder))
            is_one_file = len([*files_in(folder)]) == 1
            for notebook in [each for each in files_in(folder) if has_suffix(each, ".ipynb")]:
                code = code_of(notebook).encode(errors="replace")
                _free_like(notebook.with_suffix(".py")).write_bytes(code)
            entry = entry_among(folder, [*files_in(folder)], self.entry)
        except MarubatsuError as error:
            return Work(name, folder, problem=str(error), student=name)
        except OSError as error:
            problem = f"A file cannot be read: {error.strerror}"
            return Work(name, folder, problem=problem, student=name)
        return Work(name, folder, entry, is_one_file=is_one_file, student=name)

    def unzip(self, file: Path, into: Path, room: int) -> int:
        """Returns the room that is left. `zipfile` keeps each name inside, and makes no links."""
        try:
            with ZipFile(file) as archive:  # a Mac writes UTF-8, and says so only by this folder
                is_a_macs = any(name.startswith("__MACOSX/") for name in archive.namelist())
            encoding = "utf-8" if is_a_macs else self.zip_encoding
            with ZipFile(file, metadata_encoding=encoding) as archive:
                wanted = _members(archive)
                if (left := room - sum(max(each.file_size, _LEAST_FILE) for each in wanted)) < 0:
                    limit = f"the limit of {room / 2**20:.0f} MB"
                    raise MarubatsuError(f"{file.name} is over {limit} unpacked")
                archive.extractall(into, wanted)
        except UnicodeDecodeError:
            raise MarubatsuError(
                f"The names in {file.name} are not in {self.zip_encoding.upper()}. Say what they "
                "are in with --zip-encoding, such as cp932 for Japanese Windows"
            ) from None
        except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
            cause = "is no zip, or is damaged or has a password. Ask for it again"
            raise MarubatsuError(f"{file.name} {cause}") from None
        return left

    def _unpack(self, folder: Path, room: int) -> None:
        """Beside each zip; or in a folder of its own, where it would overwrite something."""
        for _ in range(_DEEPEST_ZIP):
            for file in [each for each in files_in(folder) if has_suffix(each, ".zip")]:
                room = self.unzip(file, inside := Path(mkdtemp(dir=folder.parent)), room)
                file.unlink()
                if any((file.parent / f.relative_to(inside)).exists() for f in files_in(inside)):
                    inside.rename(file)
                else:
                    shutil.copytree(inside, file.parent, dirs_exist_ok=True)
                    shutil.rmtree(inside)


def composed(name: str) -> str:
    """A Mac stores が as two characters, and code that opens the file has one."""
    return unicodedata.normalize("NFC", name)


def _members(archive: ZipFile) -> list[ZipInfo]:
    """Without clutter. Some tools on Windows write the wrong slash."""
    for member in archive.infolist():
        member.filename = composed(member.filename.replace("\\", "/")).removeprefix("./")
    wanted = [
        member
        for member in archive.infolist()
        if not any(p != ".." and _CLUTTER.fullmatch(p) for p in member.filename.split("/"))
    ]
    names = Counter(member.filename for member in wanted if not member.is_dir())
    if twice := [name for name in names if names[name] > 1]:
        raise MarubatsuError(f"A zip has two files called {twice[0]}. Unpack it, and keep one")
    return wanted


def items_in(folder: Path) -> list[Path]:
    return [path for path in sorted(folder.iterdir()) if not _CLUTTER.fullmatch(path.name)]


def files_in(folder: Path) -> Iterator[Path]:
    for path in items_in(folder):
        if path.is_dir() and not path.is_symlink() and not (path / "pyvenv.cfg").exists():
            yield from files_in(path)
        elif path.is_file() and not path.is_symlink():
            yield path


def _copy(parts: dict[str, Path], folder: Path) -> int:
    """Each file to its name, and folders into the top. Returns the room that is left."""
    files: list[tuple[str, Path]] = []
    for name, path in parts.items():
        inside = (
            ((str(file.relative_to(path)), file) for file in files_in(path))
            if path.is_dir()
            else None
        )
        files += [(name, path)] if inside is None else inside
    room = MOST_OF_A_STUDENT - sum(max(file.stat().st_size, _LEAST_FILE) for _, file in files)
    if room < 0:
        raise MarubatsuError(f"It is over the limit of {MOST_OF_A_STUDENT // 2**20} MB")
    for name, file in files:
        (target := folder / composed(name)).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(file, _free_like(target))
    return room


def _free_like(path: Path) -> Path:
    others = (path.with_stem(f"{path.stem}_{n}") for n in count(2))
    return next(each for each in chain([path], others) if not each.exists())
