"""A game by link, and the screen that starts one."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.friends.by_link import address_of, begin, link_of, rematch
from marubatsu.app.model.friends.two_people import LONGEST_NAME, fair_modes, one_line
from marubatsu.app.model.home.shelf import preview
from marubatsu.app.model.play.buttons import Ways
from marubatsu.app.model.play.kinds.by_link import LinkGame, link_setup
from marubatsu.app.model.play.setup import Option, game_of
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.common.picker import pick_act
from marubatsu.app.ui.screens.common.share import ShareScreen, send
from marubatsu.app.ui.screens.common.tab import sectioned
from marubatsu.app.ui.screens.play.game import GameScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.app.ui.widgets.text_field import TextField
from marubatsu.config.entries import Mode
from marubatsu.formats.link import Link
from marubatsu.storage.record import Record
from marubatsu.text import Text


def _name_field(theme: Theme, shell: Shell) -> Component:
    def rename(name: str) -> None:
        shell.services.preferences.change(link_name=one_line(name))

    field = TextField(theme, Text("Your name"), shell.preferences.link_name, LONGEST_NAME, rename)
    return Column(
        theme, [Label(theme, Text("Your name, as your friend will see it"), 14, "dim"), field], 6
    )


class NewLinkGameScreen(ListScreen):
    """The player's name, and a card for each game."""

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        cards = [
            Card(
                theme,
                mode.title,
                mode.description,
                partial(self._begin, mode),
                picture=BoardView(theme, preview(mode)),
            )
            for mode in fair_modes(shell.catalog)
        ]
        parts = [_name_field(theme, shell), sectioned(theme, {Text("Which game?"): cards})]
        self.add_page(Text("Play by link"), Column(theme, parts, 14))

    def _begin(self, mode: Mode) -> None:
        game = game_of(self.shell.catalog, mode, self.shell.preferences)
        self.shell.open(LinkGameScreen(self.shell, begin(self.shell.services, game)), replacing=1)


class _NameScreen(ListScreen):
    def build(self) -> None:
        done = Button(self.theme, Text("Done"), self.shell.back, main=True)
        self.add_page(Text("Your name"), _name_field(self.theme, self.shell), done)


class LinkGameScreen(GameScreen):
    """A game whose buttons send and fetch moves."""

    def __init__(self, shell: Shell, record: Record) -> None:
        super().__init__(shell, link_setup(shell.catalog, record))

    @property
    def link(self) -> Link:
        return link_of(self.shell.services, self.session.record)

    def address(self) -> Link | None:
        has_begun = self.session.kind.has_begun
        return address_of(self.shell.services, self.session.record) if has_begun else None

    def ways(self) -> Ways:
        return {
            **super().ways(),
            "let them start": self._let_them_start,
            "paste": self.shell.paste,
            "more": self._offer_more,
            "send": self._send,
            "rematch": self._rematch,
        }

    def _offer_more(self) -> None:
        code = Option("code", Text("QR code"), Text("For a friend across the table"))
        remove = Option("remove", Text("Remove"), Text("A link of this game brings it back"))
        pick_act(self.shell, Text("Play by link"), {code: self._show_code, remove: self._remove})

    def _remove(self) -> None:
        self.session.kind.abandon()
        self.shell.back()

    def _let_them_start(self) -> None:
        game = self.session.kind
        assert isinstance(game, LinkGame)
        game.let_them_start()
        self.session.activate()

    def _send(self) -> None:
        if self.session.match.outcome:  # its screen has no room for a button to the code
            self._show_code().send()
        else:
            send(self.shell, self.link, self.status)

    def _rematch(self) -> None:
        record = rematch(self.shell.services, self.session.record)
        self.shell.open(LinkGameScreen(self.shell, record), replacing=1)

    def _choose(self) -> None:
        self.shell.open(_NameScreen(self.shell))

    def _show_code(self) -> ShareScreen:
        self.shell.open(screen := ShareScreen(self.shell, Text("Play by link"), self.link))
        return screen
