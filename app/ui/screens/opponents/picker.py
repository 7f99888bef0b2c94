"""The choice of opponent and side. A tap starts the game, unless that would lose another."""

from __future__ import annotations

from functools import partial

from marubatsu.app.model.friends.two_people import TwoPeople
from marubatsu.app.model.opponents.picker import OpponentPicker, RivalRow
from marubatsu.app.model.play.session import Session
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.cheater.certificate import certificate_button
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.opponents.rival_card import RivalCard
from marubatsu.app.ui.screens.opponents.two_people import TwoPeopleScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.text import Text


class OpponentScreen(Screen):
    """The ladder with the player on it, the other opponents, and the sides."""

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.picker, self._mode = OpponentPicker(shell.services, session), session.setup.mode

    def build(self) -> None:
        theme, picker = self.theme, self.picker
        self._header = self.add(Header(self, Text("Opponent")))
        self._cards: list[RivalCard] = []
        parts: list[Component] = []
        if picker.steps:
            title, goal = picker.heading
            parts += [Label(theme, title, 17, bold=True), Label(theme, goal, 13, "dim")]
            parts.append(self._grid(picker.steps))
        if certificate := picker.certificate:
            parts.append(certificate_button(self.shell, certificate))
        if picker.others:
            title = Text("Other opponents") if picker.steps else ""
            parts += [Label(theme, title, 17, bold=True), self._grid(picker.others)]
        if picker.offers_two_people:
            about = Text("Take turns on this device")
            parts.append(Card(theme, Text("Two people"), about, self._two_people))
        self._list = self.add(Scroller(theme, Column(theme, parts, 8)))
        self._below: list[Component] = []
        if picker.stake.warning:
            start = Button(theme, Text("Give up and start"), self._start, main=True)
            self._below += [start, Label(theme, picker.stake.warning, 14, "accent", align="center")]
        if sides := picker.sides():
            self._below.append(Tabs(theme, sides, picker.choice.side, lambda s: self._pick(side=s)))
        for component in self._below:
            self.add(component)

    def lay_out(self, box: Box) -> None:
        dp, room = self.theme.dp, self.page(box, self._header)
        for component in self._below:
            strip, room = room.cut_bottom(component.height_for(room.width), dp(8))
            component.place(strip.at_most(dp(520)))
        self._list.place(room)
        for card in self._cards:
            if card.chosen:
                self._list.reveal(card)

    def _grid(self, rows: list[RivalRow]) -> Component:
        cards = [RivalCard(self.theme, row, partial(self._pick, opponent=row.name)) for row in rows]
        for card in cards:
            card.chosen = card.rival.name == self.picker.choice.opponent
        self._cards += cards
        return Column(self.theme, cards, gap=6, narrowest=290)

    def _pick(self, **change: str) -> None:
        self.picker.pick(**change)
        self.shell.open() if self.picker.stake.warning else self._start()

    def _start(self) -> None:
        if setup := self.picker.confirm():
            self.shell.play(setup, replacing=2)  # this screen and the old game
        else:
            self.shell.open()

    def _two_people(self) -> None:
        people = TwoPeople(self.shell.services, self._mode)
        self.shell.open(TwoPeopleScreen(self.shell, people, over_a_game=True), replacing=1)
