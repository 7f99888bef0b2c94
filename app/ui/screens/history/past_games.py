"""The list of past games."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.history.past_games import PastGames
from marubatsu.app.model.play import saved_games
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.friends.by_link import LinkGameScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.storage.record import Record
from marubatsu.text import Text


class PastGamesScreen(ListScreen):
    """A page of stored games. A tap continues or reviews one."""

    shows_dates = True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.past = PastGames(shell.services)

    def build(self) -> None:
        theme = self.theme
        games, has_older = self.past.read()
        cards: list[Component] = list(map(self._card, games))
        cards = cards or [Label(theme, Text("No games yet."), 15, "dim")]
        self._buttons = ButtonBar(theme)
        self.add_page(Text("Past games"), Column(theme, cards, 8, narrowest=290), self._buttons)
        self._buttons.offer(
            [
                Action(Text("Newer"), partial(self._turn, -1), enabled=self.past.page > 0),
                Action(Text("Paste"), self.shell.paste),
                Action(Text("Older"), partial(self._turn, 1), enabled=has_older),
            ]
        )

    def _card(self, record: Record) -> Card:
        picture = self.past.picture(record)
        board = BoardView(self.theme, picture) if picture else None
        return Card(
            self.theme, *self.past.caption(record), partial(self._open, record), picture=board
        )

    def _open(self, record: Record) -> None:
        if record.link and not record.outcome:
            self.shell.open(LinkGameScreen(self.shell, record))
        elif setup := saved_games.to_continue(self.shell.catalog, record):
            self.shell.play(setup)
        else:
            self.shell.review(lambda: record)

    def _turn(self, step: int) -> None:
        self.past.page += step
        self._list.scrolled = 0
        self.shell.open()
