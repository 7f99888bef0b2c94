"""The way to statistics, past games, the album, settings and backups."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.friends.two_people import fair_modes
from marubatsu.app.model.more.backup import STEM, make_backup, restore
from marubatsu.app.model.play.setup import Option, own_board
from marubatsu.app.ui.screens.cheater.album import AlbumScreen
from marubatsu.app.ui.screens.common.picker import PickerScreen, pick_mode
from marubatsu.app.ui.screens.common.tab import TabScreen
from marubatsu.app.ui.screens.history.past_games import PastGamesScreen
from marubatsu.app.ui.screens.history.statistics import StatisticsScreen
from marubatsu.app.ui.screens.more.settings import SettingsScreen
from marubatsu.app.ui.widgets.controls import Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.entries import Mode
from marubatsu.errors import MarubatsuError
from marubatsu.storage.record import Record
from marubatsu.text import Text


class MoreScreen(TabScreen):
    """One card for each."""

    tab = "more"

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        cards = [
            Card(
                theme,
                Text("Statistics"),
                Text("Your record against each opponent"),
                lambda: shell.open(StatisticsScreen(shell)),
            ),
            Card(
                theme,
                Text("Past games"),
                Text("Review one, or take it up again"),
                lambda: shell.open(PastGamesScreen(shell)),
            ),
            Card(
                theme,
                Text("Analysis board"),
                Text("Set up any position, and see who wins"),
                partial(pick_mode, shell, fair_modes(shell.catalog), self._analyse),
            ),
            Card(
                theme,
                Text("Album"),
                Album(shell.services).summary() or Text("Odd things that happened in your games"),
                lambda: shell.open(AlbumScreen(shell)),
            ),
            Card(
                theme,
                Text("Settings"),
                Text("Language, sound and looks"),
                lambda: shell.open(SettingsScreen(shell)),
            ),
        ]
        if shell.platform.has_files:
            cards += [
                Card(
                    theme,
                    Text("Back up"),
                    Text("Your games and settings in one file"),
                    self._back_up,
                ),
                Card(
                    theme,
                    Text("Restore"),
                    Text("Add a backup to what is here"),
                    lambda: shell.platform.choose_file(f"{STEM}*.zip", self._restore, self._offer),
                ),
            ]
        self.add_tab(Column(theme, cards, 8, narrowest=290))

    def _analyse(self, mode: Mode) -> None:
        game = own_board(mode, self.shell.preferences) if mode.custom else mode.game.dealt(None)
        self.shell.review(lambda: Record(self.shell.catalog.games.describe(game)))

    def _back_up(self) -> None:
        shell = self.shell
        try:
            shell.tell(
                shell.export(STEM, "zip", make_backup(shell.services, shell.platform.folder))
            )
        except MarubatsuError as error:
            shell.tell(error.message)

    def _offer(self, backups: list[Path]) -> None:
        shell = self.shell

        def chosen(names: list[str]) -> None:
            shell.back()
            self._restore(Path(names[0]))

        if options := [Option(str(path), path.name, str(path.parent)) for path in backups]:
            shell.open(PickerScreen(shell, Text("Restore"), options, (), (1, 1), chosen))
        else:
            shell.tell(Text("No backup was found. Put it in your Downloads folder, and try again."))

    def _restore(self, file: Path) -> None:
        shell = self.shell
        shell.reload(lambda: restore(shell.services, shell.platform.folder, file))
