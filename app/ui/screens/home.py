"""The first screen: one card for each mode."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.picture import Picture
from marubatsu.app.model.setup import Setup, remembered
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.controls import Button, Card, Row
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Screen
from marubatsu.app.ui.screens.game import GameScreen
from marubatsu.app.ui.screens.settings import SettingsScreen
from marubatsu.app.ui.widgets import Words
from marubatsu.config.entries import Mode
from marubatsu.match import Match
from marubatsu.text import Text


class HomeScreen(Screen):
    def build(self) -> None:
        look, shell = self.look, self.shell
        self._title = self.add(Words(look, Text("Marubatsu"), 30, bold=True))
        self._motto = self.add(Words(look, Text("Three in a row, many ways"), 15, "dim"))
        cards = [self._card(mode) for mode in shell.catalog.modes.values()]
        self._list = self.add(Scroller(look, Column(look, cards, narrowest=290)))
        settings = Button(look, Text("Settings"), lambda: shell.open(SettingsScreen(shell)))
        self._buttons = self.add(Row(look, [settings]))

    def arrange(self, box: Box) -> None:
        dp = self.look.dp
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

    def _card(self, mode: Mode) -> Card:
        preview = Match.from_notation(mode.game, mode.preview)
        picture = BoardView(self.look, Picture.of(mode.game, preview.state).as_thumbnail())
        action = partial(self._play, mode)
        return Card(self.look, mode.title, mode.description, action, picture=picture)

    def _play(self, mode: Mode) -> None:
        shell = self.shell
        choice = remembered(shell.catalog, mode, shell.preferences, {})
        shell.open(GameScreen(shell, Setup(mode, choice)))
