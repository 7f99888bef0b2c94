"""The first screen: one card for each family of modes.

It imports each other screen when that is first opened, so that the app starts sooner.
"""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.home.cards import Home, HomeCard
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.screens.home.card import FamilyCard
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import Button, Row
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.config.entries import Mode
from marubatsu.text import Text


class HomeScreen(Screen):
    """The title, the cards of the modes, and buttons to the rest of the app."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.home = Home(shell.services)

    def build(self) -> None:
        theme = self.theme
        self._title = self.add(Label(theme, Text("Marubatsu"), 30, bold=True))
        self._motto = self.add(Label(theme, Text("Three in a row, many ways"), 15, "dim"))
        daily = FamilyCard(theme, self.home.daily()[0], self._open_daily, self._open)
        cards = [daily, *map(self._card, self.home.cards())]
        self._list = self.add(Scroller(theme, Column(theme, cards, narrowest=290)))
        buttons = [
            Button(theme, Text("Puzzles"), self._open_puzzles),
            Button(theme, Text("Lab"), self._open_lab),
            Button(theme, Text("More"), self._open_more),
        ]
        self._buttons = self.add(Row(theme, buttons))

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        is_low = box.height < dp(480)
        room = self.page(box if is_low else box.cut_top(dp(12))[1], self._title, self._buttons)
        title = self._title.box.inset(dp(6), 0)
        if is_low:
            motto, title = title.cut_right(title.width / 2)
        else:
            motto, room = room.cut_top(dp(20), dp(18))
        self._title.place(title)
        self._motto.place(motto.inset(dp(6), 0))
        self._list.place(room)

    def enter(self) -> None:
        self.shell.services.scheduler.after(0.5, self._rest)

    def _rest(self) -> None:
        if self.shell.screen is self and (advice := self.shell.platform.rest()):
            self.shell.tell(*advice)

    def _card(self, card: HomeCard) -> FamilyCard:
        resumes = card.resumes
        play = partial(self.shell.play, resumes) if resumes else partial(self._open, card.mode)
        return FamilyCard(self.theme, card, play, self._open)

    def _open_puzzles(self) -> None:
        from marubatsu.app.ui.screens.puzzles.menu import PuzzlesScreen

        self.shell.open(PuzzlesScreen(self.shell))

    def _open_lab(self) -> None:
        from marubatsu.app.ui.screens.lab.menu import LabMenuScreen

        self.shell.open(LabMenuScreen(self.shell))

    def _open_more(self) -> None:
        from marubatsu.app.ui.screens.more.menu import MoreScreen

        self.shell.open(MoreScreen(self.shell))

    def _open_daily(self) -> None:
        from marubatsu.app.ui.screens.puzzles.puzzle import PuzzleScreen

        self.shell.open(PuzzleScreen(self.shell, self.home.daily()[1]))  # midnight may have passed

    def _open(self, mode: Mode) -> None:
        if isinstance(opened := self.home.open(mode), Setup):
            self.shell.play(opened)
        else:
            from marubatsu.app.ui.screens.opponents.custom_board import CustomBoardScreen

            self.shell.open(CustomBoardScreen(self.shell, opened))
