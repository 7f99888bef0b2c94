"""Discs that fall down the columns of an upright frame."""

from __future__ import annotations

from marubatsu.app.model.display.palette import TINT, faded, mix
from marubatsu.app.ui.board.cells import tints
from marubatsu.app.ui.board.look import PEN, Arrival
from marubatsu.app.ui.board.looks.tiles import Tiles
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Point, ramp
from marubatsu.game import Piece
from marubatsu.grid import cell_name, cell_place

_NARROW = 30  # dp; a column is tall, so it can be hit while it is narrower than a button


class Discs(Tiles):
    """Each disc bears its side's mark, for those who cannot tell the colours apart."""

    roundness, headroom, aims_by_sliding = 0.46, 0.8, True

    def draw_board(self) -> None:
        theme, (_, lit) = self.theme, tints(self.picture)
        paint.fill(self.whole(), mix(theme["card"], theme["cpu"], 0.25), self.pitch * 0.25)
        for cell in self.cells:
            if cell not in self.picture.holes:
                colour = mix(theme["background"], theme["accent"], TINT * (cell in lit))
                paint.disc(self.centre(cell), self.pitch * 0.42, colour)

    def draw_mark(
        self, side: int, centre: Point, radius: float, share: float, opacity: float, degrees: float
    ) -> None:
        colour = self.colour(side)
        paint.disc(centre, radius, faded(colour, opacity))
        ink = faded(mix(colour, self.theme["background"], 0.6), opacity)
        paint.mark(centre, radius, ink, circle=self.is_circle(side), degrees=degrees)

    def draw_arrival(self, arrival: Arrival, seconds: float) -> None:
        """It falls ever faster, from the top or from the hole above it."""
        for cell in arrival.cells:
            rows = len(
                [each for each in self._shaft(cell) if cell_place(each)[1] < cell_place(cell)[1]]
            )
            height = rows * (1 - ramp(seconds, 0, 1.4 * PEN) ** 2)
            self.mark(cell, self.picture.marks[cell], shift=(0, height))

    def draw_aim(self, cell: str) -> None:
        """The disc above its column, and a ring where it would land."""
        if not (shaft := self._shaft(cell)):
            return
        top, foot = self.tile(shaft[0]), self.tile(shaft[-1])
        column = foot._replace(height=top.y + top.height - foot.y)
        paint.fill(column, faded(self.ink("ink"), 0.14), self.radius)
        if free := [each for each in shaft if each not in self.picture.marks]:
            held = self.picture.held
            side = held.side if isinstance(held, Piece) else self.picture.next_mark
            paint.ring(self.centre(free[-1]), self.pitch * 0.4, self.theme.dp(2), self.colour(side))
            (x, y), radius = self.centre(cell_name(cell_place(cell)[0], 0)), 0.35 * self.pitch
            if (height := y + 0.92 * self.pitch) + radius <= self.box.y + self.box.height:
                self.draw_mark(side, (x, height), radius, 1, 1, 0)

    @property
    def has_small_cells(self) -> bool:
        return not self._has_hands and self.pitch < self.theme.dp(_NARROW)

    def mark_radius(self, cell: str) -> float:
        return 0.42 * self.pitch

    def _shaft(self, cell: str) -> list[str]:
        """The cells of its column between the nearest holes, from the top."""
        shaft: list[str] = []
        for each in (cell_name(cell_place(cell)[0], row) for row in range(self.picture.height)):
            if each not in self.picture.holes:
                shaft.append(each)
            elif cell in shaft:
                break
            else:
                shaft = []
        return shaft if cell in shaft else []


LOOK = Discs
