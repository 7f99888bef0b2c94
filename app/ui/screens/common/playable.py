"""What the screens that have a board to play on share."""

from __future__ import annotations

from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Mover
from marubatsu.app.ui.board.playable import PlayableBoard
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Screen
from marubatsu.app.ui.screens.common.panels import StatusPanel
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.base import Component, Control
from marubatsu.app.ui.widgets.confetti import Confetti
from marubatsu.app.ui.widgets.controls import ButtonBar
from marubatsu.text import Text


class PlayableScreen(Screen):
    """The `mover` takes the touches, and calls `refresh`.

    `add_board` and `lay_out` give the usual layout. A screen with another replaces both.
    """

    def __init__(self, shell: Shell, mover: Mover) -> None:
        super().__init__(shell)
        self._mover = mover
        mover.changed, mover.play_sound = self.refresh, self._play_sound

    def refresh(self) -> None:
        """Show the game as it is now."""

    def add_board(self, picture: Picture, *above: Component, size: float = 19) -> None:
        """With a status and buttons beneath it. `above` are the header and any panels."""
        theme, self._above = self.theme, [self.add(each) for each in above]
        self.board = self.add(PlayableBoard(theme, picture, self._mover), on_top=True)
        self.status, self._buttons = self.add(StatusPanel(theme, size)), self.add(ButtonBar(theme))
        self.confetti = self.add(Confetti(theme), on_top=True)

    def show_board(self, picture: Picture, *, is_playable: bool) -> None:
        """And tell of any trouble with saving the move."""
        self.board.enabled, self.board.one_tap = is_playable, self.shell.preferences.one_tap
        self.board.show(picture)
        if self.shell.services.archive.notices:
            self.shell.services.scheduler.after(0, self.shell.tell)

    def lay_out(self, box: Box) -> None:
        header, *above = self._above
        self.around_board(box, header, self.board, above, self.status, [self._buttons])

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
            self.confetti.throw(self.board.box)
