"""The way to statistics, past games, the album, settings and backups."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from pathlib import Path

from marubatsu.app.model.cheater.album import Album
from marubatsu.app.model.friends.two_people import fair_modes
from marubatsu.app.model.more.backup import STEM, make_backup, restore
from marubatsu.app.model.play.setup import Option, game_of
from marubatsu.app.ui.screens.cheater.album import AlbumScreen
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.screens.common.picker import PickerScreen, pick_mode
from marubatsu.app.ui.screens.common.tab import TabScreen
from marubatsu.app.ui.screens.history.past_games import PastGamesScreen
from marubatsu.app.ui.screens.history.statistics import StatisticsScreen
from marubatsu.app.ui.screens.more.settings import SettingsScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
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
        album = Album(shell.services).summary() or Text("Odd things that happened in your games")

        def way_to(screen: Callable[[Shell], Screen]) -> Callable[[], None]:
            return lambda: shell.open(screen(shell))

        analyse = partial(pick_mode, shell, fair_modes(shell.catalog), self._analyse)
        rows: list[tuple[str, str, Callable[[], object]]] = [
            (
                Text("Statistics"),
                Text("Your record against each opponent"),
                way_to(StatisticsScreen),
            ),
            (Text("Past games"), Text("Review one, or take it up again"), way_to(PastGamesScreen)),
            (Text("Analysis board"), Text("Set up any position, and see who wins"), analyse),
            (Text("Album"), album, way_to(AlbumScreen)),
            (Text("Made by you"), Text("Export or remove what you made or imported"), self._made),
            (Text("Settings"), Text("Language, sound and looks"), way_to(SettingsScreen)),
        ]
        if shell.platform.has_files:
            choose = partial(shell.platform.choose_file, f"{STEM}*.zip", self._restore, self._offer)
            rows.append(
                (Text("Back up"), Text("Your games and settings in one file"), self._back_up)
            )
            rows.append((Text("Restore"), Text("Add a backup to what is here"), choose))
        cards = Column(theme, [Card(theme, *row) for row in rows], 8, narrowest=290)
        self.add_tab(Column(theme, [cards, Label(theme, shell.platform.offline_note(), 14, "dim")]))

    def _analyse(self, mode: Mode) -> None:
        game = game_of(self.shell.catalog, mode, self.shell.preferences).dealt(None)
        self.shell.review(lambda: Record(self.shell.catalog.games.describe(game)))

    def _made(self) -> None:
        from marubatsu.app.ui.screens.more.made import MadeScreen  # it brings in the editor

        self.shell.open(MadeScreen(self.shell))

    def _back_up(self) -> None:
        shell = self.shell
        try:
            shell.export(STEM, "zip", make_backup(shell.services, shell.platform.folder))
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
