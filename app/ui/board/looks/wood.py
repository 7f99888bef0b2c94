"""Black and white stones, on the crossings of a wooden board."""

from __future__ import annotations

from itertools import product

from marubatsu.app.model.display.palette import LAST_STONE, STONES, WOOD, WOOD_INKS, Colour, faded
from marubatsu.app.ui.board.geometry import MOST_NAMED, RIM
from marubatsu.app.ui.board.look import Look
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.grid import cell_name


class Wood(Look):
    """It is the same in both themes, so what is written on it has inks of its own."""

    roundness, hint_size = 0.46, 0.2

    def draw_board(self) -> None:
        """The wood, its lines and its star points."""
        picture, pitch = self.picture, self.pitch
        paint.fill(self.whole(), WOOD, min(pitch * 0.5, self.theme.dp(10)))
        left, top = self.centre("a1")
        right, bottom = self.centre(self.cells[-1])
        width = max(round(pitch * 0.03), 1)
        ink = faded(self.ink("dim"), 0.45 if picture.is_thumbnail else 0.75)
        x, y = round(left - width / 2), round(bottom - width / 2)  # whole pixels keep lines even
        for column in range(picture.width):
            at = round(left + column * pitch - width / 2)
            paint.fill(Box(at, y, width, top - bottom + width), ink)
        for row in range(picture.height):
            at = round(bottom + row * pitch - width / 2)
            paint.fill(Box(x, at, right - left + width, width), ink)
        for cell in self._star_points:
            paint.disc(self.centre(cell), pitch * 0.12, self.ink("dim"))

    def draw_over_marks(self) -> None:
        """The stones' numbers, and a dot on the latest, or a ring where it has a number."""
        picture, pitch = self.picture, self.pitch
        if picture.animation:
            return
        for cell, turn in picture.numbers.items():
            if (side := picture.marks.get(cell)) is not None:
                room = self.tile(cell).inset(pitch * 0.08)
                paint.write(str(turn), room, pitch * 0.5, STONES[1 - side][1], bold=True)
        if picture.last in picture.numbers:
            paint.ring(self.centre(str(picture.last)), pitch * 0.46, pitch * 0.08, LAST_STONE)
        elif picture.last in picture.marks:
            paint.disc(self.centre(str(picture.last)), pitch * 0.16, LAST_STONE)

    def draw_line(self, line: tuple[str, ...], share: float) -> None:
        """Ring its stones one after another, and join them unless that would hide their numbers."""
        pitch, first = self.pitch, self.centre(line[0])
        if not self.picture.numbers:
            end = paint.between(first, self.centre(line[-1]), share)
            paint.stroke([first, end], pitch * 0.12, LAST_STONE)
        for cell in line[: round(share * len(line))]:
            paint.ring(self.centre(cell), pitch * 0.47, pitch * 0.1, LAST_STONE)

    def draw_mark(
        self, side: int, centre: Point, radius: float, share: float, opacity: float, degrees: float
    ) -> None:
        """A stone is lowered onto the board."""
        radius = min(radius, 0.52 * self.pitch) * (1.3 - 0.3 * share)
        _draw_stone(side, centre, radius, opacity * share)

    @classmethod
    def draw_sign(cls, theme: Theme, side: int, centre: Point, size: float, colour: Colour) -> None:
        # Without the wood, a black stone is lost in the dark theme and a white one in the light.
        paint.fill(Box(*centre, 0, 0).inset(-size * 0.66), WOOD, size * 0.28)
        _draw_stone(side, centre, size * 0.52)

    def draw_last(self, cell: str, width: float) -> None:
        """The latest stone has its dot instead."""

    def draw_frame(self, cell: str, tone: str, width: float) -> None:
        """A ring, wide enough to show around a stone."""
        radius = self.pitch * (0.55 if cell in self.picture.marks else 0.38)
        paint.ring(self.centre(cell), radius, 1.3 * width, self.ink(tone))

    def draw_dot(self, cell: str, tone: str) -> None:
        """A diamond, since a dark dot would pass for a stone."""
        with paint.moved(self.centre(cell), 45):
            diamond = Box(0, 0, 0, 0).inset(-self.pitch * 0.17)
            paint.fill(diamond, self.ink("cpu" if tone == "ink" else tone))

    def clear_for_note(self, room: Box, size: float) -> tuple[Box, float]:
        paint.fill(room.at_most(room.width, size * 1.2), WOOD)  # the lines would strike it through
        return room, size

    @property
    def ground(self) -> Colour:
        return WOOD

    def ink(self, token: str) -> Colour:
        return WOOD_INKS.get(token) or self.theme[token]

    def _rims(self) -> tuple[float, float]:
        """A small board would look lopsided with a rim for its labels on two sides only."""
        return RIM, RIM if self.picture.width <= MOST_NAMED else 0

    @property
    def _star_points(self) -> list[str]:
        """The dotted crossings: near each corner, and in the very middle."""
        width, height = self.picture.width, self.picture.height
        if self.picture.is_thumbnail or min(width, height) < 7:
            return []
        inset = 3 if min(width, height) >= 13 else 2
        columns, rows = (inset, width - 1 - inset), (inset, height - 1 - inset)
        middle = [(width // 2, height // 2)] if width % 2 and height % 2 else []
        return [cell_name(*place) for place in (*product(columns, rows), *middle)]


def _draw_stone(side: int, centre: Point, radius: float, opacity: float = 1) -> None:
    """Black for the first side and white for the second, lit from the top left."""
    edge, body = STONES[side]
    paint.disc(centre, radius, faded(edge, opacity))
    lit = (centre[0] - radius * 0.04, centre[1] + radius * 0.05)
    paint.disc(lit, radius * 0.87, faded(body, opacity))


LOOK = Wood
