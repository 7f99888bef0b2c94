"""Boards above each other, seen at a slant, so that a line through them is straight on screen."""

from __future__ import annotations

from kivy.graphics import Color, Quad

from marubatsu.app.model.display.palette import Colour, faded, mix
from marubatsu.app.model.display.picture import Picture
from marubatsu.app.model.input.move_input import Place
from marubatsu.app.ui.board.geometry import HAND
from marubatsu.app.ui.board.looks.tiles import Tiles
from marubatsu.app.ui.drawing import paint
from marubatsu.app.ui.drawing.paint import Box, Point
from marubatsu.app.ui.drawing.theme import Theme
from marubatsu.game import Piece
from marubatsu.grid import cell_name, cell_place

_SLANT = 0.3  # how far each row lies to the left of the one behind it, in cells
_GAP = 0.6  # between two layers, in rows
_FLATTEST = 3  # a cell is at most so many times as wide as it is deep


class Layers(Tiles):
    """`pitch` is the depth of a row. A finger may slide to its cell, which lights up beneath it."""

    aims_by_sliding = True

    def __init__(self, theme: Theme, picture: Picture, box: Box, stretch: float = 1) -> None:
        super().__init__(theme, picture, box, stretch)
        self._rows = picture.height // picture.layers
        across = picture.width + _SLANT * self._rows
        down = picture.height + _GAP * (picture.layers - 1)
        box = self._room
        self._hands = min(theme.dp(60), box.height / 6) if self._has_hands else 0
        self.pitch = min((box.height - 2 * self._hands) / down, box.width / across)
        self._across = min(box.width / across, _FLATTEST * self.pitch)
        self.radius = self.pitch * self.roundness
        self._left = box.centre[0] - across * self._across / 2
        self._top = box.centre[1] + down * self.pitch / 2
        self._foot = self._top - down * self.pitch

    @classmethod
    def aspect(cls, picture: Picture) -> float:
        """Its rows are drawn flatter than they are wide."""
        return min(0.4 * picture.height / picture.width, 1.6)

    def draw_board(self) -> None:
        """Each layer has its number in the corner that the slant leaves empty."""
        super().draw_board()
        for layer in range(0 if self.picture.is_thumbnail else self.picture.layers):
            x, y = self.centre(cell_name(0, layer * self._rows))
            room = Box(x - 0.95 * self._across, y, 0, 0).inset(-self.theme.dp(9))
            if room.x >= self.box.x:
                paint.write(str(layer + 1), room, self.theme.dp(13), self.ink("dim"), bold=True)

    def centre(self, cell: str) -> Point:
        column, row = cell_place(cell)
        layer, depth = divmod(row, self._rows)
        across = column + 0.5 + _SLANT * (self._rows - 0.5 - depth)
        return self._left + across * self._across, self._top - (
            row + 0.5 + _GAP * layer
        ) * self.pitch

    def tile(self, cell: str) -> Box:
        return Box(*self.centre(cell), 0, 0).inset(-0.42 * self._across, -0.46 * self.pitch)

    def place_at(self, point: Point) -> Place | None:
        for place, box in self.places().items() if self.picture.full_hands else ():
            if isinstance(place, Piece) and box.inset(-self.theme.dp(12) * bool(self._hands)).holds(
                point
            ):
                return place
        rows = range(self.picture.height)
        row = min(rows, key=lambda row: abs(self.centre(cell_name(0, row))[1] - point[1]))
        x, y = self.centre(cell_name(0, row))
        column = round((point[0] - x) / self._across - _SLANT * (point[1] - y) / self.pitch)
        is_near = 0 <= column < self.picture.width and abs(point[1] - y) < self.pitch
        return cell_name(column, row) if is_near else None

    def _slots_in_hands(self) -> list[tuple[Piece, Point, float]]:
        heights = {True: self._foot - self._hands / 2, False: self._top + self._hands / 2}
        x, radius, player = self.box.centre[0], self._hands * HAND / 2, self.picture.player
        return [
            (each, (x, heights[each.side == player]), radius) for each in self.picture.full_hands
        ]

    def fill_cell(self, cell: str, colour: Colour, radius: float) -> None:
        Color(*(mix(colour, self.theme["dim"], 0.14) if colour[3] == 1 else colour))
        Quad(points=[length for corner in self._corners(cell) for length in corner])

    def draw_frame(self, cell: str, tone: str, width: float) -> None:
        corners = self._corners(cell)
        paint.curve([*corners, *corners[:2]], width * 0.6, self.ink(tone))

    def draw_aim(self, cell: str) -> None:
        """The lines through the cell, which a finger does not hide."""
        lines, ink = [line for line in self.picture.all_lines if cell in line], self.ink("ink")
        for each in {each for line in lines for each in line} | {cell}:
            self.fill_cell(each, faded(ink, 0.34 if each == cell else 0.09), 0)
        for line in filter(self.is_straight, lines):
            paint.stroke(
                [self.centre(line[0]), self.centre(line[-1])], self.theme.dp(1), faded(ink, 0.3)
            )

    @property
    def has_room_for_notes(self) -> bool:
        return self.pitch >= self.theme.dp(13) and self._across >= self.theme.dp(36)

    @property
    def name_size(self) -> float:
        return min(self.pitch * 0.75, self.theme.dp(13))

    def clear_for_note(self, room: Box, size: float) -> tuple[Box, float]:
        return room, self.name_size

    def mark_radius(self, cell: str) -> float:
        return 0.4 * self.pitch

    def _rims(self) -> tuple[float, float]:
        return 0, 0

    def _corners(self, cell: str) -> list[Point]:
        x, y = self.centre(cell)
        corners = ((-0.47, -0.44), (0.47, -0.44), (0.47, 0.44), (-0.47, 0.44))
        return [(x + (a + _SLANT * b) * self._across, y + b * self.pitch) for a, b in corners]


LOOK = Layers
