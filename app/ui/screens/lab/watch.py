"""CPU against CPU."""

from __future__ import annotations

from marubatsu.app.model.display.status import Action
from marubatsu.app.model.lab.context import LabContext
from marubatsu.app.model.lab.watch import WatchController
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.drawing.paint import Box
from marubatsu.app.ui.screens.common.base import Header
from marubatsu.app.ui.screens.common.panels import NamePlate, StatusPanel
from marubatsu.app.ui.screens.lab.base import LabScreen, playback_buttons
from marubatsu.app.ui.screens.lab.sketch import Stroke
from marubatsu.app.ui.shell import Shell
from marubatsu.app.ui.widgets.controls import ButtonBar, Row
from marubatsu.text import Text


class WatchScreen(LabScreen[WatchController]):
    """A game between two strategies, with the reason for each move."""

    def build(self) -> None:
        theme = self.theme
        self._header = self.add(Header(self, self.title))
        self._plates = [
            NamePlate(theme, tone, self.strategies_action().act) for tone in ("player", "cpu")
        ]
        self._seats = self.add(Row(theme, self._plates))
        self.board = self.add(BoardView(theme, self.controller.picture()))
        self._status = self.add(StatusPanel(theme, size=17))
        self._bars = [self.add(ButtonBar(theme)), self.add(ButtonBar(theme))]
        self.refresh()

    def lay_out(self, box: Box) -> None:
        self.around_board(box, self._header, self.board, [self._seats], self._status, self._bars)

    def step(self, direction: int) -> None:
        if direction < 0 and self.controller.cursor > 0:
            self.controller.back()
        elif direction > 0 and not self.controller.is_at_end:
            self.controller.step()

    def refresh(self) -> None:
        controller = self.controller
        for plate, seat in zip(self._plates, controller.seats(), strict=True):
            plate.show(seat)
        self.board.show(controller.picture())
        self._status.show(controller.status())
        speed = Action(Text("Speed ×{n}", n=controller.speed), controller.change_speed)
        self._bars[0].offer(
            [self.position_action(), speed, Action(Text("New game"), controller.new_game)]
        )
        self._bars[1].offer(
            playback_buttons(
                controller.back,
                controller.toggle,
                controller.step,
                is_playing=controller.is_playing,
                goes_back=controller.cursor > 0,
                goes_on=not controller.is_at_end,
            )
        )


SKETCH: list[Stroke] = [("accent", 0.8, [(3.5, 2.5), (7.5, 5), (3.5, 7.5), (3.5, 2.5)])]


def screen(shell: Shell, context: LabContext, title: str) -> WatchScreen:
    return WatchScreen(shell, WatchController(context), title)
