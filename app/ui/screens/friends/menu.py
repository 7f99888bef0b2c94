"""The Friends tab."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.friends.pairs import Pair, Pairs
from marubatsu.app.model.friends.two_people import TwoPeople, fair_modes, usual_mode
from marubatsu.app.model.home.shelf import preview
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.opening import left_in
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.common.tab import TabScreen, sectioned
from marubatsu.app.ui.screens.friends.two_people import TwoPeopleScreen
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Card
from marubatsu.app.ui.widgets.lists import PanelColumn
from marubatsu.text import Text


class FriendsScreen(TabScreen):
    """Ways to play someone, the games that wait, and each pair's record."""

    tab = "friends"

    def build(self) -> None:
        theme, services = self.theme, self.shell.services
        pairs = Pairs(services.archive.progress)
        records = [Label(theme, pair.summary, 16, bold=True) for pair in pairs.all()]
        sections = {
            "": self._ways(pairs.of(self.shell.preferences.names)),
            Text("Unfinished games"): self._games(),
            Text("On this device"): [PanelColumn(theme, records)] if records else [],
        }
        self.add_tab(sectioned(theme, sections))

    def _ways(self, pair: Pair) -> list[Component]:
        shell = self.shell
        if not (mode := usual_mode(shell.services)):
            return []
        return [
            Card(
                self.theme,
                Text("Two people"),
                pair.summary if pair.has_played else Text("Take turns on this device"),
                lambda: shell.open(TwoPeopleScreen(shell, TwoPeople(shell.services, mode))),
                picture=BoardView(self.theme, preview(mode)),
            )
        ]

    def _games(self) -> list[Component]:
        shell, cards = self.shell, list[Component]()
        for mode in fair_modes(shell.catalog):
            if (game := left_in(shell.services, mode, people=True)) and game.setup.record:
                one, other = saved_games.names(shell.catalog, game.setup.record)
                about = Text("{one} and {other}", one=one, other=other)
                picture = BoardView(self.theme, game.picture.as_thumbnail())
                play = partial(shell.play, game.setup)
                cards.append(Card(self.theme, mode.title, about, play, picture=picture))
        return cards
