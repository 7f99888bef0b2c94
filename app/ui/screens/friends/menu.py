"""The Friends tab."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.display.dates import when
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.friends.by_link import link_games
from marubatsu.app.model.friends.two_people import TwoPeople, usual_mode
from marubatsu.app.model.home.shelf import preview
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.kinds.by_link import LinkGame, link_setup
from marubatsu.app.model.play.kinds.prank import prank_mode
from marubatsu.app.model.play.pairs import Pair, Pairs
from marubatsu.app.model.preferences import Choice
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.screens.common.tab import TabScreen, sectioned
from marubatsu.app.ui.screens.friends.by_link import LinkGameScreen, NewLinkGameScreen
from marubatsu.app.ui.screens.friends.prank import offer_prank
from marubatsu.app.ui.screens.opponents.two_people import TwoPeopleScreen
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import PanelColumn
from marubatsu.errors import MarubatsuError
from marubatsu.storage.record import Record
from marubatsu.strategy import HUMAN
from marubatsu.text import Text

_SHOWN = 30  # games by link; older ones are under Past games


class FriendsScreen(TabScreen):
    """Ways to play someone, the games that wait, and each pair's record."""

    tab, shows_dates = "friends", True

    def build(self) -> None:
        theme, services = self.theme, self.shell.services
        pairs = Pairs(services.archive.progress)
        records = [Label(theme, pair.summary, 16, bold=True) for pair in pairs.all()]
        sections = {
            "": self._ways(pairs.of(self.shell.preferences.names)),
            Text("Games by link"): list(
                filter(None, map(self._by_link, link_games(services, _SHOWN)))
            ),
            Text("Unfinished games"): self._games(pairs),
            Text("On this device"): [PanelColumn(theme, records)] if records else [],
        }
        self.add_tab(
            sectioned(theme, sections), corner=Button(theme, Text("Paste"), self.shell.paste)
        )

    def _ways(self, pair: Pair) -> list[Component]:
        shell = self.shell
        if not (mode := usual_mode(shell.services)):
            return []
        cards: list[Component] = [
            Card(
                self.theme,
                Text("Two people"),
                pair.summary if pair.score.games else Text("Take turns on this device"),
                lambda: shell.open(TwoPeopleScreen(shell, TwoPeople(shell.services, mode))),
                picture=BoardView(self.theme, preview(mode)),
            ),
            Card(
                self.theme,
                Text("Play by link"),
                Text("Send each move in any chat"),
                lambda: shell.open(NewLinkGameScreen(shell)),
                picture=BoardView(self.theme, Picture(3, 3, {"b2": 0})),
            ),
        ]
        if rigged := prank_mode(shell.catalog):
            about, picture = (
                Text("It looks like an easy game. It is not"),
                BoardView(self.theme, preview(rigged)),
            )
            cards.append(
                Card(
                    self.theme,
                    Text("Play a prank"),
                    about,
                    partial(offer_prank, shell),
                    picture=picture,
                )
            )
        return cards

    def _by_link(self, record: Record) -> Component | None:
        shell = self.shell
        try:
            game = LinkGame(shell.services, link_setup(shell.catalog, record))
        except MarubatsuError:  # its plug-in is gone
            return None
        status = game.status_at_the_end() if record.outcome else game.status_in_play()
        is_due = not record.outcome and game.is_here(game.match.to_move)
        about = Text("{date} · {name}", date=when(record.moved), name=status.headline)
        return Card(
            self.theme,
            Text("{mode} · {name}", mode=game.title, name=game.names[1 - record.player]),
            status.headline if is_due else about,
            lambda: shell.open(LinkGameScreen(shell, record)),
            picture=BoardView(self.theme, Picture.now(game.match, record.player).as_thumbnail()),
            tone="accent" if is_due else "dim",
        )

    def _games(self, pairs: Pairs) -> list[Component]:
        """Those that wait, of every pair."""
        shell, cards = self.shell, list[Component]()
        last = Choice(HUMAN, shell.preferences.starter)
        for record in shell.services.archive.waiting():
            if record.pair and (game := saved_games.unfinished(shell.catalog, record, last)):
                one, other = pairs.of(pairs.names_in(record)).shown
                about = Text("{one} and {other}", one=one, other=other)
                picture = BoardView(self.theme, game.picture.as_thumbnail())
                play = partial(shell.play, game.setup)
                cards.append(Card(self.theme, game.setup.mode.title, about, play, picture=picture))
        return cards
