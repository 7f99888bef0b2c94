"""The browser as a `Platform`."""

from __future__ import annotations

import os
from collections.abc import Callable
from datetime import date
from pathlib import Path

import page
from pyodide.ffi import create_once_callable, to_js

from marubatsu.app.model.display.palette import css, palette
from marubatsu.app.model.platform import Insets, Platform
from marubatsu.app.ui.platform.browser.scheduler import PageScheduler
from marubatsu.text import Text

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
        self.site = page.site

    def wanted_languages(self) -> list[str]:
        return list(page.languages)

    def copy(self, text: str) -> None:
        page.copy(text)

    def paste(self, done: Callable[[str], None]) -> None:
        self._when_answered(page.paste, done)

    def share(self, text: str) -> bool:
        return bool(page.share(text))

    def share_file(self, stem: str, suffix: str, content: bytes) -> str | None:
        name = f"{stem}-{date.today()}.{suffix}"
        return None if page.saveFile(name, to_js(content), True) else name

    def save_file(self, stem: str, suffix: str, content: bytes) -> str:
        name = f"{stem}-{date.today()}.{suffix}"
        page.saveFile(name, to_js(content))
        return name

    def choose_file(
        self, pattern: str, done: Callable[[Path], None], offer: Callable[[list[Path]], None]
    ) -> None:
        self._when_answered(
            lambda answer: page.chooseFile(Path(pattern).suffix, answer),
            lambda path: done(Path(path)),
        )

    def insets(self) -> Insets:
        return Insets(*page.insets())

    def match_theme(self, theme: str) -> None:
        colours = palette(theme)
        page.matchTheme(theme, *(css(colours[token]) for token in ("background", "panel", "ink")))

    def rest(self) -> list[str]:
        told = self.folder / "told-of-safari"
        if page.mayBeCleared() and (self.folder / "games.sqlite3").exists() and not told.exists():
            told.touch()
            return [_SAFARI_CLEARS]
        return []

    def _when_answered(self, ask: Callable[[object], None], done: Callable[[str], None]) -> None:
        """Go on within a frame, where errors are handled."""
        ask(create_once_callable(lambda text: self.scheduler.after(0, lambda: done(text))))
