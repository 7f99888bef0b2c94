"""All of a player's games, settings and YAML as one zip file, and the way back from one.

Python plug-ins are left out, so that restoring a file never runs code.
"""

from __future__ import annotations

import json
import re
import zipfile
import zlib
from dataclasses import replace
from io import BytesIO
from itertools import chain, count
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory

from marubatsu.app.model.services import Services
from marubatsu.config.loader import Sources, listed
from marubatsu.config.parsing.document import read
from marubatsu.errors import MarubatsuError
from marubatsu.text import Text, fold

STEM = "marubatsu-backup"
FORMAT = 1
_LABEL, _GAMES, _SETTINGS = "backup.json", "games.sqlite3", "preferences.json"
_MOST_BYTES = 200_000_000  # unpacked; 100,000 games take about a quarter of that
_FROM_EDITOR = re.compile(r"mine_\d+\.yaml")
_NOT_A_BACKUP = Text("That file is not a backup of Marubatsu, or it is damaged.")


def make_backup(services: Services, folder: Path) -> bytes:
    """The zip's content. Raises `MarubatsuError` if something cannot be read."""
    content = BytesIO()
    try:
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as backup:
            backup.writestr(_LABEL, json.dumps({"format": FORMAT}))
            backup.writestr(_SETTINGS, json.dumps(services.preferences.chosen(), indent=2))
            with TemporaryDirectory() as scratch:
                services.archive.copy_to(Path(scratch, _GAMES))
                backup.write(Path(scratch, _GAMES), _GAMES)
            for path in listed(folder / "config", ".yaml", ".yml"):
                backup.writestr(f"config/{path.name}", path.read_bytes())
    except OSError as error:
        raise MarubatsuError(Text("It could not be saved: {why}", why=str(error))) from None
    return content.getvalue()


def restore(services: Services, folder: Path, file: Path) -> list[str]:
    """Add what a backup holds to what is here, and say how that went."""
    try:
        with TemporaryDirectory() as name:
            settings = _unpack(file, scratch := Path(name))
            merged = services.archive.merge_from(scratch / _GAMES)
            services.preferences.adopt(settings)
            news: list[str] = [
                Text("Games added: {n}. Already here: {known}.", n=merged.added, known=merged.known)
            ]
            if merged.unreadable:
                news.append(Text("Games in it that cannot be read: {n}.", n=merged.unreadable))
            return news + _add_yaml(scratch / "config", folder / "config", services.sources())
    except MarubatsuError as error:
        return [Text("Nothing was restored."), error.message]
    except OSError as error:
        return [Text("It could not be saved: {why}", why=str(error))]


def _unpack(file: Path, scratch: Path) -> dict[str, object]:
    """Check the zip, take out its games and YAML, and return its settings."""
    try:
        with zipfile.ZipFile(file) as backup:
            if sum(member.file_size for member in backup.infolist()) > _MOST_BYTES:
                raise MarubatsuError(Text("That file is over the limit of 200 MB."))
            if json.loads(backup.read(_LABEL))["format"] > FORMAT:
                raise MarubatsuError(Text("That backup is from a newer version."))
            own = [n for n in backup.namelist() if PurePosixPath(n).parent.name == "config"]
            backup.extractall(scratch, [_GAMES, *own])
            return dict(json.loads(backup.read(_SETTINGS)))
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError):
        raise MarubatsuError(_NOT_A_BACKUP) from None
    except (KeyError, TypeError, ValueError):  # a zip, but with something else in it
        raise MarubatsuError(_NOT_A_BACKUP) from None


def _add_yaml(theirs: Path, ours: Path, sources: Sources) -> list[str]:
    """Copy each file that is new and works here, unless it would redefine the player's own."""
    here = listed(ours, ".yaml", ".yml")
    contents, taken = {_unnumbered(path) for path in here}, set().union(*map(_names_in, here))
    new = [path for path in listed(theirs, ".yaml", ".yml") if _unnumbered(path) not in contents]
    new = [_renumbered(path, taken) for path in new]
    working = replace(sources, files=(*sources.files, *new)).load_what_works()[2].files
    news: list[str] = []
    for path in new:
        if clashes := _names_in(path) & taken:
            why = Text("You have another {name} here.", name=min(clashes)[1])
        elif path not in working:
            why = Text("It does not work here, as it may need a plug-in.")
        else:
            others = (f"{path.stem}_{number}{path.suffix}" for number in count(2))
            name = next(each for each in chain([path.name], others) if not (ours / each).exists())
            ours.mkdir(parents=True, exist_ok=True)
            (ours / name).write_bytes(path.read_bytes())
            news.append(Text("Saved as {file}.", file=name))
            continue
        news.append(Text("{file} stays in the backup only. {why}", file=path.name, why=why))
    return news


def _unnumbered(path: Path) -> bytes:
    """Its content, but for the name that the editor gave it, which another device may change."""
    content = path.read_bytes()
    return (
        content.replace(f"{path.stem}:".encode(), b"") if _FROM_EDITOR.match(path.name) else content
    )


def _renumbered(path: Path, taken: set[tuple[str, str]]) -> Path:
    """The editor counts from 1 on every device, so its opponents often clash."""
    if not (_FROM_EDITOR.match(path.name) and ("strategies", path.stem) in taken):
        return path
    paths = (path.with_stem(f"mine_{number}") for number in count(1))
    free = next(p for p in paths if ("strategies", p.stem) not in taken and not p.exists())
    free.write_bytes(path.read_bytes().replace(f"{path.stem}:".encode(), f"{free.stem}:".encode()))
    return free


def _names_in(path: Path) -> set[tuple[str, str]]:
    """The section and name of each entry. A file that cannot be read defines none."""
    try:
        document = read(path, [])
    except MarubatsuError:
        return set()
    sections = document.items() if isinstance(document, dict) else ()
    return {
        (fold(section), fold(name))
        for section, entries in sections
        if isinstance(entries, dict)
        for name in entries
    }
