"""Each line of the board in turn, as a program would check them."""

from __future__ import annotations

from marubatsu.app.model.explain.slides import line_by_line
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.ui.screens.explain.slideshow import SlideshowScreen
from marubatsu.app.ui.shell import Shell


def screen(shell: Shell, context: LabContext, title: str) -> SlideshowScreen:
    return SlideshowScreen(shell, title, line_by_line(context.position))
