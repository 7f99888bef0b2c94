"""A game by link, and the screen that starts one."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.friends.by_link import LinkGame, begin
from marubatsu.app.model.friends.two_people import LONGEST_NAME, fair_modes, one_line
from marubatsu.app.model.home.shelf import preview
from marubatsu.app.model.play import saved_games
from marubatsu.app.model.play.setup import own_board
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.app.ui.screens.common.base import Header, ListScreen
from marubatsu.app.ui.screens.common.panels import NamePlate
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.screens.common.share import ShareScreen, send
from marubatsu.app.ui.screens.common.tab import sectioned
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button, Card, Row
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.app.ui.widgets.text_field import TextField
from marubatsu.config.entries import Mode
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
        game = own_board(mode, self.shell.preferences) if mode.custom else mode.game
        self.shell.open(LinkGameScreen(self.shell, begin(self.shell.services, game)), replacing=1)


class _NameScreen(ListScreen):
    def build(self) -> None:
        done = Button(self.theme, Text("Done"), self.shell.back, main=True)
        self.add_page(Text("Your name"), _name_field(self.theme, self.shell), done)


class LinkGameScreen(PlayableScreen):
    """The board between two name plates and the buttons that send and fetch moves."""

    def __init__(self, shell: Shell, record: Record) -> None:
        self.game = LinkGame(shell.services, record)
        super().__init__(shell, self.game)

    def build(self) -> None:
        theme, shell = self.theme, self.shell
        header = Header(self, saved_games.mode_title(shell.catalog, self.game.record))
        self._plates = [NamePlate(theme, tone, self._rename) for tone in ("player", "cpu")]
        self._plates[1].enabled = False
        self.add_board(self.game.picture(), header, Row(theme, self._plates))
        self.refresh()

    def refresh(self) -> None:
        game = self.game
        for plate, seat in zip(self._plates, game.seats(), strict=True):
            plate.show(seat)
        self.show_board(game.picture(), is_playable=game.takes_moves)
        self.status.show(game.status())
        self._buttons.offer(self._actions())

    def _actions(self) -> list[Action]:
        game, shell = self.game, self.shell
        if game.is_new:
            return [Action(Text("Let them start"), game.let_them_start)]
        if game.takes_moves:
            return [Action(Text("Give up"), game.give_up, confirms=game.is_warned)]
        code = Action(Text("QR code"), self._show_code)
        send_it = Action(
            Text("Send the link"), lambda: self.status.show(send(shell, game.link())), main=True
        )
        if not game.match.outcome:
            paste = Action(Text("Paste"), shell.paste)
            return [paste, code, send_it] if shell.site else [paste, send_it]
        review = Action(Text("Review"), lambda: shell.review(lambda: game.record))
        again = Action(
            Text("Rematch"), lambda: shell.open(LinkGameScreen(shell, game.rematch()), replacing=1)
        )
        if game.has_news and shell.site:  # there is no room for a fourth button
            return [
                review,
                again,
                Action(send_it.text, lambda: self._show_code().send(), main=True),
            ]
        return [review, again, send_it] if game.has_news else [review, replace(again, main=True)]

    def _rename(self) -> None:
        self.shell.open(_NameScreen(self.shell))

    def _show_code(self) -> ShareScreen:
        self.shell.open(screen := ShareScreen(self.shell, Text("Play by link"), self.game.link()))
        return screen
