"""Crosses and circles, written on tiles."""

from __future__ import annotations

from itertools import pairwise
from math import dist

from marubatsu.app.model.display.palette import TINT, Colour, faded, mix
from marubatsu.app.model.display.wording import number
from marubatsu.app.ui.board.cells import tints
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point

_ROUNDED = 100  # cells; on a larger board round corners are too small to see, and slow


class Tiles(Look):
    """Where the cells hold numbers, marks and notes keep clear of them."""

    def draw_board(self) -> None:
        """The cells, with their weights."""
        theme, picture = self.theme, self.picture
        radius = self.radius if len(self.cells) <= _ROUNDED else 0
        is_short = all(0 <= weight < 10 for weight in picture.weights.values())
        owners, lit = tints(picture)
        for cell in self.cells:
            if cell in picture.holes:
                continue
            tile, ink, surface = self.tile(cell), theme["ink"], theme["card"]
            if cell in lit:
                surface = mix(surface, theme["accent"], TINT)
            if cell in owners:
                ink = self.colour(owners[cell])
                surface = mix(surface, ink, TINT)
            self.fill_cell(cell, surface, radius)
            if picture.weights:
                text, room = number(picture.weights[cell]), tile.inset(tile.width * 0.08)
                paint.write(text, room, self.pitch * (0.42 if is_short else 0.26), ink, bold=True)

    def fill_cell(self, cell: str, colour: Colour, radius: float) -> None:
        paint.fill(self.tile(cell), colour, radius)

    def draw_over_marks(self) -> None:
        """A frame tells a mark that is about to leave from one that is only dark."""
        for cell in () if self.picture.is_thumbnail else self.picture.fading:
            inner = self.tile(cell).inset(self.pitch * 0.06)
            paint.outline(inner, faded(self.theme["dim"], 0.6), self.radius, self.theme.dp(1))

    def draw_mark(
        self, side: int, centre: Point, radius: float, share: float, opacity: float, degrees: float
    ) -> None:
        colour, circle = faded(self.colour(side), opacity), self.is_circle(side)
        paint.mark(centre, 2 * radius, colour, circle=circle, share=share, degrees=degrees)

    def is_straight(self, line: tuple[str, ...]) -> bool:
        """One that goes on across an edge is not."""
        steps = [dist(self.centre(a), self.centre(b)) for a, b in pairwise(line)]
        if len(line) == 2 and self.picture.layers == 1:
            return steps[0] <= 1.5 * self.pitch
        return dist(self.centre(line[0]), self.centre(line[-1])) >= 0.98 * sum(steps)

    def draw_line(self, line: tuple[str, ...], share: float) -> None:
        if not self.is_straight(line):
            for cell in line[: round(share * len(line))]:
                self.draw_frame(cell, "ink", self.theme.dp(3))
            return
        first, last, ink = self.centre(line[0]), self.centre(line[-1]), self.theme["ink"]
        overhang = (0.2 if self.picture.weights else 0.38) / (len(line) - 1)
        ends = [
            paint.between(first, last, at)
            for at in (-overhang, share * (1 + 2 * overhang) - overhang)
        ]
        if self.picture.weights:  # a highlighter, since a thin stroke would read as a minus sign
            paint.stroke(ends, self.pitch * 0.36, faded(ink, 0.17))
        else:
            paint.stroke(
                ends, max(self.pitch * 0.036, min(self.theme.dp(3), self.pitch * 0.14)), ink
            )

    def clear_for_note(self, room: Box, size: float) -> tuple[Box, float]:
        if self.picture.weights:
            return room.cut_bottom(room.height * 0.32)[0], size * 0.85
        return room, size

    def mark_centre(self, cell: str) -> Point:
        (x, y), aside = self.centre(cell), 0.29 * self.pitch * (cell in self.picture.weights)
        return x - aside, y + aside

    def mark_radius(self, cell: str) -> float:
        return (0.095 if cell in self.picture.weights else 0.29) * self.pitch


LOOK = Tiles
