"""What the screens that have a board to play on share."""

from __future__ import annotations

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Mover
from marubatsu.app.ui.board.playable import PlayableBoard
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.widgets.base import Control
from marubatsu.app.ui.widgets.confetti import Confetti
from marubatsu.text import Text


class PlayableScreen(Screen):
    """`build` calls `add_board`. Its mover then takes the touches, and calls `refresh`."""

    def refresh(self) -> None:
        """Show the game as it is now, with `show_board`."""

    def add_board(self, picture: Picture, mover: Mover) -> None:
        self._mover = mover
        mover.changed, mover.play_sound = self.refresh, self._play_sound
        self.board = self.add(PlayableBoard(self.theme, picture, mover), on_top=True)
        self.confetti = Confetti(self.theme)

    def show_board(self, picture: Picture, *, is_playable: bool = True) -> None:
        """And tell of any trouble with saving the move."""
        self.board.enabled, self.board.one_tap = is_playable, self.shell.preferences.one_tap
        self.board.show(picture)
        if self.shell.services.archive.notices:
            self.shell.services.scheduler.after(0, self.shell.tell)

    def enter(self) -> None:
        self._mover.activate()
        self.shell.services.scheduler.after(0.1, self.shell.sounds.warm_up)

    def leave(self) -> None:
        self._mover.deactivate()
        self.confetti.stop()

    def news(self) -> list[str]:
        last = self.board.picture.last
        return [Text("Last move: {move}", move=last)] if last else []

    def first_control(self) -> Control | None:
        return self.board if self.board.enabled else super().first_control()

    def _play_sound(self, sound_name: str) -> None:
        """With a shake of the board for a refused move, and confetti for a win."""
        self.shell.sounds.play(sound_name)
        if sound_name == "refused":
            self.board.shake()
        elif sound_name == "win":
            self.remove_widget(self.confetti)
            self.add(self.confetti, on_top=True).throw(self.board.box)
