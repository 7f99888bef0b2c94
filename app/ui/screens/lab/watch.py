"""CPU against CPU."""

from __future__ import annotations

from marubatsu.app.model.lab.watch import Watch
from marubatsu.app.model.snapshot import Seat
from marubatsu.app.model.wording import SIDE_NAMES
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.controls import Action, ButtonBar, Row
from marubatsu.app.ui.paint import Box
from marubatsu.app.ui.screens.base import Header
from marubatsu.app.ui.screens.lab.base import LabScreen, transport
from marubatsu.app.ui.screens.panels import NamePlate, StatusPanel
from marubatsu.text import Text


class WatchScreen(LabScreen[Watch]):
    def build(self) -> None:
        look = self.look
        self._header = self.add(Header(self, self.title))
        self._plates = [
            NamePlate(look, tone, self.strategies_action().act) for tone in ("player", "cpu")
        ]
        self._seats = self.add(Row(look, self._plates))
        self.board = self.add(BoardView(look, self.view.picture()))
        self._status = self.add(StatusPanel(look, size=17))
        self._bars = [self.add(ButtonBar(look)), self.add(ButtonBar(look))]
        self.refresh()

    def arrange(self, box: Box) -> None:
        self.around_board(box, self._header, self.board, [self._seats], self._status, self._bars)

    def refresh(self) -> None:
        view = self.view
        for side, plate in enumerate(self._plates):
            is_on_turn = not view.is_at_end and view.cursor % 2 == side
            plate.show(Seat(view.titles[side], SIDE_NAMES[side], side, is_on_turn))
        self.board.show(view.picture())
        self._status.show(view.status())
        speed = Action(Text("Speed ×{n}", n=view.speed), view.change_speed)
        self._bars[0].offer(
            [self.position_action(), speed, Action(Text("New game"), view.new_game)]
        )
        self._bars[1].offer(
            transport(
                view.back,
                view.toggle,
                view.step,
                is_playing=view.is_playing,
                goes_back=view.cursor > 0,
                goes_on=not view.is_at_end,
            )
        )
