"""What happens when something goes wrong that nobody expected, as in a plug-in's game."""

from __future__ import annotations

import traceback
from contextlib import suppress
from datetime import datetime

from kivy.base import ExceptionHandler, ExceptionManager

from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.errors import blame
from marubatsu.text import Text

_LOG_BYTES = 200_000


class ErrorHandler(ExceptionHandler):
    """Logs the error and goes home. The game was saved with its last move, and can go on."""

    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def handle_exception(self, exception: BaseException) -> int:
        if not isinstance(exception, Exception):
            return int(ExceptionManager.RAISE)
        log = self._shell.platform.folder / "errors.log"
        with suppress(OSError):
            log.parent.mkdir(parents=True, exist_ok=True)
            is_full = log.exists() and log.stat().st_size > _LOG_BYTES
            with log.open("w" if is_full else "a", encoding="utf-8") as file:
                print(datetime.now().isoformat(" ", "seconds"), file=file)
                traceback.print_exception(exception, file=file)
        shell = self._shell
        apology = Text(
            "Something went wrong. Your game is saved, and the details are in {file}.",
            file=log.name,
        )
        with suppress(Exception):  # it may be only half built
            shell.screen.leave()
        shell.stack[1:] = [NoticeScreen(shell, [apology, str(blame(exception))])]
        shell.open()
        return int(ExceptionManager.PASS)
