"""The choice of the next precaution."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.app.model.cheater.precautions import Precautions
from marubatsu.app.model.display.status import Action
from marubatsu.app.model.play.ending import certificate_of_season
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.cheater.album import EmblemView
from marubatsu.app.ui.screens.cheater.certificate import certificate_button
from marubatsu.app.ui.screens.cheater.quote import Quote
from marubatsu.app.ui.screens.common.base import Header, Screen
from marubatsu.app.ui.screens.play.challenges import ChallengesScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Label
from marubatsu.app.ui.widgets.controls import ButtonBar, Card
from marubatsu.app.ui.widgets.lists import Column, Scroller
from marubatsu.config.entries import Precaution
from marubatsu.strategies.resourceful import RESOURCEFUL
from marubatsu.strategy import ADAPTIVE
from marubatsu.text import Text


class PrecautionsScreen(Screen):
    """The cheater, who comments on the choice, and a card for each precaution."""

    def __init__(self, shell: Shell, setup: Setup) -> None:
        super().__init__(shell)
        self._setup = setup
        self._chosen: str | None = None
        self._precautions = Precautions(shell.services.archive.progress, setup.mode)

    def build(self) -> None:
        theme, shell, precautions = self.theme, self.shell, self._precautions
        self._header = self.add(Header(self, Text("Precautions")))
        face = shell.catalog.strategies[RESOURCEFUL].character.face
        self._quote = self.add(Quote(theme, face, precautions.welcome(self._chosen)))
        cards = [self._card(each) for each in self._setup.mode.precautions.values()]
        title = Text("Take one more") if precautions.taken else Text("Take a precaution")
        parts: list[Component] = [
            Label(theme, title, 17, bold=True),
            Label(theme, Text("That trick will never work again."), 13, "dim"),
            Column(theme, cards, 6, narrowest=290),
        ]
        if prize := certificate_of_season(shell.services, self._setup.mode):
            parts.insert(
                len(parts) if precautions.has_begun else 0, certificate_button(shell, prize)
            )
        self._list = self.add(Scroller(theme, Column(theme, parts, 6)))
        actions = [
            Action(Text("Do it, and play"), self._take, main=True, enabled=bool(self._chosen))
        ]
        self._buttons = self.add(ButtonBar(theme))
        if precautions.was_finished and self._setup.mode.challenges:
            actions.insert(0, Action(Text("Your turn"), self._open_challenges))
        if self._setup.mode.season:
            actions.insert(0, Action(Text("First season"), self._leave))
        self._buttons.offer(actions)

    def lay_out(self, box: Box) -> None:
        dp, room = self.theme.dp, self.page(box, self._header, self._buttons)
        quote, room = room.cut_top(dp(56 if box.is_sideways else 84), dp(10))
        self._quote.place(quote)
        self._list.place(room)

    def _card(self, precaution: Precaution) -> Card:
        is_taken = precaution.name in self._precautions.taken
        card = Card(
            self.theme,
            precaution.title,
            Text("Taken") if is_taken else precaution.description,
            partial(self._choose, precaution.name),
            chosen=precaution.name == self._chosen,
            picture=EmblemView(self.theme, precaution.stops[0], is_struck=is_taken),
            tone="good" if is_taken else "dim",
        )
        card.enabled = not is_taken
        return card

    def _choose(self, name: str) -> None:
        self._chosen = name
        self.shell.restyle()

    def _take(self) -> None:
        if self._chosen:
            self._precautions.take(self._chosen)
            self.shell.services.preferences.remember(self._setup.mode.name, self._setup.choice)
            self.shell.play(self._setup, replacing=1)

    def _open_challenges(self) -> None:
        self.shell.open(ChallengesScreen(self.shell, self._setup.mode, self.shell.back))

    def _leave(self) -> None:
        mode = self._setup.mode
        choice = replace(self._setup.choice, opponent=ADAPTIVE)
        self.shell.services.preferences.remember(mode.name, choice)
        self.shell.play(Setup(mode, choice), replacing=1)
