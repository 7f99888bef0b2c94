"""The challenges in which the player holds the tricks: their list, and the game."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from marubatsu.app.model.cheater.challenge import RIVAL, ChallengeGame, solved
from marubatsu.app.model.display.status import Action
from marubatsu.app.ui.screens.cheater.album import EmblemView
from marubatsu.app.ui.screens.cheater.quote import Quote
from marubatsu.app.ui.screens.common.base import Header, ListScreen
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Label
from marubatsu.app.ui.widgets.controls import Button, Card
from marubatsu.app.ui.widgets.lists import Column
from marubatsu.config.entries import Challenge, Mode
from marubatsu.config.voices import words_of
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


class ChallengeScreen(PlayableScreen):
    """The rival above the board, and the tricks below it."""

    def __init__(self, shell: Shell, mode: Mode, challenge: Challenge) -> None:
        self.game = ChallengeGame(shell.services, mode, challenge)
        super().__init__(shell, self.game)

    def build(self) -> None:
        self._rival = Quote(self.theme, self.shell.catalog.strategies[RIVAL].character.face)
        header = Header(self, self.game.challenge.title)
        self.add_board(self.game.picture(), header, self._rival, size=17)
        self.refresh()

    def skippable(self) -> Callable[[], None] | None:
        return self.game.skip if self.game.animation else None

    def refresh(self) -> None:
        game = self.game
        self._rival.mood, line = game.speech()
        self._rival.say(line)
        self.show_board(game.picture(), is_playable=game.takes_moves)
        self.status.show(game.status())
        self._buttons.offer(self._actions())

    def _actions(self) -> list[Action]:
        game = self.game
        if game.animation or not game.outcome:
            tricks = [
                Action(
                    words_of(name).title,
                    partial(game.hold, name),
                    enabled=name in game.tricks,
                    lit=name == game.held,
                )
                for name in dict.fromkeys(game.challenge.tricks)
            ]
            return [Action(Text("Start again"), game.restart), *tricks]
        if not game.has_won:
            return [Action(Text("Try again"), game.restart, main=True)]
        done = solved(self.shell.services.archive.progress, game.mode)
        if left := [each for name, each in game.mode.challenges.items() if name not in done]:
            return [Action(Text("Next"), partial(self._go_on, left[0]), main=True)]
        return [Action(Text("Done"), self.shell.back, main=True)]

    def _go_on(self, challenge: Challenge) -> None:
        self.shell.open(ChallengeScreen(self.shell, self.game.mode, challenge), replacing=1)
