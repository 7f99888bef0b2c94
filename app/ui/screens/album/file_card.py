"""What every picture that is saved as a file has in common."""

from __future__ import annotations

from dataclasses import replace

from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component
from marubatsu.app.ui.widgets.theme import Theme

WIDTH, HEIGHT = 1200, 675  # pixels


class _FileTheme(Theme):
    """Sizes that ignore the display's density and the system's font size."""

    def dp(self, size: float) -> float:
        return 2 * size

    def sp(self, size: float) -> float:
        return 2 * size


class FileCard(Component):
    """It is never in the window, only drawn into a file whose name begins with `stem`."""

    def __init__(self, shell: Shell, stem: str) -> None:
        still = replace(shell.preferences, reduce_motion=True)
        super().__init__(_FileTheme(still, shell.platform.language))
        self.stem = stem
