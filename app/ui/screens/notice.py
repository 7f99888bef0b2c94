"""Tells the player what went wrong behind the scenes."""

from __future__ import annotations

from typing import TYPE_CHECKING

from marubatsu.app.ui.controls import Button
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header, Screen
from marubatsu.app.ui.widgets import Words
from marubatsu.text import Text

if TYPE_CHECKING:
    from marubatsu.app.ui.shell import Shell

_MOST = 40  # a badly broken file can have thousands of faults


class NoticeScreen(Screen):
    def __init__(self, shell: Shell, notices: list[str]) -> None:
        super().__init__(shell)
        self._notices = notices[:_MOST]

    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, Text("Please note")))
        paragraphs = Column(look, [Words(look, notice, 15) for notice in self._notices], gap=14)
        self._list = self.add(Scroller(look, paragraphs))
        self._done = self.add(Button(look, Text("Carry on"), self.shell.back, main=True))

    def arrange(self, box: Box) -> None:
        self._list.place(self.page(box, self._header, self._done).inset(self.look.dp(8)))
