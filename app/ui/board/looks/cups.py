"""Cups of several sizes, which cover each other and are carried from cell to cell."""

from __future__ import annotations

import math

from marubatsu.app.ui.board import pieces
from marubatsu.app.ui.board.look import PEN, Arrival
from marubatsu.app.ui.board.looks.tiles import Tiles
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point, ease, ramp
from marubatsu.game import Piece

_FLIGHT = 0.45  # seconds for a cup to travel


class Cups(Tiles):
    """In a game without stacks, each mark is one large cup."""

    def draw_at_rest(self, arrival: Arrival, *, dragging: bool = False, scale: float = 1) -> None:
        """A cup that is held still hides what it covers."""
        picture, theme = self.picture, self.theme
        for cell in picture.marks:
            stack = self._stack(cell)[:-1] if cell in arrival.cells else self._stack(cell)
            if not stack:
                continue
            top, centre, is_held = stack[-1], self.centre(cell), cell == picture.held
            radius = self.piece_radius(top)
            if is_held:
                pieces.draw_shape(top, centre, radius + theme.dp(4), theme["action"])
            pieces.draw_piece(self, top, centre, radius, dimmed=dragging and is_held)
            for corner, covered in zip((-1, 1), stack[:-1] * picture.see_through, strict=False):
                reach, small = self.pitch * 0.35, self.pitch * (0.05 + 0.03 * covered.size)
                at = (centre[0] + corner * reach, centre[1] - reach)
                pieces.draw_shape(covered, at, small + theme.dp(2), theme["card"])
                pieces.draw_piece(self, covered, at, small)

    def draw_arrival(self, arrival: Arrival, seconds: float) -> None:
        """A cup is lifted on its way, and set down at its end."""
        share = ease(ramp(seconds, 0, PEN / 2 if arrival.dropped_at else _FLIGHT))
        for cell in arrival.cells:
            source = self.picture.source if cell == self.picture.last else None
            start = arrival.dropped_at or self.start_of(source or cell)
            at = paint.between(start, self.centre(cell), share)
            pieces.draw_lifted(self, self._stack(cell)[-1], at, math.sin(math.pi * share))

    def draw_carried(self, cell: str, finger: Point) -> None:
        pieces.draw_lifted(self, self._stack(cell)[-1], finger)

    def draw_held(self, cell: str, width: float) -> None:
        """The cup has an outline of its own."""

    def clear_for_note(self, room: Box, size: float) -> tuple[Box, float]:
        label = room.at_most(room.width * 0.8, size * 1.25)
        paint.fill(label, self.ground, label.height)
        return label, size * 0.9

    def _stack(self, cell: str) -> list[Piece]:
        return list(self.picture.stacks.get(cell) or [Piece(self.picture.marks[cell], 3)])


LOOK = Cups
