"""CodeMirror, which the page lays over the canvas."""

from __future__ import annotations

from collections.abc import Callable

import page

from marubatsu.app.model.code_editor import CodeEditor


class PageEditor(CodeEditor):
    """`PageEvents` passes on what is typed."""

    changed: Callable[[str], None] = staticmethod(lambda text: None)

    def open(self, name: str, text: str, changed: Callable[[str], None]) -> None:
        self.changed = changed
        page.openEditor(text)

    def place(self, left: float, bottom: float, width: float, height: float) -> None:
        page.placeEditor(*(pixels / page.density for pixels in (left, bottom, width, height)))

    def close(self) -> None:
        page.closeEditor()


EDITOR = PageEditor()
