"""Takes in YAML as text, for phones, which have no command line and no editor."""

from __future__ import annotations

from dataclasses import replace
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from marubatsu.config.loader import Sources, user_folder
from marubatsu.config.parsing.document import read, without_fences
from marubatsu.errors import ConfigError
from marubatsu.storage.files import write_file
from marubatsu.text import Text

_SOURCE = "clipboard"


def keep_pasted(text: str, sources: Sources) -> Path:
    """Check `text` like any file, and then save it in the user's folder under a new name."""
    text = without_fences(text)
    folder = user_folder()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=folder) as scratch:
            write_file(draft := Path(scratch, _SOURCE), text)
            try:
                _, _, working = sources.load_what_works()
                replace(working, files=(*working.files, draft)).load()
            except ConfigError as error:
                found = (
                    replace(p, file=_SOURCE) if p.file == str(draft) else p for p in error.problems
                )
                raise ConfigError(*found) from None
            if not read(draft, []):
                raise ConfigError(Text("The clipboard holds no YAML."))
        (folder / "config").mkdir(exist_ok=True)
        names = (folder / "config" / f"pasted_{number:03}.yaml" for number in count(1))
        write_file(path := next(name for name in names if not name.exists()), text)
    except (OSError, UnicodeError) as error:
        raise ConfigError(Text("It could not be saved: {why}", why=str(error))) from None
    return path
