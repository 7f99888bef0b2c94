"""The first screen: one card for each mode."""

from __future__ import annotations

from functools import partial
from itertools import starmap

from marubatsu.app.model import shelf
from marubatsu.app.model.picture import Picture
from marubatsu.app.model.setup import Setup, option, remembered
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.controls import Button, Card, Row
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Screen
from marubatsu.app.ui.widgets import Words
from marubatsu.config.entries import Mode
from marubatsu.match import Match
from marubatsu.storage.record import Record
from marubatsu.text import Text

_ABOVE_THE_FOLD = 4  # cards


class HomeScreen(Screen):
    def build(self) -> None:
        look, shell = self.look, self.shell
        self._title = self.add(Words(look, Text("Marubatsu"), 30, bold=True))
        self._motto = self.add(Words(look, Text("Three in a row, many ways"), 15, "dim"))
        cards = [
            *self._to_continue(),
            *starmap(self._card, enumerate(shell.catalog.modes.values())),
        ]
        self._list = self.add(Scroller(look, Column(look, cards, narrowest=290)))
        doors = {
            Text("Lab"): self._open_lab,
            Text("Statistics"): self._open_statistics,
            Text("Settings"): self._open_settings,
        }
        self._buttons = self.add(
            Row(look, [Button(look, text, door) for text, door in doors.items()])
        )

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

    # Other screens are imported when they are opened, so that this one comes up sooner.

    def _open_lab(self) -> None:
        from marubatsu.app.ui.screens.lab.menu import LabMenuScreen

        self.shell.open(LabMenuScreen(self.shell))

    def _open_statistics(self) -> None:
        from marubatsu.app.ui.screens.statistics import StatisticsScreen

        self.shell.open(StatisticsScreen(self.shell))

    def _open_settings(self) -> None:
        from marubatsu.app.ui.screens.settings import SettingsScreen

        self.shell.open(SettingsScreen(self.shell))

    def _card(self, number: int, mode: Mode) -> Card:
        picture, later = (
            BoardView(self.look, Picture(1, 1, {})),
            self.shell.services.scheduler.after,
        )

        def paint() -> None:
            preview = Match.from_notation(mode.game, mode.preview)
            picture.show(Picture.of(mode.game, preview.state).as_thumbnail(), at_once=True)

        if number < _ABOVE_THE_FOLD:
            paint()
        else:  # these need not hold up the first frame
            later(0, lambda: later(0, paint))
        action = partial(self._play, mode)
        return Card(self.look, mode.title, mode.description, action, picture=picture)

    def _to_continue(self) -> list[Card]:
        """An offer of the latest game, if it was left unfinished."""
        catalog, latest = self.shell.catalog, self.shell.services.archive.games(1)
        if not latest or not (setup := self._resumed(latest[0])):
            return []
        picture = Picture.now(shelf.restore(catalog, latest[0]), latest[0].player).as_thumbnail()
        rival = option(catalog, latest[0].opponent).title
        about = Text("{mode} · {name}", mode=setup.mode.title, name=rival)
        action = partial(self.shell.play, setup)
        return [
            Card(
                self.look,
                Text("Continue"),
                about,
                action,
                picture=BoardView(self.look, picture),
                lit=True,
            )
        ]

    def _resumed(self, record: Record) -> Setup | None:
        return shelf.to_continue(
            self.shell.catalog, record, self.shell.preferences.choices.get(record.mode)
        )

    def _play(self, mode: Mode) -> None:
        shell = self.shell
        if mode.custom:
            from marubatsu.app.ui.screens.custom import CustomBoardScreen

            shell.open(CustomBoardScreen(shell, mode))
            return
        latest = shell.services.archive.games(1, mode=mode.name)
        fresh = Setup(mode, remembered(shell.catalog, mode, shell.preferences, {}))
        shell.play((self._resumed(latest[0]) if latest else None) or fresh)
