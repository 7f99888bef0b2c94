"""The list of past games."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.history.past_games import PastGames
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.setup import Option
from marubatsu.app.model.review.sharing import NeedsMode, from_line
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.notice import NoticeScreen
from marubatsu.app.ui.screens.common.picker import PickerScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.errors import MarubatsuError
from marubatsu.storage.record import Record
from marubatsu.text import Text


class PastGamesScreen(ListScreen):
    """A page of stored games. A tap continues or reviews one."""

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self.past = PastGames(shell.services)

    def build(self) -> None:
        theme = self.theme
        games, has_older = self.past.read()
        cards: list[Component] = [
            Card(theme, *self.past.caption(each), partial(self._open, each)) for each in games
        ]
        cards = cards or [Label(theme, Text("No games yet."), 15, "dim")]
        self._buttons = ButtonBar(theme)
        self.add_page(Text("Past games"), Column(theme, cards, 8, narrowest=290), self._buttons)
        self._buttons.offer(
            [
                Action(Text("Newer"), partial(self._turn, -1), enabled=self.past.page > 0),
                Action(Text("Paste a game"), self._paste),
                Action(Text("Older"), partial(self._turn, 1), enabled=has_older),
            ]
        )

    def _open(self, record: Record) -> None:
        if setup := saved_games.to_continue(self.shell.catalog, record):
            self.shell.play(setup)
        else:
            self.shell.review(lambda: record)

    def _paste(self) -> None:
        self.shell.platform.paste(self._open_pasted)

    def _open_pasted(self, text: str) -> None:
        shell = self.shell

        def open_in(picked: list[str]) -> None:
            shell.back()
            shell.review(lambda: from_line(shell.catalog, text, picked[0]))

        try:
            record = from_line(shell.catalog, text)
        except NeedsMode as asked:
            modes = [Option(mode.name, mode.title, mode.description) for mode in asked.modes]
            shell.open(PickerScreen(shell, Text("Which game is it?"), modes, (), (1, 1), open_in))
        except MarubatsuError as error:
            shell.open(NoticeScreen(shell, [Text("That game cannot be opened."), error.message]))
        else:
            shell.review(lambda: record)

    def _turn(self, step: int) -> None:
        self.past.page += step
        self.shell.open()
