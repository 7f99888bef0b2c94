"""The choice of opponent and side."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from marubatsu.app.model.preferences import Choice, SideChoice
from marubatsu.app.model.setup import options
from marubatsu.app.model.table import Table
from marubatsu.app.model.wording import SIDE_NAMES
from marubatsu.app.ui.controls import Button, Card, Segments
from marubatsu.app.ui.lists import Column, Scroller
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header, Screen
from marubatsu.app.ui.widgets import Part, Words
from marubatsu.strategy import ADAPTIVE, HUMAN
from marubatsu.text import Text

if TYPE_CHECKING:
    from marubatsu.app.ui.shell import Shell

_SIDES: dict[SideChoice, str] = {
    "first": SIDE_NAMES[0],
    "second": SIDE_NAMES[1],
    "alternate": Text("Alternate"),
}


class OpponentScreen(Screen):
    def __init__(self, shell: Shell, table: Table, start: Callable[[Choice], None]) -> None:
        super().__init__(shell)
        self._table, self._start = table, start
        self._choice = table.setup.choice

    def build(self) -> None:
        look, setup = self.look, self._table.setup
        self._header = self.add(Header(self, Text("New game")))
        offered = options(self.shell.catalog, setup.mode, setup.settings)
        self._cards = {
            each.name: Card(
                look,
                each.title,
                each.description,
                partial(self._pick_opponent, each.name),
                chosen=each.name == self._choice.opponent,
            )
            for each in sorted(offered, key=lambda each: each.name not in (ADAPTIVE, HUMAN))
        }
        parts: list[Part] = []
        if not self._table.match.game.weights:  # with weights, every deal asks for the side
            sides = Segments(look, _SIDES, self._choice.side, self._pick_side)
            parts += [Words(look, Text("Your side"), 14, "dim"), sides]
        cards = Column(look, list(self._cards.values()), gap=8, narrowest=290)
        parts += [Words(look, Text("Opponent"), 14, "dim"), cards]
        self._list = self.add(Scroller(look, Column(look, parts)))
        start = Button(look, Text("Start"), lambda: self._start(self._choice), main=True)
        self._button = self.add(start)

    def arrange(self, box: Box) -> None:
        self._list.place(self.page(box, self._header, self._button))

    def _pick_side(self, side: SideChoice) -> None:
        self._choice = replace(self._choice, side=side)

    def _pick_opponent(self, name: str) -> None:
        self._choice = replace(self._choice, opponent=name)
        for each, card in self._cards.items():
            card.chosen = each == name
            card.redraw()
