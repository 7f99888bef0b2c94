"""Tells the player of news and errors."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.text import Text

_MOST = 40  # a badly broken file can have thousands of faults


class NoticeScreen(Screen):
    """Paragraphs of news or errors, and a button to carry on. Any of the `answers` closes it."""

    def __init__(self, shell: Shell, notices: list[str], answers: Sequence[Action] = ()) -> None:
        super().__init__(shell)
        self._notices = notices[:_MOST]
        closing = [replace(each, act=partial(shell.close_and, each.act)) for each in answers]
        self._answers = closing or [Action(Text("Carry on"), shell.back, main=True)]

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, Text("Please note")))
        paragraphs = Column(theme, [Label(theme, notice, 15) for notice in self._notices], gap=14)
        self._list = self.add(Scroller(theme, paragraphs))
        self._buttons = self.add(ButtonBar(theme))
        self._buttons.offer(self._answers)

    def lay_out(self, box: Box) -> None:
        self._list.place(self.page(box, self._header, self._buttons).inset(self.theme.dp(8)))
