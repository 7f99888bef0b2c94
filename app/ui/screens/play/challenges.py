"""The challenges in which the player holds the tricks: their list, and the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.play.buttons import Ways
from marubatsu.app.model.play.kinds.challenge import ChallengeGame, challenge_setup, solved
from marubatsu.app.ui.screens.cheater.album import EmblemView
from marubatsu.app.ui.screens.common.base import ListScreen
from marubatsu.app.ui.screens.play.game import GameScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.entries import Challenge, Mode
from marubatsu.text import Text


class ChallengesScreen(ListScreen):
    """A card for each. `again` leads back to the second season."""

    def __init__(self, shell: Shell, mode: Mode, again: Callable[[], object]) -> None:
        super().__init__(shell)
        self._mode, self._again = mode, again

    def build(self) -> None:
        theme, shell, mode = self.theme, self.shell, self._mode
        done = solved(shell.services.archive.progress, mode)
        cards = [
            Card(
                theme,
                each.title,
                Text("Solved") if name in done else each.description,
                partial(self._open, each),
                picture=EmblemView(theme, each.tricks[0]),
                tone="good" if name in done else "dim",
            )
            for name, each in mode.challenges.items()
        ]
        about = Text("You hold the tricks, against a CPU that has never lost.")
        parts = [Label(theme, about, 15, "dim"), Column(theme, cards, 8, narrowest=290)]
        again = Button(theme, Text("Back to the cheater"), self._again)
        self.add_page(Text("Your turn"), Column(theme, parts), again)

    def _open(self, challenge: Challenge) -> None:
        self.shell.open(ChallengeScreen(self.shell, self._mode, challenge))


class ChallengeScreen(GameScreen):
    """A game whose buttons are the player's tricks."""

    def __init__(self, shell: Shell, mode: Mode, challenge: Challenge) -> None:
        super().__init__(shell, challenge_setup(mode, challenge))

    def ways(self) -> Ways:
        return {**super().ways(), "hold": self._hold, "challenge": self._open}

    def _hold(self, trick: str) -> None:
        game = self.session.kind
        if isinstance(game, ChallengeGame) and self.session.takes_moves:
            game.hold(trick)
            self.session.dismiss()

    def _open(self, challenge: Challenge) -> None:
        self.shell.open(ChallengeScreen(self.shell, self.session.kind.mode, challenge), replacing=1)
