"""The browser as a `Platform`."""

from __future__ import annotations

import os
from collections.abc import Callable
from datetime import date
from functools import partial
from pathlib import Path
from typing import Any

import page
from pyodide.ffi import create_once_callable, to_js

from marubatsu.app.model.code_editor import CodeEditor
from marubatsu.app.model.display.palette import css, palette
from marubatsu.app.model.platform import Insets, Platform
from marubatsu.app.model.report import Report, Reported
from marubatsu.app.ui.platform.browser.editor import EDITOR
from marubatsu.app.ui.platform.browser.scheduler import PageScheduler
from marubatsu.text import Text

_EDITION = Path("/app/edition")  # where the build puts one
_SAFARI_CLEARS = Text(
    "Safari may clear your games after a week without a visit. To keep them, tap Share and then"
    " Add to Home Screen. The app there starts empty: take your games along with Back up and"
    " Restore, under More."
)


class Browser(Platform):
    """The folder lies in memory. The page copies each change of it to the browser's storage."""

    scheduler: PageScheduler = PageScheduler()

    def __init__(self) -> None:
        os.environ["MARUBATSU_HOME"] = page.folder
        if _EDITION.is_dir():
            os.environ["MARUBATSU_EDITION"] = str(_EDITION)
        self.site, self.is_embedded = page.site, page.isEmbedded

    def wanted_languages(self) -> list[str]:
        return list(page.languages)

    def copy(self, text: str, done: Reported) -> None:
        self._when_reported(partial(page.copy, text), done)

    def paste(self, done: Callable[[str], None]) -> None:
        self._when_answered(page.paste, done)

    def share(self, text: str, done: Reported) -> None:
        self._when_reported(partial(page.share, text), done)

    def share_file(self, stem: str, suffix: str, content: bytes, done: Reported) -> None:
        name = f"{stem}-{date.today()}.{suffix}"
        self._when_reported(partial(page.shareFile, name, to_js(content)), done)

    def save_file(self, stem: str, suffix: str, content: bytes, done: Reported) -> None:
        name = f"{stem}-{date.today()}.{suffix}"
        self._when_reported(partial(page.saveFile, name, to_js(content)), done)

    def choose_file(
        self, pattern: str, done: Callable[[Path], None], offer: Callable[[list[Path]], None]
    ) -> None:
        self._when_answered(
            lambda answer: page.chooseFile(Path(pattern).suffix, answer),
            lambda path: done(Path(path)),
        )

    def code_editor(self) -> CodeEditor:
        return EDITOR

    def insets(self) -> Insets:
        return Insets(*page.insets())

    def match_theme(self, theme: str, language: str) -> None:
        colours = (css(palette(theme)[token]) for token in ("background", "panel", "ink"))
        page.matchTheme(language, theme, *colours)

    def offline_note(self) -> str:
        if page.isKeptOffline():
            return Text("Marubatsu is ready to start with no network.")
        return Text("There is no offline copy in this browser yet.")

    def rest(self) -> list[str]:
        told = self.folder / "told-of-safari"
        if page.mayBeCleared() and (self.folder / "games.sqlite3").exists() and not told.exists():
            told.touch()
            return [_SAFARI_CLEARS]
        return []

    def _when_reported(self, ask: Callable[[object], None], done: Reported) -> None:
        self._when_answered(ask, lambda *parts: done(Report(*parts)))

    def _when_answered(self, ask: Callable[[object], None], done: Callable[..., None]) -> None:
        """Go on within a frame, where errors are handled."""

        def answer(*parts: Any) -> None:
            self.scheduler.after(0, partial(done, *parts))

        ask(create_once_callable(answer))
