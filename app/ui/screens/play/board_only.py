"""The board alone, for a frame in someone's page. It stores nothing."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from marubatsu.app.model.display.status import Action, Status
from marubatsu.app.model.display.wording import SIDE_NAMES
from marubatsu.app.model.play.session import Phase, Session
from marubatsu.app.model.play.setup import Setup
from marubatsu.app.model.play.snapshot import Snapshot
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.screens.common.playable import PlayableScreen
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import TARGET, Label
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.storage.archive import Archive
from marubatsu.text import Text


class BoardOnlyScreen(PlayableScreen):
    """One line of status, which gives way to buttons where there is something to choose."""

    def __init__(self, shell: Shell, setup: Setup) -> None:
        self.session = Session(replace(shell.services, archive=Archive(None)), setup)
        super().__init__(shell)

    def build(self) -> None:
        self.add_board(Snapshot.of(self.session).picture, self.session)
        self.status = self.add(StatusPanel(self.theme, 16))
        self._buttons = self.add(ButtonBar(self.theme))
        self.refresh()

    def lay_out(self, box: Box) -> None:
        dp = self.theme.dp
        strip, board = box.inset(dp(6)).cut_bottom(dp(TARGET), dp(4))
        self.board.place(board)
        buttons, words = strip.cut_right(
            min(dp(110) * len(self._buttons.components), strip.width * 0.7)
        )
        self._buttons.place(buttons)
        self.status.place(words)

    def refresh(self) -> None:
        session, snapshot = self.session, Snapshot.of(self.session)
        self.show_board(snapshot.picture, is_playable=snapshot.is_playable)
        excuse = snapshot.rival.speech.line if snapshot.rival and session.scenes else ""
        self.status.show(Status(excuse or snapshot.status.headline, snapshot.status.tone))
        sides = [Action(name, partial(session.choose_side, n)) for n, name in enumerate(SIDE_NAMES)]
        again = [Action(Text("Play again"), session.play_again, main=True)]
        self._buttons.offer({Phase.CHOOSING_SIDE: sides, Phase.OVER: again}.get(session.phase, []))
        if self.is_placed:
            self.lay_out(self.box)


class ErrorOnlyScreen(Screen):
    """What a frame shows in place of a board that cannot be set up."""

    def __init__(self, shell: Shell, why: str) -> None:
        super().__init__(shell)
        self._why = why

    def build(self) -> None:
        self._words = self.add(Label(self.theme, self._why, 16, align="center"))

    def lay_out(self, box: Box) -> None:
        self._words.place(box.inset(self.theme.dp(12)))
