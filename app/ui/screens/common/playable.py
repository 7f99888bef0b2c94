"""What the game screen and the puzzle screen share: a board to play on, with its sounds."""

from __future__ import annotations

from marubatsu.app.ui.board.playable import PlayableBoard
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.widgets.base import Control
from marubatsu.app.ui.widgets.confetti import Confetti
from marubatsu.text import Text


class PlayableScreen(Screen):
    """A screen whose `build` makes a `board` and `confetti`."""

    board: PlayableBoard
    confetti: Confetti

    def enter(self) -> None:
        self.shell.services.scheduler.after(0.1, self.shell.sounds.warm_up)

    def leave(self) -> None:
        self.confetti.stop()

    def news(self) -> list[str]:
        last = self.board.picture.last
        return [Text("Last move: {move}", move=last)] if last else []

    def first_control(self) -> Control | None:
        return self.board if self.board.enabled else super().first_control()

    def play_sound(self, sound_name: str) -> None:
        """Play it, with a shake of the board for a refused move and confetti for a win."""
        self.shell.sounds.play(sound_name)
        if sound_name == "refused":
            self.board.shake()
        elif sound_name == "win":
            self.confetti.throw(self.board.box)
