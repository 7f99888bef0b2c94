"""A draft of Python as a file, for the editor that the desktop's user already has."""

from __future__ import annotations

import subprocess
import sys
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from marubatsu.app.model.code_editor import CodeEditor
from marubatsu.storage.files import write_file

# Windows would run a .py that it is asked to open.
_COMMANDS = {"win32": ["notepad"], "darwin": ["open", "-t"]}


class SystemEditor(CodeEditor):
    """The files lie in a folder of their own, from which no plug-in is loaded."""

    is_on_screen = False

    def __init__(self, folder: Path) -> None:
        self._folder = folder

    def open(self, name: str, text: str, changed: Callable[[str], None]) -> None:
        """A file that was edited since the app last wrote or read it is the later version."""
        self._path, self._changed = self._folder / f"{Path(name).name}.py", changed
        self._seen = self._path.with_suffix(".seen")
        with suppress(OSError):
            if self._path.exists() and self._read(self._path) != self._read(self._seen):
                self.catch_up()
                return
            self._folder.mkdir(parents=True, exist_ok=True)
            for path in (self._path, self._seen):
                write_file(path, text)

    def launch(self) -> str:
        with suppress(OSError):  # the app names the file anyway
            subprocess.Popen([*_COMMANDS.get(sys.platform, ["xdg-open"]), self._path])
        return str(self._path)

    def catch_up(self) -> None:
        with suppress(OSError):
            if (text := self._read(self._path)) != self._read(self._seen):
                self._changed(text)
                write_file(self._seen, text)

    def _read(self, path: Path) -> str:
        return path.read_text("utf-8-sig", "replace")
