"""The choice of opponent and side."""

from __future__ import annotations

import math
from functools import partial

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.display.wording import PEOPLE
from marubatsu.app.model.opponents.picker import LONGEST_NAME, OpponentPicker
from marubatsu.app.model.play.session import Session
from marubatsu.app.model.preferences import SideChoice
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.opponents.rival_card import RivalCard
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Component, Label
from marubatsu.app.ui.widgets.controls import Button, ButtonBar
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.app.ui.widgets.tabs import Tabs
from marubatsu.app.ui.widgets.text_field import TextField
from marubatsu.text import Text

_HALVES: dict[bool, str] = {False: Text("CPU"), True: Text("Two people")}
_SWITCH: dict[bool, str] = {False: Text("Off"), True: Text("On")}


class OpponentScreen(Screen):
    """The CPUs to choose from or the names of two people, the sides, and a button to start."""

    def __init__(self, shell: Shell, session: Session) -> None:
        super().__init__(shell)
        self.picker = OpponentPicker(shell.services, session)
        self._fields: list[TextField] = []

    def build(self) -> None:
        theme, picker = self.theme, self.picker
        self.leave()
        self._fields = []
        self._cards: list[RivalCard] = []
        self._header = self.add(Header(self, Text("Opponent")))
        self._halves = self._sides = None
        if picker.offers_both:
            self._halves = self.add(Tabs(theme, _HALVES, picker.two_people, self._pick_half))
        self._list = self.add(
            Scroller(theme, self._people() if picker.two_people else self._cpus())
        )
        if picker.sides() and not picker.two_people:
            self._sides = self.add(self._side_tabs())
        self._warning = self.add(Label(theme, "", 14, "accent", bold=True, align="center"))
        self._buttons = self.add(ButtonBar(theme))
        self._refresh()

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        room = self.page(box, self._header, self._buttons)
        is_wide = room.width >= dp(560)  # the tabs then share the header's and the button's rows
        if self._halves and is_wide:
            header, strip = self._header.box.columns(2, dp(8))
            self._header.place(header)
            self._halves.place(strip)
        elif self._halves:
            strip, room = room.cut_top(dp(TARGET), dp(8))
            self._halves.place(strip)
        if self._sides and is_wide:
            strip, button = room._replace(y=self._buttons.y, height=dp(TARGET)).columns(2, dp(8))
            self._buttons.place(button)
            self._sides.place(strip)
        elif self._sides:
            strip, room = room.cut_bottom(dp(TARGET), dp(8))
            self._sides.place(strip)
        if self._warning.text:
            strip, room = room.cut_bottom(self._warning.height_for(room.width), dp(8))
            self._warning.place(strip)
        self._list.place(room)
        for card in self._cards:
            if card.chosen:
                self._list.reveal(card)

    def leave(self) -> None:
        for field in self._fields:
            field.finish()

    def is_typing(self) -> bool:
        return any(field.is_typing for field in self._fields)

    def _cpus(self) -> Component:
        self._cards = [
            RivalCard(self.theme, rival, partial(self._pick_opponent, rival.name))
            for rival in self.picker.rivals
        ]
        return Column(self.theme, self._cards, gap=8, narrowest=290)

    def _people(self) -> Component:
        theme, picker = self.theme, self.picker
        starter = self._side_tabs()

        def rename(person: int, name: str) -> None:
            picker.rename(person, name)
            starter.reword(picker.sides())

        self._fields = [
            TextField(theme, usual, picker.names[n], LONGEST_NAME, partial(rename, n))
            for n, usual in enumerate(PEOPLE)
        ]
        groups: dict[str, Component] = {
            Text("Names"): Column(theme, self._fields, gap=8, narrowest=290),
            Text("Who starts"): starter,
        }
        if theme.scale > 1:  # a tablet
            turn = partial(setattr, picker, "face_to_face")
            groups[Text("Sit face to face")] = Tabs(theme, _SWITCH, picker.face_to_face, turn)
        titled = [
            Column(theme, [Label(theme, title, 14, "dim"), control], gap=6)
            for title, control in groups.items()
        ]
        return Column(theme, titled, gap=16)

    def _side_tabs(self) -> Tabs[SideChoice]:
        return Tabs(self.theme, self.picker.sides(), self.picker.choice.side, self.picker.pick_side)

    def _refresh(self) -> None:
        for card in self._cards:
            card.chosen = card.rival.name == self.picker.choice.opponent
            card.redraw()
        self._warning.say(self.picker.stake.warning)
        self._buttons.offer([Action(self.picker.start_text(), self._start, main=True)])

    def _pick_half(self, two_people: bool) -> None:
        self.picker.two_people = two_people
        self.rebuild(self.theme)
        self.lay_out(self.box)

    def _pick_opponent(self, name: str) -> None:
        self.picker.pick_opponent(name)
        self._refresh()
        for button in self._buttons.components:
            if isinstance(button, Button):
                button.replaced_at = -math.inf  # the player asked for this change

    def _start(self) -> None:
        self.leave()
        if setup := self.picker.confirm():
            self.shell.play(setup, replacing=2)  # this screen and the old game
        else:
            self._refresh()
            self.lay_out(self.box)
