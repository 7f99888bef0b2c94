"""The first screen: a shelf of games.

It imports each other screen when that is first opened, so that the app starts sooner.
"""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.home.shelf import Shelf, Tile
from marubatsu.app.model.play.opening import opening
from marubatsu.app.model.puzzles.days import Days
from marubatsu.app.model.scheduler import TaskGroup
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.tab import TabScreen
from marubatsu.app.ui.screens.home.tile import TileView
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.edition import running_edition
from marubatsu.config.entries import Mode
from marubatsu.text import Text


class HomeScreen(TabScreen):
    """The cheater at the head, and a tile for each other family of modes."""

    tab, shows_dates = "play", True

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        self._tasks = TaskGroup(shell.services.scheduler)

    def build(self) -> None:
        theme, shelf = self.theme, Shelf(self.shell.services)
        view = partial(TileView, theme, play=partial(open_mode, self.shell), choose=self._choose)
        parts: list[Component] = [view(shelf.head, is_head=True)] if shelf.head else []
        parts.append(Column(theme, list(map(view, shelf.tiles)), 8, narrowest=140, most=3))
        days = Days(self.shell.services.archive.progress)
        daily = Button(
            theme, Text("Today's puzzle"), self._open_daily, done=days.is_solved(days.today)
        )
        edition = running_edition()
        self.add_tab(
            Column(theme, parts, 8), edition.title if edition else Text("Marubatsu"), daily
        )

    def enter(self) -> None:
        self._tasks.after(0.5, self._rest)

    def leave(self) -> None:
        self._tasks.cancel()

    def _rest(self) -> None:
        if advice := self.shell.platform.rest():
            self.shell.tell(*advice)

    def _choose(self, tile: Tile) -> None:
        self.shell.open(VariantsScreen(self.shell, tile.mode))

    def _open_daily(self) -> None:
        from marubatsu.app.ui.screens.puzzles.days import open_daily

        open_daily(self.shell)


class VariantsScreen(ListScreen):
    """The other modes of a family, by name."""

    def __init__(self, shell: Shell, first: Mode) -> None:
        super().__init__(shell)
        self._first = first

    def build(self) -> None:
        theme, shelf = self.theme, Shelf(self.shell.services)
        families = (tile for tile in (shelf.head, *shelf.tiles) if tile)
        cards = [
            Card(
                theme,
                each.mode.title,
                each.about,
                partial(open_mode, self.shell, each.mode),
                picture=BoardView(theme, each.picture),
                tone=each.tone,
            )
            for tile in families
            if tile.mode.name == self._first.name
            for each in tile.variants
        ]
        self.add_page(self._first.title, Column(theme, cards, 8, narrowest=290))


def open_mode(shell: Shell, mode: Mode) -> None:
    """Go to the game that the mode opens, or to what has to be set up before it."""
    if mode.custom:
        from marubatsu.app.ui.screens.invent.invent import InventScreen

        shell.open(InventScreen(shell, mode))
    else:
        shell.play(opening(shell.services, mode))
