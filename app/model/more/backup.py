"""All of a player's games, settings and YAML as one zip file, and the way back from one.

Python plug-ins are left out, so that restoring a file never runs code.
"""

from __future__ import annotations

import json
import zipfile
import zlib
from io import BytesIO
from pathlib import Path, PurePosixPath
from tempfile import TemporaryDirectory
from typing import Any

from marubatsu.app.model.services import Services
from marubatsu.config.own.files import yaml_in
from marubatsu.config.own.restoring import ArrivingYaml
from marubatsu.errors import MarubatsuError
from marubatsu.storage.database import read_store
from marubatsu.storage.migrations import PREFERENCES_FORMAT, upgraded_preferences
from marubatsu.text import Text

STEM = "marubatsu-backup"
FORMAT = 1
_LABEL, _GAMES, _SETTINGS = "backup.json", "games.sqlite3", "preferences.json"
_MOST_BYTES = 200_000_000  # unpacked; 100,000 games take about a quarter of that
_NOT_A_BACKUP = Text("That file is not a backup of Marubatsu, or it is damaged.")


def make_backup(services: Services, folder: Path) -> bytes:
    """The zip's content. Raises `MarubatsuError` if something cannot be read."""
    content, settings = BytesIO(), services.preferences.chosen() | {"format": PREFERENCES_FORMAT}
    try:
        with zipfile.ZipFile(content, "w", zipfile.ZIP_DEFLATED) as backup:
            backup.writestr(_LABEL, json.dumps({"format": FORMAT}))
            backup.writestr(_SETTINGS, json.dumps(settings, indent=2))
            with TemporaryDirectory() as scratch:
                services.archive.copy_to(Path(scratch, _GAMES))
                backup.write(Path(scratch, _GAMES), _GAMES)
            for path in yaml_in(folder):
                backup.writestr(f"config/{path.name}", path.read_bytes())
    except OSError as error:
        raise MarubatsuError(Text("It could not be saved: {why}", why=str(error))) from None
    return content.getvalue()


def restore(services: Services, folder: Path, file: Path) -> list[str]:
    """Add what a backup holds to what is here, and say how that went."""
    try:
        with TemporaryDirectory() as name:
            settings = _unpack(file, scratch := Path(name))
            theirs, losses = read_store(scratch / _GAMES)
            own = ArrivingYaml(scratch, folder, theirs.games, services.archive.games(None))
            merged = services.archive.merge(
                theirs.renamed(*map(own.names, ("modes", "strategies")))
            )
            services.preferences.adopt(settings)
            news: list[str] = [
                Text("Games added: {n}. Already here: {known}.", n=merged.added, known=merged.known)
            ]
            if losses:
                news.append(Text("The games in that backup were damaged. {losses}", losses=losses))
            if theirs.unreadable:
                news.append(Text("Games in it that cannot be read: {n}.", n=theirs.unreadable))
            return [*news, *own.copy(services.sources())]
    except MarubatsuError as error:
        return [Text("Nothing was restored."), error.message]
    except OSError as error:
        return [Text("It could not be saved: {why}", why=str(error))]


def _unpack(file: Path, scratch: Path) -> dict[str, Any]:
    """Check the zip, take out its games and YAML, and return its settings."""
    try:
        with zipfile.ZipFile(file) as backup:
            if sum(member.file_size for member in backup.infolist()) > _MOST_BYTES:
                raise MarubatsuError(Text("That file is over the limit of 200 MB."))
            # Safari unpacks a download. Zipped again, it lies in a folder.
            members = {PurePosixPath(n.replace("\\", "/")): n for n in backup.namelist()}
            top = min((each.parent for each in members if each.name == _LABEL), key=str)
            if json.loads(backup.read(members[top / _LABEL]))["format"] > FORMAT:
                raise MarubatsuError(Text("That backup is from a newer version."))
            (scratch / "config").mkdir()
            own = [p for p in members if p.parent == top / "config" and p.suffix]
            for path in (top / _GAMES, *own):
                (scratch / path.relative_to(top)).write_bytes(backup.read(members[path]))
            settings = dict(json.loads(backup.read(members[top / _SETTINGS])))
            return upgraded_preferences(settings, settings.get("format", 1))
    except (zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError):
        raise MarubatsuError(_NOT_A_BACKUP) from None
    except (KeyError, TypeError, ValueError):  # a zip, but with something else in it
        raise MarubatsuError(_NOT_A_BACKUP) from None
