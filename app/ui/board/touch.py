"""The board that can be played on, by finger or by keyboard."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from kivy.metrics import dp

from marubatsu.app.model.picture import Picture
from marubatsu.app.ui import paint
from marubatsu.app.ui.board.stage import Stage
from marubatsu.app.ui.board.view import BoardView
from marubatsu.app.ui.look import Look
from marubatsu.app.ui.widgets import TARGET, Control
from marubatsu.grid import cell_name, cell_place

_STEPS = {"left": (-1, 0), "right": (1, 0), "up": (0, -1), "down": (0, 1)}


class Board(BoardView, Control):
    """Reports each chosen cell to `tap`. Cells too small for a finger take a second tap."""

    name = "board"

    def __init__(self, look: Look, picture: Picture, tap: Callable[[str], None]) -> None:
        super().__init__(look, picture)
        self._tap = tap
        self._cursor = cell_name(picture.width // 2, picture.height // 2)
        self._previewed = False

    def show(self, picture: Picture) -> None:
        self._previewed &= picture.marks == self.picture.marks
        super().show(picture)

    def draw_pointers(self, stage: Stage) -> None:
        super().draw_pointers(stage)
        if (self.has_focus and self.enabled) or self._previewed:
            paint.outline(
                stage.tile(self._cursor), self.look["ink"], stage.radius, self.look.dp(2.5)
            )

    def on_touch_down(self, touch: Any) -> bool:
        stage = self.stage
        if touch.is_mouse_scrolling or (cell := stage.cell_at(touch.pos)) is None:
            return False
        confirmed = stage.pitch >= dp(TARGET) or (self._previewed and cell == self._cursor)
        self._cursor, was_previewed, self._previewed = cell, self._previewed, not confirmed
        if was_previewed or self._previewed:
            self.redraw()
        if confirmed:
            self._tap(cell)
        return True

    def on_key(self, key: str) -> bool:
        cells = self.stage.cells
        if key in _STEPS:
            (column, row), (across, down) = cell_place(self._cursor), _STEPS[key]
            if (cell := cell_name(column + across, row + down)) not in cells:
                return False
            self._cursor = cell
            self.redraw()
        elif key == "enter":
            self._tap(self._cursor)
        elif key.isdigit() and 1 <= int(key) <= len(cells) <= 9:
            self._tap(cells[int(key) - 1])
        else:
            return False
        return True
